"""Two pages pairing on paper, with a game that only counts."""

import pytest

from parlour.kit.host import PaperHost
from parlour.kit.link import Authority, Guest, codes
from parlour.kit.link.network import Server
from parlour.kit.link.page import Pairing, words
from parlour.kit.link.page.exchange import PATIENCE_MS
from parlour.kit.parts import render
from parlour.site.imports import reach_of
from parlour.site.pages import PAGES
from tests.support.remote import pair_on_paper
from tests.support.wires import flush, wire_pair


class Counter(Pairing):
    def __init__(self, build="a"):
        self.count, self.shown, self.events = 0, None, []
        super().__init__(
            PaperHost(build=build),
            "counter",
            start_hosting=self.begin,
            start_visiting=lambda: Guest(self.host, "counter", self.see, self.events.append),
            on_leave=lambda: self.events.append("left"),
        )
        self.open()

    def begin(self):
        self.events.append("began")
        return Authority(self.host, "counter", self), 1

    def project(self, seat, log_from):
        return [seat, self.count], []

    def see(self, view, log):
        self.shown = view

    def invite(self):
        self.handle("link_invite")
        return self.exchange.code

    def join(self, invitation):
        self.handle("link_join")
        self.paste(invitation)
        return self.exchange.code

    def paste(self, code):
        self.handle("link_paste", code)
        self.handle("link_submit")

    @property
    def call(self):
        return self.host.network.calls[-1]


@pytest.fixture
def host():
    return Counter()


@pytest.fixture
def guest():
    return Counter()


def put_through(host, guest):
    near, far = wire_pair()
    host.call.caller.on_open(near)
    guest.call.caller.on_open(far)
    flush(near)
    return near


def test_only_the_games_for_two_carry_the_link():
    def carried(page):
        files = reach_of(("parlour.browser", page.model.__module__, *page.modules)).files
        return {file.parent.parent.name for file in files if file.parent.name == "link"}

    both = {"browser", "kit"}
    assert [carried(page) for page in PAGES] == [set(), set(), both, both]


def test_no_game_begins_until_the_devices_reach_each_other(host, guest):
    host.paste(guest.join(host.invite()))
    assert (host.role, guest.role, host.events) == (None, None, [])
    put_through(host, guest)
    assert (host.role, guest.role, guest.shown) == ("host", "guest", [1, 0])
    assert not any(page.is_open or page.call.closed for page in (host, guest))
    host.host.advance(PATIENCE_MS)
    assert host.problem is None


def test_only_the_host_learns_where_to_knock(host, guest):
    host.paste(guest.join(host.invite()))
    assert (len(host.call.theirs.addresses), len(guest.call.theirs.addresses)) == (1, 0)


def test_a_fresh_pairing_resumes_the_same_game(host, guest):
    pair_on_paper(host, guest).close()
    host.count = 7
    host.paste(guest.join(host.invite()))
    put_through(host, guest)
    assert (host.events, guest.shown) == (["began"], [1, 7])


def test_a_used_code_is_refused_on_both_sides(host, guest):
    reply = guest.join(invitation := host.invite())
    host.paste(reply)
    put_through(host, guest).close()
    host.invite()
    host.paste(reply)
    guest.join(invitation)
    assert host.problem == guest.problem == words.USED


def test_a_bad_reply_leaves_the_invitation_good(host, guest):
    stale = guest.join(host.invite())
    invitation = host.invite()
    for code, complaint in ((stale, words.OTHER_INVITATION), (invitation, codes.NOT_A_REPLY)):
        host.paste(code)
        assert host.problem == complaint
        assert host.host.announced[-1] == complaint.en
    host.paste(guest.join(invitation))
    assert host.problem is None
    assert [call.closed for call in host.host.network.calls] == [True, False]


def test_the_host_says_when_the_guest_cannot_be_reached(host, guest):
    host.paste(guest.join(host.invite()))
    host.host.advance(PATIENCE_MS)
    assert (host.problem, host.call.closed, host.role) == (words.UNREACHED, True, None)


def test_a_swap_of_codes_outlasts_closing_the_sheet(host):
    invitation = host.invite()
    host.close()
    host.open()
    host.handle("link_copy")
    host.handle("link_share")
    assert [host.host.clipboard] == host.host.network.shared == [invitation]


def test_each_change_of_state_is_announced_once(host, guest):
    wire = pair_on_paper(host, guest)
    for silence in (2000, 2000, 60_000):
        host.host.advance(silence)
        guest.host.advance(2000)
        flush(wire)
    wire.close()
    states = ("connected", "quiet", "connected", "dropped")
    assert host.host.announced[1:] == [words.NEWS[state].en for state in states]


def test_a_window_from_another_build_says_so(host):
    stranger = Counter(build="b")
    pair_on_paper(host, stranger)
    for page in (host, stranger):
        assert "different builds" in render(page.badge("en"))
        assert "版本不同" in render(page.view("zh"))


def test_a_window_that_lost_the_seat_does_not_take_it_back(host, guest):
    pair_on_paper(host, Counter())
    wire = pair_on_paper(host, guest)
    reloaded, _ = wire_pair()
    host.host.network.windows[0](reloaded)
    assert (reloaded.closed, wire.closed) == (True, False)
    assert words.NEWS["dropped"].en not in host.host.announced


def test_a_spectator_takes_no_seat(host, guest):
    pair_on_paper(host, guest, spectator=True)
    assert (host.line, host.is_open, guest.shown) == (None, False, [None, 0])


def test_leaving_asks_first_and_then_closes_everything(host, guest):
    wire = pair_on_paper(host, guest)
    guest.open()
    guest.handle("link_ask_to_leave")
    assert "Stay" in render(guest.view("en"))
    assert not wire.closed
    guest.handle("link_leave")
    guest.arrive()
    assert (guest.role, guest.events, host.state) == (None, ["left"], "dropped")


@pytest.mark.parametrize(
    ("typed", "result"),
    [
        (Server(" "), None),
        (Server("Example.test:3478 "), Server("stun:example.test:3478")),
        (Server("example.test", "me", "pw"), Server("turn:example.test", "me", "pw")),
        (Server("turns://[::1]:5349", "me", "pw"), Server("turns:[::1]:5349", "me", "pw")),
        (Server("stun：//example.test：3478/", " "), Server("stun:example.test:3478")),
        (Server("example.test:99999"), words.BAD_SERVER),
        (Server("example.test:٣٤٧٨"), words.BAD_SERVER),
        (Server("x" * 257), words.BAD_SERVER),
        (Server("turn:example.test"), words.NO_PASSWORD),
        (Server("https://example.test/"), words.BAD_SERVER),
    ],
)
def test_the_server_is_read_as_people_write_it(host, typed, result):
    for field, value in typed._asdict().items():
        host.handle("link_server", field, value)
    host.handle("link_invite")
    assert (host.call.server if host.exchange else host.problem) == result
