"""What the pairing sheet and the badge say."""

from parlour.kit.language import Text
from parlour.link.line import Line

TITLE = Text("Play on two screens", "双屏对战")
INVITING = Text("Invite", "邀请")
CLOSE = Text("Close", "关闭")
BACK = Text("Back", "返回")

STATES = {
    "alone": Text("Two screens", "双屏对战"),
    "vacant": Text("No guest yet", "等待对方加入"),
    "connecting": Text("Connecting", "连接中"),
    "connected": Text("Connected", "已连接"),
    "quiet": Text("No answer", "对方无响应"),
    "dropped": Text("Disconnected", "连接已断开"),
    "mismatched": Text("Pages differ", "页面不匹配"),
}
_HOST_LEFT = Text("The host has left, and the game with them.", "主机方已离开，对局已结束。")
NEWS = {
    "connected": Text("Connected to the other screen.", "已连接到对方屏幕。"),
    "quiet": Text("The other screen is not answering.", "对方屏幕没有响应。"),
    "dropped": Text(
        "The link has dropped. While the host’s page stays open, pairing again resumes the game.",
        "连接已断开。只要主机页面未关闭，重新配对即可继续对局。",
    ),
}
SPECTATOR_CAME = Text("A spectator is watching.", "有观众正在观战。")
SEATED = Text("Guests seated: {taken} of {seats}", "已入座：{taken}/{seats}")
SPECTATORS = Text("Spectators: {count}", "观众：{count}")

THIS_DEVICE = Text("On this device", "在本设备上")
WINDOW = Text("Second window", "第二个窗口")
SPECTATOR = Text("Spectator window", "观战窗口")
WINDOW_NOTE = Text(
    "Opens the other seat, or a view with no secrets, in a window of this browser.",
    "在本浏览器的新窗口中打开对方座位，或不含隐藏信息的观战视图。",
)
WINDOW_OPENING = Text("Waiting for the new window to load…", "正在等待新窗口加载…")
BLOCKED = Text(
    "The browser blocked the new window. Allow pop-ups for this site, then try again.",
    "浏览器拦截了新窗口。请允许本网站的弹出窗口后重试。",
)

OTHER_DEVICE = Text("With another device", "与另一台设备")
INVITE = Text("Invite another device", "邀请另一台设备")
INVITE_SPECTATOR = Text("Invite a spectator", "邀请观众")
JOIN = Text("Join", "加入")
DEVICE_NOTE = Text(
    "They point a camera at your invitation, and you scan their reply. Or send both as text.",
    "对方用相机扫描你的邀请码，你再扫描对方的回复码。也可以用文字互相发送。",
)
REPLACES = Text("A new guest takes the place of this one.", "新加入者将取代当前的对方。")
SEND_INVITATION = Text("1. Show or send this invitation", "1. 出示或发送此邀请码")
PASTE_REPLY = Text("2. Scan or paste their reply", "2. 扫描或粘贴对方的回复码")
PASTE_INVITATION = Text("1. Scan or paste their invitation", "1. 扫描或粘贴对方的邀请码")
SEND_REPLY = Text("2. Show or send them this reply", "2. 向对方出示或发送此回复码")
NEXT_GUEST = Text(
    "One guest is in. This invitation is for the next.", "一位已入座，此邀请码给下一位。"
)
SCAN = Text("Scan", "扫描")
OR_PASTE = Text("Or paste it here", "或粘贴到此处")
STOP_SCANNING = Text("Stop scanning", "停止扫描")
CAMERA = Text("What the camera sees", "相机画面")
NO_CAMERA = Text(
    "The camera could not be used. Paste the code instead.", "无法使用相机。请改为粘贴配对码。"
)
INVITATION = Text("Invitation code", "邀请码")
REPLY = Text("Reply code", "回复码")
COPY = Text("Copy", "复制")
SHARE = Text("Share", "分享")
CONNECT = Text("Connect", "连接")
ANSWER = Text("Make reply", "生成回复码")
PREPARING = Text("Making the code…", "正在生成配对码…")
CODE_READY = Text("The code is ready to send.", "配对码已生成，可以发送。")
CONNECTING = Text("Connecting…", "正在连接…")
AWAITING_HOST = Text(
    "Keep this page open. The game begins when they have your reply.",
    "请保持本页面打开。对方收到回复码后，对局即开始。",
)
USED = Text(
    "That code has been used already. Each pairing needs a fresh invitation.",
    "该配对码已被使用。每次配对都需要新的邀请码。",
)
OTHER_INVITATION = Text(
    "That reply answers a different invitation. Send the one shown here, and get a new reply.",
    "该回复码对应的是另一个邀请码。请发送此处的邀请码并获取新的回复码。",
)
NO_NETWORK = Text(
    "This browser offers no network address. Check the connection, and that WebRTC is allowed.",
    "浏览器未提供网络地址。请检查网络连接，并确认已允许 WebRTC。",
)
UNREACHED = Text(
    "The devices could not reach each other. Put both on one network, or name a server on both, "
    "then start again.",
    "两台设备无法互相连接。请连接到同一网络，或在双方都填写服务器，然后重新开始。",
)
SERVER_SILENT = Text(
    "Your server gave no address, so this code may work only on one local network.",
    "你的服务器未返回地址，此配对码可能仅在同一局域网内有效。",
)

SERVER = Text("Play across networks", "跨网络对战")
SERVER_NOTE = Text(
    "Optional. Name your own server on both devices, before you invite or join.",
    "可选。邀请或加入之前，请在两台设备上填写你自己的服务器。",
)
SERVER_FIELDS = {
    "url": Text("STUN or TURN server", "STUN 或 TURN 服务器"),
    "name": Text("Name", "用户名"),
    "password": Text("Password", "密码"),
}
BAD_SERVER = Text(
    "Write the server as stun:host:port or turn:host:port, or leave it empty.",
    "服务器应写作 stun:主机:端口 或 turn:主机:端口，也可以留空。",
)
NO_PASSWORD = Text("A TURN server needs a name and a password.", "TURN 服务器需要用户名和密码。")
REFUSED = Text(
    "This browser would not start the connection. Check the server, and that WebRTC is allowed.",
    "浏览器无法发起连接。请检查服务器设置，并确认已允许 WebRTC。",
)
CONTACTS_NOBODY = Text(
    "With no server named, this works on one local network and contacts no third party.",
    "未填写服务器时，仅在同一局域网内可用，且不会联系任何第三方。",
)
CONTACTS_SERVER = Text(
    "This page contacts the other device and the server that you named, and nobody else.",
    "本页面只会联系对方设备和你填写的服务器。",
)
TRUST = Text(
    "The host’s browser holds the whole game, with anything hidden, so play with friends.",
    "主机的浏览器掌握整局游戏（包括隐藏信息），请与信任的朋友对战。",
)

LEAVE = Text("Leave", "离开")


def news(line: Line, role: str | None) -> Text | None:
    return _HOST_LEFT if line.left and role == "guest" else NEWS.get(line.status)
