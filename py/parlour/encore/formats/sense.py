"""Whether a well-spelled ability also makes sense, so that the effect runner need never ask."""

from collections.abc import Iterator

from parlour.encore.cards import abilities as a
from parlour.encore.cards.terms import Heart, Kind, Stat, Trigger, Who, Zone

__all__ = ["MEMBER_EVENTS", "nonsense", "parts"]

MEMBER_EVENTS = frozenset(trigger for trigger in Trigger if trigger.startswith("member_"))
_STANDING = frozenset({Trigger.ACTIVATED, Trigger.CONSTANT})
_CHOICELESS = (a.Ability, a.Modify, a.If, a.Cards, a.Condition, a.Amount)
_ENERGY_ZONES = (Zone.ENERGY, Zone.ENERGY_DECK)


def parts(node: object) -> Iterator[object]:
    """Every record inside an ability in the order they run, each after those that it holds."""
    if isinstance(node, tuple):
        for item in node:
            yield from parts(item)
    elif hasattr(node, "__dataclass_fields__"):
        if not isinstance(node, a.Cards):
            yield from parts(getattr(node, "cost", ()))
            yield from parts(tuple(part for key, part in vars(node).items() if key != "cost"))
        yield node


def nonsense(ability: a.Ability, kind: Kind) -> Iterator[str]:
    """The reasons why this ability could not work on a card of this kind."""
    inside = list(parts(ability))
    yield from _heading(ability, kind)
    yield from _names(inside, bool(ability.triggers) and set(ability.triggers) <= MEMBER_EVENTS)
    if Trigger.CONSTANT in ability.triggers:
        yield from _constant(ability, inside)
    for part in inside:
        yield from _part(part, kind)


def _heading(ability: a.Ability, kind: Kind) -> Iterator[str]:
    triggers = set(ability.triggers)
    if not triggers or not ability.steps:
        yield "an ability needs a trigger and a step"
    if triggers & _STANDING and (len(ability.triggers) > 1 or ability.optional):
        yield "an activated or constant ability has no second trigger and is not optional"
    if kind is Kind.LIVE and (ability.slot or triggers & {Trigger.ON_ENTER, Trigger.ACTIVATED}):
        yield "only a member can have a slot, or an on_enter or activated ability"
    if ability.watch:
        allowed = {Zone.STAGE: MEMBER_EVENTS, Zone.CHEER: frozenset({Trigger.CHEER})}
        if not ability.watch.zone or not triggers <= allowed.get(ability.watch.zone, frozenset()):
            yield "watch takes the stage zone for member triggers, or the cheer zone for cheer"
    elif kind is Kind.LIVE and triggers & MEMBER_EVENTS:
        yield "a live must say which members to watch"


def _constant(ability: a.Ability, inside: list[object]) -> Iterator[str]:
    picks = any(isinstance(part, a.Cards) and part.count for part in inside)
    if picks or ability.per_turn or not all(isinstance(part, _CHOICELESS) for part in inside):
        yield "a constant ability holds only modify and if steps, with no cost, limit or choice"


def _names(inside: list[object], has_that: bool) -> Iterator[str]:
    cards, numbers, coloured = {a.THIS, *[a.THAT] * has_that}, set(), False
    for part in inside:
        match part:
            case a.Cards(ref=str(name)) | a.Did(name) if name not in cards:
                yield f'no earlier step saves cards as "{name}"'
            case a.Paid(name) if name not in numbers:
                yield f'no earlier pay_any step saves "{name}"'
            case a.Modify(Stat.HEARTS | Stat.REQUIRED, heart=None) if not coloured:
                yield "name a heart, or put a choose_colour step first"
            case a.ChooseColour():
                coloured = True
            case a.PayAny(save=name):
                numbers.add(name)
            case a.Look() | a.Choose() | a.Move() | a.Turn() | a.Reveal() if part.save:
                if part.save in (a.THIS, a.THAT):
                    yield f'"{part.save}" is taken; save under another name'
                cards.add(part.save)


def _part(part: object, kind: Kind) -> Iterator[str]:
    match part:
        case a.Ability(cost=costs) | a.May(cost=costs) if any(map(_not_own, costs)):
            yield "a cost is paid only with your own cards"
        case a.Move(cards, to) if (cards.zone in _ENERGY_ZONES) != (to in _ENERGY_ZONES):
            yield "energy moves only between energy and energy_deck, and nothing else goes there"
        case a.Move(cards, Zone.STAGE) if cards.kind is not Kind.MEMBER and not cards.ref:
            yield 'only members go on stage; add kind = "member"'
        case a.Turn(a.Cards(zone)) if zone not in (None, Zone.STAGE, Zone.ENERGY):
            yield "only cards on stage or in the energy zone can be turned"
        case a.Reposition(a.Cards(zone)) if zone not in (None, Zone.STAGE):
            yield "only members on stage can change position"
        case a.Count(cards) if cards.count:
            yield "a count covers every match, so its selector takes no count or up_to"
        case a.Count(a.Cards(Zone.HAND | Zone.DECK as zone, who)) if part != a.Count(
            a.Cards(zone, who), times=part.times
        ):
            yield "only the size of a hand or deck is public; reveal cards to count anything else"
        case a.ChooseOne(options) if len(options) < 2 or not all(options):
            yield "choose_one needs two or more options, each with a step"
        case a.If((), _) | a.If(_, ()) | a.As(_, ()) | a.May((), ()):
            yield "an if, as or may step has an empty list"
        case a.Modify(Stat.REQUIRED, heart=Heart.WILD):
            yield 'a live cannot require wild hearts; colourless is "any"'
        case a.Modify(stat, cards=a.Cards(ref=a.THIS)) if stat in _STATS_LACKED[kind]:
            yield f"a {kind} has no {stat}; say which cards to modify"


def _not_own(cost: a.Cost) -> bool:
    return not isinstance(cost, a.Pay) and cost.cards.who is not Who.YOU


_STATS_LACKED = {
    Kind.MEMBER: (Stat.SCORE, Stat.REQUIRED),
    Kind.LIVE: (Stat.BLADES, Stat.HEARTS, Stat.COST),
}
