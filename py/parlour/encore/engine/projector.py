"""The one exit for secrets. A view starts from nothing, and gets what its viewer may see."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from parlour.encore.cards import Card
from parlour.encore.cards.terms import Icon, Kind
from parlour.encore.engine import live, main_phase, reading
from parlour.encore.engine.commands import SLOTS
from parlour.encore.engine.position import Position
from parlour.encore.engine.prompts import Prompt
from parlour.encore.engine.state import Happening, Pending, Piece, State, heart_name, named
from parlour.encore.engine.view import (
    CardView,
    Entry,
    PlayerView,
    PromptView,
    Source,
    TableView,
    View,
)


def log_entry(number: int, happening: Happening, viewer: int | None) -> Entry:
    turn, kind, seat, _, details = happening
    entry: Entry = {"n": number, "turn": turn, "kind": kind, "seat": seat, **details}
    if not happening.shows_cards_to(viewer):
        del entry["cards"]
    return entry


def events(position: Position, viewer: int | None) -> Iterator[Entry]:
    """The last command's entries, after the cards that this viewer first meets in them."""
    for number, happening in position.news:
        entry = log_entry(number, happening, viewer)
        for card, definition in position.introductions.get((viewer, number), ()):
            heading: Entry = {"n": number, "turn": entry["turn"], "kind": "card", "seat": 0}
            yield {**heading, "card": card, "definition": definition}
        if entry["kind"] == "first_player" and viewer is not None:
            yield {**entry, "kind": "deck", "seat": viewer, "cheers": _cheers(position, viewer)}
        yield entry


def cheer_kind(card: Card) -> str:
    """The hearts that it gives in a cheer, such as "red wild"."""
    return _hearts_among(card.icons)


@lru_cache(maxsize=256)
def _hearts_among(icons: tuple[Icon, ...]) -> str:
    return " ".join(sorted(heart_name(icon) for icon in icons if icon.heart))


def _cheers(position: Position, seat: int) -> dict[str, int]:
    """Of the whole deck, and sorted, so that it tells its player nothing but their own list."""
    zones = position.referee.state.players[seat].zones.values()
    return dict(sorted(Counter(cheer_kind(piece.card) for zone in zones for piece in zone).items()))


def log_of(seen: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in seen if entry["kind"] not in ("card", "deck")]


def definitions_in(seen: Iterable[Entry]) -> list[str]:
    return [entry["definition"] for entry in seen if entry["kind"] == "card"]


def with_log(view: TableView, seen: Sequence[Entry], log_from: int = 0) -> View:
    """A viewer's table and that viewer's events, as scripts and the computer take them."""
    return {**view, "log": log_of(seen)[log_from:], "cards": definitions_in(seen)}


def project(position: Position, viewer: int | None) -> TableView:
    referee, result = position.referee, position.result
    state, prompt = referee.state, referee.prompt
    in_main = prompt is None and viewer is not None and viewer == referee.actor
    return {
        "seat": viewer,
        "turn": state.turn,
        "phase": state.phase,
        "first": state.first,
        "active": state.active,
        "actor": referee.actor,
        "goal": state.goal,
        "players": [_player(state, seat, viewer) for seat in (0, 1)],
        "prompt": _prompt(state, prompt, viewer) if prompt else None,
        "result": log_entry(*result, None) if result and position.shows_result else None,
        "resolving": _source(state.resolving) if state.resolving else None,
        "pending": [_source(use) for use in state.pending],
        "plays": main_phase.plays(state) if in_main else [],
        "activations": main_phase.activations(state) if in_main else [],
        "can_pass": in_main,
        "can_undo": viewer in position.marks,
        "desk": position.has_desk,
        "outcome": state.outcome.copy() if state.outcome else None,
        "log_length": position.log_length,
    }


def _player(state: State, seat: int, viewer: int | None) -> PlayerView:
    player = state.players[seat]
    zones = player.zones
    stage = {member.slot: _card(state, member, viewer) for member in zones["stage"]}
    looking = [piece for piece in state.looking if piece.owner == seat and state.holds(piece)]
    revealed = [piece for piece in state.revealed if piece.owner == seat and state.holds(piece)]
    return {
        "deck": len(zones["deck"]),
        "energy_deck": player.energy_deck,
        "energy_active": player.energy_active,
        "energy_waiting": player.energy_waiting,
        "hand_count": len(zones["hand"]),
        "hand": [_card(state, piece, viewer) for piece in zones["hand"]] if viewer == seat else [],
        "stage": {slot: stage.get(slot) for slot in SLOTS},
        "live": [_card(state, piece, viewer) for piece in zones["live"]],
        "success": [_card(state, piece, viewer) for piece in zones["success"]],
        "waiting_room": [_printed(piece) for piece in zones["waiting_room"]],
        "resolution": [_printed(piece) for piece in zones["resolution"]],
        "looking": [_card(state, piece, viewer) for piece in looking],
        "revealed": [piece.card.id for piece in revealed if piece.zone in ("hand", "deck")],
        "hearts": live.add_hearts((live.stage_hearts(state, seat), live.cheer_hearts(state, seat))),
        "blades": live.cheer_size(state, seat),
        "score": reading.total_score(state, seat),
        "under": [_card(state, piece, viewer) for piece in zones["under"]],
        "bans": [ban.value for ban in reading.bans(state, seat)],
    }


def _card(state: State, piece: Piece, viewer: int | None) -> CardView:
    if viewer != state.seer(piece) and not state.is_public(piece):
        return {"id": piece.id, "card": None}
    card = _printed(piece)
    if piece.zone == "under":
        card["host"] = piece.host
    if piece.zone == "live":
        card["face_down"] = piece.face_down
    if piece.card.kind is Kind.LIVE:
        if piece.zone in ("live", "success") and not piece.face_down:
            card["score"] = reading.score(state, piece)
            card["required"] = reading.required(state, piece)
    elif piece.zone == "hand":
        card["cost"] = reading.cost(state, piece)
    elif piece.zone == "stage":
        card["cost"], card["blades"], card["hearts"] = reading.values(state, piece)
        card["waiting"], card["locked"] = piece.waiting, piece.entered_turn == state.turn
        if piece.energy:
            card["energy"] = piece.energy
        if bans := reading.bans(state, piece):
            card["bans"] = [ban.value for ban in bans]
    return card


def _printed(piece: Piece) -> CardView:
    card = piece.card
    shown: CardView = {"id": piece.id, "card": card.id, "owner": piece.owner}
    if card.kind is Kind.MEMBER:
        shown["cost"], shown["blades"] = card.cost, card.blades
        shown["hearts"] = named(card.hearts)
    else:
        shown["score"] = card.score
        shown["required"] = named(card.required)
    return shown


def _prompt(state: State, prompt: Prompt, viewer: int | None) -> PromptView:
    is_mine = viewer == prompt.seat
    return {
        "step": state.step,
        "seat": prompt.seat,
        "kind": prompt.kind,
        "purpose": prompt.purpose,
        "source": _source(state.resolving) if state.resolving else None,
        "path": list(prompt.path),
        "candidates": [candidate.copy() for candidate in prompt.candidates] if is_mine else [],
        "min": prompt.min if is_mine else 0,
        "max": prompt.max if is_mine else 0,
        "skippable": prompt.skippable,
        "unpayable": prompt.unpayable if is_mine else None,
    }


def _source(use: Pending) -> Source:
    piece = use.source
    return {"seat": piece.owner, "id": piece.id, "card": use.card.id, "ability": use.number}
