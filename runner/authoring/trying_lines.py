"""`tallow judge`: how a line would be ruled, as the first one in a scene's contest."""

from collections.abc import Iterator
from typing import Any

from runner.engine.game import Game
from runner.engine.prompt import Refusal
from runner.engine.ruling import Offer
from runner.judge.judge import Judge
from runner.story.diagnostics import suggest
from runner.story.story import Story


def first_offer(story: Story, scene: str) -> Offer:
    scenes = story.adventure.scenes
    if scene not in scenes:
        raise Refusal(f"There is no scene called '{scene}'. {suggest(scene, scenes)}")
    beat = next((beat for beat in scenes[scene].with_all_inside() if beat.block), None)
    if beat is None or beat.block is None:
        raise Refusal(f"The scene '{scene}' has no contest, fight or ritual.")
    game = Game(story)
    game.start(seed=0)
    game.jump_to(scene, beat)
    if (offer := game.offer()) is None:
        raise Refusal(f"The scene '{scene}' asks for no words at the start of a game.")
    return offer


def ruling_on(line: str, offer: Offer, judge: Judge, worth: dict[str, int]) -> dict[str, Any]:
    ruling = judge.rule(line, offer)
    awards = [{"kind": a.kind, "dice": worth[a.kind], "angle": a.angle} for a in ruling.awards]
    return {
        "approach": ruling.approach,
        "sure": ruling.sure,
        "dice": sum(worth[award.kind] for award in ruling.awards),
        "awards": awards,
        "reading": ruling.reading,
        "maybe": ruling.maybe,
        "notes": ruling.notes,
    }


def describe(ruled: dict[str, Any]) -> Iterator[str]:
    if ruled["reading"] != "move":
        yield f"Not a move: {ruled['reading']}"
    else:
        doubt = "" if ruled["sure"] else " (it would ask)"
        yield f"{ruled['approach']}{doubt}: {ruled['dice']:+} dice"
    for award in ruled["awards"]:
        yield f"  {award['dice']:+} {award['kind']} {award['angle'] or ''}".rstrip()
    if ruled["maybe"]:
        yield f"  It would ask about: {ruled['maybe']}"
    yield from (f"  {note}" for note in ruled["notes"])
