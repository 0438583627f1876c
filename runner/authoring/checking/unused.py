"""What is written to no purpose: scenes, endings, variables and conditions."""

from collections.abc import Iterator
from typing import Any

from runner.authoring.checking import blocks
from runner.authoring.checking.facts import Doubt, StandIn
from runner.authoring.checking.outline import Outline, flood
from runner.authoring.checking.placing import warning, written
from runner.authoring.checking.stepping import Seen
from runner.story.diagnostics import Diagnostic, Mistake
from runner.story.reader import At

_NEVER = "Check that what it needs can happen before this point, or remove it."


def variables(outline: Outline) -> Iterator[Diagnostic]:
    story, formulas = outline.story, outline.formulas
    read = {use.fact for written in story.vocabulary.expressions for use in formulas.uses(written)}
    for (kind, _), effect in story.vocabulary.compiled.items():
        if kind == "do":
            change = formulas.change(effect)
            read.update(use.fact for use in change.uses if use.fact not in change.writes)
    for name in story.starting_values:
        fact, at = ("values", name), (((), "variables"), name)
        if fact not in read:
            fix = "Use it in an 'if' or in some text, or remove it."
            yield warning(story, at, Mistake("never-read", f"Nothing reads '{name}'.", fix))
        elif fact not in outline.changes and fact not in outline.asked:
            fix = "Set it under 'do'. If it is meant to stay the same, move it to 'definitions'."
            yield warning(story, at, Mistake("never-set", f"Nothing changes '{name}'.", fix))


def places(outline: Outline, seen: Seen | None) -> Iterator[Diagnostic]:
    story, adventure = outline.story, outline.story.adventure
    roots = [adventure.start, *blocks.doom_scenes(adventure), *(s.name for s in story.watched)]
    linked = flood(roots, outline.leads_to.__getitem__)
    reached = {beat.ending for beat in seen.opened} if seen else story.endings
    for name, scene in adventure.scenes.items():
        if name not in linked:
            message, fix = f"Nothing leads to '{name}'.", f"Add 'go: {name}', or remove the scene."
            yield warning(story, scene.at, Mistake("unreachable-scene", message, fix))
        elif seen and scene not in seen.opened:
            message, fix = f"No way to '{name}' is ever open.", "Check each 'if' on the way there."
            yield warning(story, scene.at, Mistake("unreachable-scene", message, fix))
        else:
            for beat in scene.with_all_inside():
                if beat.ending and beat.ending not in reached:
                    message = f"The ending '{beat.ending}' cannot be reached."
                    mistake = Mistake("unreachable-ending", message, "Check each 'if' on the way.")
                    yield warning(story, (beat.at, "ending"), mistake)


def conditions(outline: Outline, seen: Seen | None) -> Iterator[Diagnostic]:
    """Those that steer the story were tried in the search. The rest fail if nothing can change."""
    story, formulas = outline.story, outline.formulas
    game = StandIn(outline.starting)
    game.facts = {
        use.fact: Doubt.OUTSIDE
        for written in story.vocabulary.expressions
        for use in formulas.uses(written)
        if use.fact[0] in ("visits", "chosen")
        or use.fact in outline.changes
        or use.fact in outline.asked
    }
    hopeless = {
        written
        for (kind, written), condition in story.vocabulary.compiled.items()
        # One that reads no fact at all is a switch that its author has turned off.
        if kind == "if" and formulas.uses(written) and formulas.test(condition)(game) is False
    }
    found = list(_conditions_in(story.files.data, (), hopeless)) if hopeless else []
    for (beat, condition), held in seen.held.items() if seen else ():
        if not held and formulas.uses(formulas.written[condition]):
            texts = {formulas.written[condition]}
            inside = _conditions_in(written(story, beat.at), beat.at, texts)
            found += sorted(inside, key=lambda each: _depth(each[0]))[:1]
    for at, text in found:
        yield warning(story, at, Mistake("never-true", f"'{text}' can never hold here.", _NEVER))


def _conditions_in(node: Any, at: At, texts: set[str]) -> Iterator[tuple[At, str]]:
    if isinstance(node, dict | list):
        for key, child in node.items() if isinstance(node, dict) else enumerate(node):
            if key in ("if", "when") and isinstance(child, str) and child.strip() in texts:
                yield (at, key), child.strip()
            else:
                yield from _conditions_in(child, (at, key), texts)


def _depth(at: At) -> int:
    return 1 + _depth(at[0]) if at else 0
