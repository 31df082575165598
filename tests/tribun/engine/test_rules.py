"""One test a rule. Black is to move, and the scenes are set around the centre:

     f7
e6        g6
     f6
e5        g5
     f5
"""

import pytest

from parlour.tribun import Opcode, Position, action_text, decode, parse_action, tile_name

ADJ = "f5 e5 g5 f7 g6 e6"
DIAG = "g4 e4 d5 e7 g7 h5"


def scene(black, white="", turn="black"):
    """A side that is given no tribun gets one out of the way."""
    black += "" if "*" in black else " a3:1*"
    white += "" if "*" in white else " k3:1*"
    return Position.parse(f"black {black}; white {white}; {turn} to move")


def ring(unit, tiles=ADJ):
    return " ".join(f"{tile}:{unit}" for tile in tiles.split())


def texts(position, *opcodes):
    return {action_text(word) for word in position.legal_actions() if word >> 28 in opcodes}


def reach(position, part=0):
    moves = [decode(word) for word in position.legal_actions() if word >> 28 == Opcode.MOVE]
    return {tile_name(move.target) for move in moves if (move.origin, move.part) == (60, part)}


def test_the_first_player_has_265_actions():
    kinds = (Opcode.MOVE, Opcode.COMBINE, Opcode.SPLIT)
    assert [len(texts(Position.start(), kind)) for kind in kinds] == [30, 188, 47]


@pytest.mark.parametrize(
    ("unit", "tiles"),
    [
        ("1", "f5"),
        ("1*", ADJ),
        ("2", DIAG),
        ("2*", DIAG),
        ("3", "d3 e3 g3 h3 c5 c4 h7 g8 e8 d7 i4 i5"),
        ("4", f"{DIAG} h2 d2 b4 d8 h8 j4"),
        ("6", f"{DIAG} h2 d2 b4 d8 h8 j4"),
        ("8", f"{ADJ} f4 d4 h4 f8 h6 d6"),
    ],
)
def test_each_height_moves_in_its_own_pattern(unit, tiles):
    assert reach(scene(f"f6:{unit}")) == set(tiles.split())


def test_a_white_one_and_an_enslaved_one_face_whites_way():
    assert reach(scene("", "f6:1", "white")) == reach(scene("f6:2/1"), part=1) == {"f7"}


def test_a_slide_is_stopped_only_by_tiles_that_it_lands_on():
    assert {"g4", "h2", "e4", "d2"} & reach(scene("f6:4 e4:1", "f5:1 g5:1")) == {"g4", "h2"}


def test_an_eight_jumps_friends_but_not_enemies():
    assert {"f4", "f8"} & reach(scene("f6:8 f5:1", "f7:1")) == {"f4"}


ATTACKS = {
    "a 1 attacks ahead to both sides": ("f6:1", ring(1), "f6xe5, f6xg5"),
    "a 4 hits the first unit on a ray": ("f6:4", "g4:1 h2:1 d2:1", "f6xg4, f6xd2"),
    "a 6 attacks in straight lines": ("f6:6", "f3:1 f2:1 g4:1", "f6xf3"),
    "an 8 also attacks diagonally": ("f6:8", "f5:1 f4:1 f8:1 g4:1", "f6xf5, f6xf8, f6xg4"),
    "attackers add up": (
        "g4:2 f7:1* e6:1",
        "f6:4",
        "damage f6:1, damage f6:2, damage f6:3, e6xf6, f7xf6, g4xf6",
    ),
    "damage rounds down": ("e6:1", "f6:6", "damage f6:2"),
    "a unit's two parts never add up": ("g4:2/4", "f6:6", "damage f6:2, damage f6:4"),
    "each part kills by its own strength": ("g4:2/4", "f6:3", "damage f6:2, g4=xf6"),
    "a helper lends its greater part": (
        "g4:2/4 e6:1",
        "f6:4",
        "damage f6:1, damage f6:2, damage f6:3, g4=xf6, e6xf6",
    ),
    "a slave's master cannot be killed": ("g4:4", "f6:2/1", "liberate f6"),
    "breaking the slave property liberates": ("e6:1", "f6:4/8", "liberate f6"),
    "a master that still holds is damaged": ("e6:1", "f6:4/6", "damage f6:1"),
    "any attack on the tribun wins": ("e6:1", "f6:8*", "e6#f6 black wins"),
}


@pytest.mark.parametrize(("black", "white", "expected"), ATTACKS.values(), ids=ATTACKS)
def test_attacks(black, white, expected):
    kinds = (Opcode.KILL, Opcode.DAMAGE, Opcode.LIBERATE, Opcode.ATTACK_TRIBUN)
    assert texts(scene(black, white), *kinds) == set(expected.split(", "))


