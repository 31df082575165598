"""The Share sheet: a link to send, to copy or to scan."""

from collections.abc import Callable

from htpy import Element, button, div, p

from parlour.kit import links
from parlour.kit.host import Host
from parlour.kit.language import COPY_NOTES, Language, Text, TranslatedError, Words, say
from parlour.kit.links import Shared
from parlour.kit.parts import icon, on, sheet_dialog, text_box
from parlour.kit.qr import QrCode

__all__ = ["ShareSheet"]

_PRIVATE = Text(
    "Everything is in the link itself. This site never sees it, and stores nothing.",
    "全部内容都在链接里。本网站看不到它，也不保存任何内容。",
)
_FROM_DISK = Text(
    "This page is a file, so it has no address. Send this text, to be pasted into another copy.",
    "本页面是本地文件，没有网址。请发送这段文本，对方粘贴即可打开。",
)
_TOO_LARGE = Text(
    "This is too large for a link. Send this text instead.",
    "内容过大，无法生成链接。请改发这段文本。",
)


class ShareSheet:
    """`whole` is the text for where there can be no link. `sent` hears that it has been taken."""

    def __init__(
        self,
        host: Host,
        shared: Shared,
        title: Words,
        whole: str | None,
        sent: Callable[[], object],
    ) -> None:
        self._host, self._title, self._sent = host, title, sent
        self._note = _PRIVATE if host.address else _FROM_DISK
        try:
            link = host.address and host.address + links.write(shared)
        except TranslatedError:
            link, self._note = None, _TOO_LARGE
        self._text = link or whole or shared.text
        self._code = QrCode(host, link) if link else None
        self._language: Language = "en"

    def on_share_copy(self) -> None:
        def done(copied: bool) -> None:
            self._note = COPY_NOTES[copied]
            self._host.announce(self._note(self._language))
            if copied:
                self._sent()

        self._host.copy(self._text, done)

    def on_share_send(self) -> None:
        self._host.network.share(self._text, self._sent)

    def draw(self, language: Language) -> Element:
        self._language = language
        name = Text("Link", "链接") if self._code else Text("Text", "文本")
        sends = self._host.network.can_share
        copy = button("#share-copy", on("click", "share_copy"), class_={"primary": not sends})
        send = button("#share-send.primary", on("click", "share_send"))
        ways = div(".ways")[
            text_box("share-text", name(language), self._text, rows=1 if self._code else 8),
            div(".link-buttons")[
                sends and send[icon("share"), Text("Send…", "发送…")(language)],
                copy[Text("Copy", "复制")(language)],
            ],
            p(".note")[self._note(language)],
        ]
        return sheet_dialog(
            "share",
            say(self._title, language),
            div(".beside-qr")[self._code.draw(language) if self._code else None, ways],
            closer=Text("Close", "关闭")(language),
        )
