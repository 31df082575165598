"""The live phase: setting cards, performing, matching hearts, and the judgment."""

from collections import Counter
from collections.abc import Iterable

from parlour.encore.cards.terms import COLOURS, Icon, Kind, Stat, Trigger
from parlour.encore.engine import moves, reading
from parlour.encore.engine.prompts import Flow, accept, ask_cards
from parlour.encore.engine.state import Piece, State, heart_name, numbers
from parlour.encore.engine.timing import check_timing
from parlour.encore.engine.triggers import trigger_cards, trigger_seat
from parlour.encore.engine.view import ColourMatch, HeartMatch, Hearts, LiveScore, Score

LIVE_ZONE_SIZE = 3


def set_lives(state: State) -> Flow[None]:
    for seat in (state.first, 1 - state.first):
        state.record("phase", seat, phase="live_set")
        hand, room = state.zone(seat, "hand"), LIVE_ZONE_SIZE - len(state.zone(seat, "live"))
        cards: list[Piece] = []
        if hand and room > 0:
            cards = yield from ask_cards(state, seat, "live_set", hand, 0, room)
        state.record("set", seat, "owner", count=len(cards), cards=numbers(cards))
        for piece in moves.transfer(state, cards, "live"):
            piece.face_down = True
        moves.draw(state, seat, len(cards), "rule")
        yield from check_timing(state)


def perform(state: State) -> Flow[None]:
    seat = state.active
    lives = state.zone(seat, "live")
    if not lives:
        return
    state.record("phase", seat, phase="performance")
    for piece in lives:
        piece.face_down = False
    state.record("show_lives", seat, cards=numbers(lives))
    moves.move(state, [p for p in lives if p.card.kind is not Kind.LIVE], "waiting_room", "rule")
    yield from check_timing(state)
    if not lives:
        return
    trigger_seat(state, Trigger.LIVE_START, seat)
    yield from check_timing(state)
    yield from _cheer(state, seat)
    yield from check_timing(state)
    if lives:
        yield from _pay_hearts(state, seat)
        yield from check_timing(state)


def cheer_size(state: State, seat: int) -> int:
    blades = sum(reading.blades(state, m) for m in state.zone(seat, "stage") if not m.waiting)
    return max(0, reading.modified(state, Stat.CHEER, seat, blades))


def _cheer(state: State, seat: int) -> Flow[None]:
    size = cheer_size(state, seat)
    if not size:
        return
    cards: list[Piece] = []
    for run in moves.off_the_top(state, seat, size):
        cards += moves.transfer(state, run, "resolution")
        moves.refresh_empty_decks(state)
    icons = [icon for piece in cards for icon in piece.card.icons]
    draws, score = icons.count(Icon.DRAW), icons.count(Icon.SCORE)
    shown, hearts = numbers(cards), cheer_hearts(state, seat)
    state.record("cheer", seat, count=size, cards=shown, hearts=hearts, draws=draws, score=score)
    yield from accept(state, seat)
    moves.draw(state, seat, draws, "rule")
    trigger_seat(state, Trigger.CHEER, seat)


def stage_hearts(state: State, seat: int) -> Hearts:
    return add_hearts(reading.hearts(state, member) for member in state.zone(seat, "stage"))


def cheer_hearts(state: State, seat: int) -> Hearts:
    icons = (icon for piece in state.zone(seat, "resolution") for icon in piece.card.icons)
    return dict(Counter(heart_name(icon) for icon in icons if icon not in (Icon.DRAW, Icon.SCORE)))


def add_hearts(parts: Iterable[Hearts]) -> Hearts:
    total: Hearts = {}
    for part in parts:
        for heart, count in part.items():
            total[heart] = total.get(heart, 0) + count
    return total


