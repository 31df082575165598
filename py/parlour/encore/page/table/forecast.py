"""During the live set: what the picked lives need, and how much is left to the cheer."""

from collections import Counter

from htpy import Node, p, span

from parlour.encore.engine.live import match_hearts
from parlour.encore.page.table.faces import counts, pip, pips
from parlour.encore.page.table.scene import Scene
from parlour.kit.language import Text

NEEDS = Text("Needs", "需要")
STAGE_GIVES = Text("Stage", "舞台")
NO_LIVE = Text("No live picked: these only draw new cards", "未选LIVE卡：这些卡只用来换牌")
ENOUGH = Text("Your stage has the hearts", "舞台的HEART已足够")
SHORT = Text("{short} short; your cheer turns up {blades}", "还差{short}个；声援将翻开{blades}张")


def forecast(scene: Scene) -> Node:
    if not scene.sets_lives:
        return None
    player, language, picks = scene.view["players"][scene.near], scene.language, scene.gesture.picks
    needs: Counter[str] = Counter()
    for card in picks:
        needs.update(scene.cards[card].get("required", {}))
    if not needs:
        stage = pips(counts(player["hearts"]), language), pip("blade", player["blades"], language)
        return p(".forecast")[NO_LIVE(language) if picks else span[STAGE_GIVES(language), stage]]
    match = match_hearts(player["hearts"], {}, dict(needs))
    short = max(match["shortfall"] - match["wild"], -match["surplus"], 0)
    verdict = (SHORT if short else ENOUGH)(language, short=short, blades=player["blades"])
    return p(".forecast")[
        span[NEEDS(language), pips(counts(needs), language)],
        span(data_met=not short, data_beyond=short > player["blades"])[verdict],
    ]
