"""The vocabulary of abilities: selectors, amounts, conditions and steps, as plain data.

"You" is the ability's owner, except inside an `As` step. A step with `save` keeps its result
under that name until the ability ends: the cards it acted on, or a number.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from parlour.encore.cards.terms import (
    Duration,
    Heart,
    Kind,
    Measure,
    Op,
    Orientation,
    Slot,
    Stat,
    Trigger,
    Who,
    Zone,
)

THIS = "this"
"""The `Cards.ref` of the ability's own card, read as it last was if it has left the stage."""
THAT = "that"
"""The `Cards.ref` of the member whose event set off a MEMBER_* trigger."""


@dataclass(frozen=True)
class Cards:
    """A selector: a source, then filters that must all hold, then how many.

    The source is `who`'s `zone`, or else `ref`: THIS, THAT or a saved name. Saved cards are
    followed to wherever the saving step put them, and drop out once a later step moves them, so
    after "take 1 of them" the same name means "the rest". (A `Count` still counts them all.)

    `count` None is every match, with no choice. Otherwise you pick that many, or as many as there
    are; `up_to` allows fewer, down to 0. Nobody picks in DECK (the top cards), ENERGY_DECK or
    ENERGY (energy that leaves is waiting energy first). A `Turn` only offers cards it would change.
    """

    zone: Zone | None = None
    who: Who = Who.YOU
    ref: str | None = None
    kind: Kind | None = None
    group: str | None = None
    unit: str | None = None
    name: str | None = None  # equal to the card's English name
    min_cost: int | None = None  # cost and blade bounds match only members
    max_cost: int | None = None
    min_blades: int | None = None
    max_blades: int | None = None
    min_score: int | None = None  # score bounds match only lives
    max_score: int | None = None
    heart: Heart | None = None  # a member that has this colour, or a live that requires it
    blade_heart: bool | None = None  # has (or lacks) any icon
    orientation: Orientation | None = None
    slot: Slot | None = None
    other: bool = False  # not the ability's own card
    entered: bool = False  # came onto the stage this turn
    moved: bool = False  # changed slot this turn
    count: int | None = None
    up_to: bool = False


@dataclass(frozen=True)
class Count:
    """`times` the `measure` summed over every match of `cards`: "for each" as an amount."""

    cards: Cards
    measure: Measure = Measure.CARDS
    times: int = 1


@dataclass(frozen=True)
class Surplus:
    """Your surplus hearts in this turn's performance; 0 unless it succeeded."""


@dataclass(frozen=True)
class TotalScore:
    """A player's total score now. No score is below every number, and 0 as a step's amount."""

    who: Who = Who.YOU


@dataclass(frozen=True)
class Paid:
    """The number that a `PayAny` saved under `name`."""

    name: str


Amount = int | Count | Surplus | TotalScore | Paid


@dataclass(frozen=True)
class Compare:
    """Holds when `left` stands in relation `op` to `right`."""

    left: Amount
    op: Op
    right: Amount


@dataclass(frozen=True)
class BatonPassed:
    """This member entered by baton pass this turn, from a member that passes the filters of `of`.

    `of` has no source, only filters, which read the replaced member's printed values.
    """

    of: Cards = Cards()


@dataclass(frozen=True)
class Did:
    """The test "if you do": the step that saved `name` ran and acted on its full `count` of cards.

    With `up_to`, or with no `count`, one card is enough.
    """

    name: str


Condition = Compare | BatonPassed | Did


@dataclass(frozen=True)
class Draw:
    """Draw `count` cards."""

    count: Amount = 1


@dataclass(frozen=True)
class Look:
    """Look at the top `count` cards of your deck. They stay there until a `Move` takes them."""

    count: int
    save: str = "seen"


@dataclass(frozen=True)
class Choose:
    """Pick cards and only save them, so that several steps can share one target."""

    cards: Cards
    save: str = "chosen"


@dataclass(frozen=True)
class Move:
    """Put cards into their owner's zone `to`: discard, mill, return, add energy and so on.

    Several cards bound for DECK or DECK_BOTTOM go in the order you pick, first on top. For STAGE
    you pick an empty slot for each, and with none empty the card stays where it is. `orientation`
    is for STAGE and ENERGY. `reveal` shows the cards to both players. Can be a cost.
    """

    cards: Cards
    to: Zone
    orientation: Orientation = Orientation.ACTIVE
    reveal: bool = False
    save: str | None = None


