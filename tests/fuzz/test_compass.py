from hypothesis import given

from parlour.compass import parse_level
from parlour.kit.content import content_folder
from tests.fuzz.harness import attempt, files

LEVELS = [file.read_text("utf-8") for file in sorted(content_folder("levels").glob("*1-*.txt"))]


@given(files(*LEVELS))
def test_level(data):
    if level := attempt(parse_level, data):
        assert parse_level(str(level)) == level
