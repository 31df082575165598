"""Agreement with TribunPlay's own engine, and the command that checks it."""

import gzip
import json
from base64 import b64decode, b64encode

from parlour.cli import main
from parlour.tribun import Position
from parlour.tribun.engine.perft import perft


def test_legal_words_and_resulting_boards_agree(shared):
    lines = gzip.decompress((shared / "tribun/positions.jsonl.gz").read_bytes()).splitlines()
    assert len(lines) == 600
    for row in map(json.loads, lines):
        position = Position.from_bytes(b64decode(row["board"]), row["turn"])
        assert sorted(position.legal_actions()) == row["legal"], str(position)
        for word, board in row["after"].items():
            assert position.apply(int(word)).to_bytes() == b64decode(board)


def test_perft_agrees_to_depth_two(shared, capsys):
    assert main(["tribun", "perft", str(shared / "tribun/perft.json")]) == 0
    assert capsys.readouterr().out.count(" ok\n") == 10


def test_perft_counts_a_winning_action_and_nothing_after_it():
    position = Position.parse("black f6:2*; white g4:1*; black to move")
    replies = [len(position.apply(word).legal_actions()) for word in position.legal_actions()]
    assert sorted(replies) == [0, 6, 6, 6, 6, 6]
    assert [perft(position, depth) for depth in range(3)] == [1, 6, 30]


def test_perft_fails_on_a_wrong_count(tmp_path, capsys):
    case = {"board": b64encode(Position.start().board).decode(), "turn": 0, "nodes": [265, 7]}
    (file := tmp_path / "counts.json").write_text(json.dumps([case]), encoding="utf-8-sig")
    assert main(["tribun", "perft", str(file)]) == 1
    assert "depth 2: 70223 but expected 7" in capsys.readouterr().out
