from parlour.site.checkout import SOURCE
from parlour.site.imports import reach_of


def modules(reach):
    return {file.relative_to(SOURCE).as_posix() for file in reach.files}


def test_a_page_reaches_its_own_rules_and_their_packages():
    reached = modules(reach_of(["parlour.compass.page"]))
    assert {
        "parlour/__init__.py",
        "parlour/compass/engine/resolver.py",
        "parlour/kit/page.py",
    } <= reached
    assert not any(name.startswith("parlour/site/") for name in reached)


def test_imports_for_the_type_checker_are_not_followed():
    assert not any("compass" in name for name in modules(reach_of(["parlour"])))


def test_a_codec_named_in_the_source_counts_as_an_import():
    assert "encodings.utf_16_le" in reach_of(["parlour.kit.text"]).outside
