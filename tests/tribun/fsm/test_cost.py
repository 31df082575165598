"""That a click does no more work in a crowded position, shown by counting and not by timing."""

import gc
import sys

from parlour.tribun import Position, parse_action, parse_tile
from parlour.tribun.fsm import TileFsm, describe
from parlour.tribun.fsm.index import MoveIndex, index_of
from tests.tribun.fsm.clicking import board, click, crowded, shown


class Sealed:
    """Stands for the legal set. It cannot be listed, and counts the questions put to it."""

    def __init__(self, words):
        self._words, self.questions = words, 0

    def __contains__(self, word):
        self.questions += 1
        return word in self._words


def sealed(position, monkeypatch):
    index = index_of(position)
    monkeypatch.setattr(index, "legal", seal := Sealed(index.legal))
    monkeypatch.setattr(Position, "legal_actions", None)
    monkeypatch.setattr(Position, "refusal", None)
    return seal


def lines_run(work):
    count = 0

    def trace(frame, event, argument):
        nonlocal count
        count += event == "line"
        return trace

    before = sys.gettrace()
    gc.disable()  # a collection would run other people's callbacks and finalizers in our midst
    sys.settrace(trace)
    try:
        work()
    finally:
        sys.settrace(before)
        gc.enable()
    return count


def test_the_count_of_lines_leaves_out_the_garbage_collector():
    def litter():
        return [[] for _ in range(5000)]

    def on_collection(phase, details):
        return phase

    alone = lines_run(litter)
    gc.callbacks.append(on_collection)
    try:
        assert lines_run(litter) == alone
    finally:
        gc.callbacks.remove(on_collection)


def test_the_allocator_asks_about_one_word_and_lists_none(monkeypatch):
    seal = sealed(position := crowded(), monkeypatch)
    ui = click(TileFsm(position), "f4 f4 f5 f3")
    assert seal.questions == 0
    assert ui.pending == parse_action("f4 into f5:1 f3:1")
    assert seal.questions == 1


def test_the_preview_never_consults_the_legal_actions(monkeypatch):
    seal = sealed(position := board("f5:8 f7:2", "g5:3"), monkeypatch)
    for tiles, made in (("f6 -f5", "8"), ("f5 f5 f6", "1"), ("f5 f6", "8"), ("g5", ".")):
        ui = click(TileFsm(position), tiles)
        assert shown(ui, "f6") == made
        assert ui.previewed
    assert seal.questions == 0


def test_a_click_runs_the_same_lines_however_many_actions_are_legal():
    few, many = board("c4:1 f9:1 f4:4 i4:1 f7:1"), board("c4:8 f9:8 f4:4 i4:8 b6:8")
    assert len(few.legal_actions()) * 25 < len(many.legal_actions())

    def cost(position):
        before = click(TileFsm(position), "f4 f4 f5")

        def work():
            ui = before.click(parse_tile("f3"))
            return hash(ui), ui == before, ui.clickable, ui.pending, ui.previewed, describe(ui)

        work()
        return lines_run(work)

    assert cost(few) == cost(many)


def test_building_the_index_runs_no_line_for_each_split():
    position = crowded()
    assert len(position.legal_actions()) > 10_000
    assert lines_run(lambda: MoveIndex(position)) < 2_000