@dataclass(frozen=True)
class Turn:
    """Make members or energy active or waiting. Can be a cost."""

    cards: Cards
    to: Orientation
    save: str | None = None


@dataclass(frozen=True)
class Reveal:
    """Show cards to both players until the ability ends. They do not move. Can be a cost."""

    cards: Cards
    save: str | None = None


@dataclass(frozen=True)
class Pay:
    """Turn `energy` of your active energy to waiting. Only a cost."""

    energy: int


@dataclass(frozen=True)
class PayAny:
    """Pick a number from 0 to `most` that you can afford, pay that much energy, and save it."""

    most: int
    save: str = "paid"


@dataclass(frozen=True)
class Reposition:
    """Position change: move a member to slot `to`, or to another slot that you pick."""

    cards: Cards
    to: Slot | None = None


@dataclass(frozen=True)
class Formation:
    """Formation change: rearrange the members of your stage."""


@dataclass(frozen=True)
class ChooseColour:
    """Pick one of the six colours, for later `Modify` steps that name no `heart`."""


@dataclass(frozen=True)
class Modify:
    """Add `amount` (which may be negative) to a stat, or with `becomes` set its base value.

    TOTAL_SCORE and CHEER are yours and ignore `cards`. HEARTS and REQUIRED change one `heart`, or
    with None the colour from `ChooseColour`. Targets and amount are fixed when the step resolves.
    In a CONSTANT ability they are worked out at every read instead, and `until` is ignored.
    """

    stat: Stat
    amount: Amount
    cards: Cards = Cards(ref=THIS)
    heart: Heart | None = None
    becomes: bool = False
    until: Duration = Duration.LIVE


Cost = Pay | Move | Turn | Reveal
"""Paid in written order, in full or not at all."""


@dataclass(frozen=True)
class If:
    """Run `then` if all the `conditions` hold, or else `otherwise`."""

    conditions: tuple[Condition, ...]
    then: "tuple[Step, ...]"
    otherwise: "tuple[Step, ...]" = ()


@dataclass(frozen=True)
class May:
    """Either pay `cost` (if any) and run `then`, or decline and run `otherwise`.

    A cost that cannot be paid counts as declined. "Unless you pay" is a `May` with no `then`.
    """

    then: "tuple[Step, ...]" = ()
    cost: tuple[Cost, ...] = ()
    otherwise: "tuple[Step, ...]" = ()


@dataclass(frozen=True)
class ChooseOne:
    """Pick one of the `options` and run its steps. `by` picks; the steps are still yours."""

    options: "tuple[tuple[Step, ...], ...]"
    by: Who = Who.YOU


@dataclass(frozen=True)
class As:
    """`who` runs `steps` as "you", making every choice. BOTH is each, active player first."""

    who: Who
    steps: "tuple[Step, ...]"


Step = (
    Draw
    | Look
    | Choose
    | Move
    | Turn
    | Reveal
    | PayAny
    | Reposition
    | Formation
    | ChooseColour
    | Modify
    | If
    | May
    | ChooseOne
    | As
)


@dataclass(frozen=True)
class Ability:
    """On any of its `triggers`: pay `cost`, then run `steps`.

    ACTIVATED and CONSTANT stand alone, and a CONSTANT holds only `Modify` and `If` steps, with no
    choices. An `optional` ability may be declined before its cost, which spends no `per_turn` use.
    One whose cost cannot be paid does nothing. With `slot` it works only while its member is there.

    `watch` says whose events set off a MEMBER_* trigger: None is this member, and otherwise it is a
    STAGE selector that the member must match (for MEMBER_LEAVES, as it last was). For CHEER it is
    None or a CHEER selector.
    """

    triggers: tuple[Trigger, ...]
    steps: tuple[Step, ...]
    cost: tuple[Cost, ...] = ()
    optional: bool = False
    slot: Slot | None = None
    per_turn: int | None = None
    watch: Cards | None = None


def every_step(steps: Iterable[Step]) -> Iterator[Step]:
    """The steps and those inside them, in reading order."""
    for step in steps:
        yield step
        match step:
            case If() | May():
                yield from every_step((*step.then, *step.otherwise))
            case ChooseOne():
                yield from every_step(inner for option in step.options for inner in option)
            case As():
                yield from every_step(step.steps)