def match_hearts(stage: Hearts, cheer: Hearts, need: Hearts) -> HeartMatch:
    """The best possible allocation: wilds fill what each colour lacks, and the rest is a count."""
    have = add_hearts((stage, cheer))
    colours: list[ColourMatch] = []
    for colour in map(str, COLOURS):
        needed, held = need.get(colour, 0), have.get(colour, 0)
        if needed or held:
            short = max(0, needed - held)
            colours.append({"colour": colour, "need": needed, "have": held, "short": short})
    shortfall = sum(colour["short"] for colour in colours)
    surplus = sum(have.values()) - sum(need.values())
    return {
        "stage": stage,
        "cheer": cheer,
        "colours": colours,
        "wild": have.get("wild", 0),
        "colourless": have.get("colourless", 0),
        "need_any": need.get("colourless", 0),
        "shortfall": shortfall,
        "surplus": surplus,
        "success": shortfall <= have.get("wild", 0) and surplus >= 0,
    }


def _pay_hearts(state: State, seat: int) -> Flow[None]:
    lives = list(state.zone(seat, "live"))
    need = add_hearts(reading.required(state, live) for live in lives)
    match = match_hearts(stage_hearts(state, seat), cheer_hearts(state, seat), need)
    state.record("hearts", seat, cards=numbers(lives), match=match)
    yield from accept(state, seat)
    if match["success"]:
        state.players[seat].surplus = match["surplus"]
    else:
        moves.move(state, lives, "waiting_room", "rule")


def judge(state: State) -> Flow[None]:
    order = (state.first, 1 - state.first)
    state.record("phase", state.first, phase="judgment")
    for seat in order:
        state.players[seat].score_icons = reading.score_icons(state, seat)
        if state.zone(seat, "live"):
            trigger_seat(state, Trigger.LIVE_SUCCESS, seat)
    yield from check_timing(state)
    winners = yield from _compare(state)
    advanced = yield from _advance(state, [seat for seat in order if seat in winners])
    for seat in order:
        leftovers = state.zone(seat, "live") + state.zone(seat, "resolution")
        moves.move(state, leftovers, "waiting_room", "rule")
    yield from check_timing(state)
    yield from _end_turn(state)
    if len(advanced) == 1:
        state.first = advanced[0]


def _compare(state: State) -> Flow[list[int]]:
    scores = [_score(state, seat) for seat in (0, 1)]
    totals = {seat: s["total"] for seat, s in enumerate(scores) if s["total"] is not None}
    winners = [seat for seat, total in totals.items() if total == max(totals.values())]
    state.record("judgment", state.first, scores=scores, winners=winners)
    if winners:
        yield from accept(state, state.first)
    return winners


def _score(state: State, seat: int) -> Score:
    total = reading.total_score(state, seat)
    if total is None:
        return {"lives": [], "icons": 0, "bonus": 0, "total": None}
    lives = [
        LiveScore(card=live.card.id, score=reading.score(state, live))
        for live in state.zone(seat, "live")
    ]
    icons = reading.score_icons(state, seat)
    bonus = total - icons - sum(live["score"] for live in lives)
    return {"lives": lives, "icons": icons, "bonus": bonus, "total": total}


def _advance(state: State, winners: list[int]) -> Flow[list[int]]:
    """Each winner moves a live to their success zone, unless that would win on a tie."""
    advanced = []
    for seat in winners:
        if len(winners) == 2 and len(state.zone(seat, "success")) >= state.goal - 1:
            state.record("tie_exception", seat)
            continue
        lives = list(state.zone(seat, "live"))
        if len(lives) > 1:
            lives = yield from ask_cards(state, seat, "success", lives, 1, 1)
        moves.move(state, lives, "success", "rule")
        advanced.append(seat)
    return advanced


def _end_turn(state: State) -> Flow[None]:
    done: list[Piece] = []
    while True:
        fresh = [piece for seat in (0, 1) for piece in state.in_play(seat) if piece not in done]
        done += fresh
        trigger_cards(state, Trigger.TURN_END, fresh)
        has_triggered = bool(state.pending)
        yield from check_timing(state)
        state.modifiers = [m for m in state.modifiers if m.last_turn > state.turn]
        if not has_triggered:
            break
    state.uses.clear()
    state.fallen.clear()
    for player in state.players:
        player.surplus, player.score_icons = 0, None