EFFECTS = {
    "a primary that leaves frees its slave": ("f6:2/1", "", "f6-g4", "g4:2", "f6:1"),
    "a slave carries its master": ("f6:2/1", "", "f6=f7", "f7:2/1", ""),
    "a killer takes the tile": ("f6:2", "g4:2", "f6xg4", "g4:2", ""),
    "a freed slave changes sides": ("f6:2", "g4:2/3", "liberate g4", "f6:2 g4:3", ""),
    "damage moves nobody": ("f6:2", "g4:8", "damage g4:2", "f6:2", "g4:6"),
    "a new slave frees the old": ("f6:2/1", "g4:2", "f6 enslaves g4", "g4:2/2", "f6:1"),
    "gifts need not be heights": ("f5:6 f7:1", "", "f6 from f5:5 f7:1", "f5:1 f6:6", ""),
    "a tribun passes on its crown": ("f5:1* f7:2", "", "f6 from f5:1 f7:2", "f6:3*", ""),
    "six give one each": (ring(1), "", f"f6 from {ring(1)}", "f6:6", ""),
    "three give one each": (
        "e5:2 g5:2 f7:2",
        "",
        "f6 from e5:1 g5:1 f7:1",
        "e5:1 g5:1 f7:1 f6:3",
        "",
    ),
    "three give two each": ("e5:2 g5:2 f7:2", "", "f6 from e5:2 g5:2 f7:2", "f6:6", ""),
    "a split may keep some": ("f6:3", "", "f6 into f5:1", "f6:2 f5:1", ""),
    "a split may give a 6": ("f6:8", "", "f6 into f5:6", "f6:2 f5:6", ""),
    "a whole split frees the slave": ("f6:2/3", "", "f6 into f5:1 f7:1", "f5:1 f7:1", "f6:3"),
    "a backstabb destroys the slave": ("f6:2/3", "", "f6 backstabbs f5", "f5:2", ""),
}


@pytest.mark.parametrize("case", EFFECTS.values(), ids=EFFECTS)
def test_effects(case):
    black, white, action, *after = case
    assert scene(black, white).apply(parse_action(action)) == scene(*after, turn="white")


@pytest.mark.parametrize(
    ("black", "white", "action", "reason"),
    [
        ("", "f6:1", "f6-f7", "f6 has no black unit"),
        ("f6:1", "f5:1", "f6-f5", "f5 is not empty"),
        ("f6:2", "", "f6 backstabbs f5", "f6 has no slave"),
        ("f6:2", "", "f6-f5", "f6 cannot reach f5 that way"),
        ("f6:2", "g4:3", "f6xg4", "too weak"),
        ("f6:2", "f5:1", "f6xf5", "f6 does not attack f5"),
        ("f6:2", "f5:2", "damage f5:1", "nothing attacks f5"),
        ("f6:2", "g4:3", "damage g4:1", "no attack takes exactly 1 from g4"),
        ("f6:2", "g4:2", "liberate g4", "g4 has no slave"),
        ("f6:2", "g4:4/1", "liberate g4", "the attack on g4 is too weak"),
        ("f6:2", "g4:2/1", "f6xg4", "g4 has a slave"),
        ("f6:2/1", "g4:1", "f6=xg4", "that part of f6 does not attack g4"),
        ("f5:1 f7:1", "", "f6 from f5:2 f7:1", "f5 has only 1 to give"),
        ("f6:6", "", "f6 into f5:5", "5 is not a valid height"),
        ("f6:2", "g4:1*", "f6xg4", "g4 is the tribun"),
        ("f6:2", "g4:1*", "f6#g4 white wins", "the winner would be black"),
        ("f6:2*", "g4:1", "f6 enslaves g4", "a tribun cannot have a slave"),
        ("f6:6", "f5:1", "f6 enslaves f5", "a primary of 6 cannot hold"),
        ("e6:1 g4:2", "f6:3", "e6 enslaves f6", "a primary of 1 cannot hold a slave of 3"),
        ("f5:3 f7:2", "", "f6 from f5:3 f7:2", "5 is not a valid height"),
        ("f5:2* f7:2", "", "f6 from f5:1 f7:2", "a tribun must give all"),
        ("f5:4/8 f7:1", "", "f6 from f5:1 f7:1", "f5 would keep 3"),
        ("e5:2 g5:2 f7:3", "", "f6 from e5:1 g5:1 f7:1", "must be equal"),
        (ring(6), "", "f6 from e5:2 g5:2 f7:2", "in a ring of six"),
        ("f6:2*", "", "f6 into f5:1", "a tribun cannot split"),
        ("f6:2", "", "f6 into f5:2", "at least two units"),
        ("f6:6", "", "f6 into f5:1", "f6 would keep 5"),
        ("", "", "black resigns", "not a board action"),
    ],
)
def test_an_illegal_action_is_explained(black, white, action, reason):
    assert reason in scene(black, white).refusal(parse_action(action))


def test_attacking_the_tribun_ends_the_game_and_leaves_the_board():
    before = scene("f6:2", "g4:8*")
    after = before.apply(parse_action("f6#g4 black wins"))
    assert (after.board, after.turn, after.over, after.winner) == (before.board, 1, True, 0)
    assert not after.legal_actions()
    assert Position.parse(str(after)) == after
