"""Every way that a story can take one step. It follows `Telling`, which takes only one of them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeVar

from msgspec import Struct

from runner.authoring.checking import blocks
from runner.authoring.checking.facts import Doubt, Facts
from runner.authoring.checking.formulas import Truth
from runner.authoring.checking.knowing import Knowing
from runner.story.format import Beat, Choice
from runner.story.vocabulary import Evaluate

Option = TypeVar("Option")


class Frame(NamedTuple):
    scene: str
    beat: Beat
    stage: str = "entering"  # one of Telling's, or "prompting": past any interruption
    around: tuple[tuple[Beat, str], ...] = ()

    def at(self, stage: str) -> "Frame":
        return Frame(self.scene, self.beat, stage, self.around)

    def inside(self, beat: Beat, afterwards: str) -> "Frame":
        return Frame(self.scene, beat, "opening", (*self.around, (self.beat, afterwards)))


Stack = tuple[Frame, ...]  # empty once the story has ended


class Step(NamedTuple):
    stack: Stack
    facts: Facts
    truth: Truth = True  # whether it is sure to be on offer
    move: Choice | str | None = None  # what the player does


class Seen(Struct):
    opened: set[Beat] = set()
    # By beat and condition, for each that has been tested: whether it might have held.
    held: dict[tuple[Beat, Evaluate], bool] = {}


def both(one: Truth, other: Truth) -> Truth:
    if one is False or other is False:
        return False
    return other if one is True or other is Doubt.BLURRED else one


def first_of(options: Iterable[tuple[Option, Truth]]) -> Iterator[tuple[Option | None, Truth]]:
    """Each option that might be the first to hold, and None if they all might fail."""
    so_far: Truth = True
    for option, truth in options:
        if truth is not False:
            so_far = both(so_far, truth)
            yield option, so_far
            if truth is True:
                return
    yield None, so_far


class Stepper:
    def __init__(self, knowing: Knowing) -> None:
        self.knowing, self.story = knowing, knowing.outline.story
        self.seen = Seen()

    def entering(self, scene: str) -> Frame:
        return Frame(scene, self.story.adventure.scenes[scene])

    def steps(self, stack: Stack, facts: Facts) -> list[Step]:
        below, top = stack[:-1], stack[-1]
        beat = top.beat
        if top.stage == "entering":
            facts = self.knowing.one_more(("visits", top.scene), facts)
        if top.stage in ("entering", "opening"):
            return self._open(below, top, facts)
        if top.stage == "waiting":
            return list(self._wait(below, top, facts))
        if top.stage == "prompting":
            return list((self._choose if beat.choices else self._roll)(below, top, facts))
        if top.stage == "rejoining" and beat.then:
            return list(self._descend(below, top, beat.then, "leaving", facts))
        return list(self._leave(below, top, facts))

    def is_open(self, choice: Choice, facts: Facts) -> Truth:
        unspent = self.knowing.lacks(("chosen", choice.name), facts) if choice.once else True
        return unspent and both(unspent, self._holds(choice, choice.condition, facts))

    def _holds(self, beat: Beat, condition: Evaluate | None, facts: Facts) -> Truth:
        truth = self.knowing.holds(condition, facts)
        if condition and not self.seen.held.get((beat, condition)):
            self.seen.held[beat, condition] = truth is not False
        return truth

    def _open(self, below: Stack, top: Frame, facts: Facts) -> list[Step]:
        beat = top.beat
        self.seen.opened.add(beat)
        waits = beat.choices or beat.block or beat.ask or beat.draw or beat.branch
        stack = (*below, top.at("waiting" if waits else "rejoining"))
        if beat.call:
            stack += (self.entering(beat.call),)
        steps = [Step(stack, after) for after in self.knowing.after(beat.do, facts)]
        change = self.knowing.outline.formulas.change
        if any(change(effect).function in blocks.DEADLY_EFFECTS for effect in beat.do):
            steps.append(Step((), {}, Doubt.OUTSIDE))
        return steps

    def _wait(self, below: Stack, top: Frame, facts: Facts) -> Iterator[Step]:
        beat = top.beat
        if beat.choices:
            yield from self._menu(below, top, facts)
        elif beat.block:
            pauses = blocks.always_pauses(beat.block) or Doubt.OUTSIDE
            yield from self._interrupt(below, top, facts, True, pauses)
        elif beat.ask:
            answered = self.knowing.changed(facts, {("values", beat.ask.into): Doubt.OUTSIDE})
            yield Step((*below, top.at("rejoining")), answered, move="type an answer")
        elif beat.draw:
            yield from self._draw((*below, top.at("rejoining")), beat.draw, facts)
        else:
            yield from self._descend(below, top, beat.branch, "rejoining", facts)

    def _menu(self, below: Stack, top: Frame, facts: Facts) -> Iterator[Step]:
        choices = top.beat.choices
        truths = {self.is_open(choice, facts) for choice in choices if not choice.fallback}
        listed: Truth = next((t for t in (True, *Doubt) if t in truths), False)
        if listed is not False:
            yield from self._interrupt(below, top, facts, listed, True)
        if listed is True:
            return
        for choice, truth in first_of((c, self.is_open(c, facts)) for c in choices if c.fallback):
            truth = both(truth, listed or True)
            if choice:
                yield self._pick(below, top, choice, facts)._replace(truth=truth, move=None)
            elif not top.beat.loops:
                yield Step((*below, top.at("rejoining")), facts, truth)

    def _interrupt(
        self, below: Stack, top: Frame, facts: Facts, listed: Truth, pauses: Truth
    ) -> Iterator[Step]:
        watched = () if self.story.adventure.scenes[top.scene].uninterrupted else self.story.watched
        due = (
            (scene, both(both(pauses, unplayed), self._holds(scene, scene.when, facts)))
            for scene in watched
            if (unplayed := self.knowing.lacks(("visits", scene.name), facts))
        )
        for scene, truth in first_of(due):
            frames = (top, self.entering(scene.name)) if scene else (top.at("prompting"),)
            yield Step((*below, *frames), facts, both(listed, truth))

    def _choose(self, below: Stack, top: Frame, facts: Facts) -> Iterator[Step]:
        small_talk, has_chatted = self.knowing.outline.small_talk(top.beat), False
        for choice in top.beat.choices:
            if not choice.fallback and (truth := self.is_open(choice, facts)):
                if choice in small_talk:  # one order of these is as good as another
                    if has_chatted:
                        continue
                    has_chatted = truth is True
                stack, after, _, _ = self._pick(below, top, choice, facts)
                yield Step(stack, after, truth, choice)

    def _pick(self, below: Stack, top: Frame, choice: Choice, facts: Facts) -> Step:
        if choice.once:
            facts = self.knowing.changed(facts, {("chosen", choice.name): 1})
        elif choice.id:
            facts = self.knowing.one_more(("chosen", choice.name), facts)
        return Step(
            (*below, top.inside(choice, "waiting" if top.beat.loops else "rejoining")), facts
        )

    def _roll(self, below: Stack, top: Frame, facts: Facts) -> Iterator[Step]:
        block = top.beat.block
        assert block
        is_playable = False
        for result in blocks.results(block):
            sure = result.sure or Doubt.OUTSIDE
            if truth := both(sure, self._holds(top.beat, result.condition, facts)):
                is_playable = True
                # Which of its beats is played is a step of its own, and not the player's.
                yield Step((*below, top.at(f"outcome {result.outcome}")), facts, truth, result.move)
        # An angle's effects come before the roll, so they may open an approach or bring a `when`.
        effects = [effect for angle in blocks.angles(block).values() for effect in angle.do]
        with_angles = self.knowing.doubting(effects, facts, Doubt.OUTSIDE)
        if is_playable and with_angles != facts:
            yield Step((*below, top.at("waiting")), with_angles, Doubt.OUTSIDE)
        if blocks.is_deadly(block):
            yield Step((), {}, Doubt.OUTSIDE)

    def _draw(self, stack: Stack, deck: str, facts: Facts) -> Iterator[Step]:
        ranks: dict[int, list[tuple[str, Truth]]] = {}
        for scene in self.story.decks[deck]:
            card = scene.storylet
            assert card
            unplayed = self.knowing.lacks(("visits", scene.name), facts) if card.once else True
            if truth := unplayed and both(unplayed, self._holds(scene, card.condition, facts)):
                ranks.setdefault(card.priority, []).append((scene.name, truth))
        so_far: Truth = True
        for _, cards in sorted(ranks.items(), reverse=True):
            for name, truth in cards:
                yield Step((*stack, self.entering(name)), facts, both(so_far, truth))
            if any(truth is True for _, truth in cards):
                return
            for _, truth in cards:
                so_far = both(so_far, truth)
        yield Step(stack, facts, so_far)

    def _descend(
        self, below: Stack, top: Frame, beats: Iterable[Beat], afterwards: str, facts: Facts
    ) -> Iterator[Step]:
        for beat, truth in first_of((b, self._holds(b, b.condition, facts)) for b in beats):
            frame = top.inside(beat, afterwards) if beat else top.at(afterwards)
            yield Step((*below, frame), facts, truth)

    def _leave(self, below: Stack, top: Frame, facts: Facts) -> Iterator[Step]:
        scene, beat, stage, around = top
        if beat.block and stage.startswith("outcome "):
            beats = beat.block.outcomes().get(stage.removeprefix("outcome "), ())
            yield from self._descend(below, top, beats, "rejoining", facts)
        elif beat.go:
            ways = ((way.go, self._holds(beat, way.condition, facts)) for way in beat.go)
            for target, truth in first_of(ways):
                if target:
                    callers = below if self.story.adventure.scenes[target].can_return else ()
                    yield Step((*callers, self.entering(target)), facts, truth)
        elif beat.ending:
            yield Step((), {})
        elif beat.returns:
            yield Step(below, facts)
        elif beat.again:
            depth = max(n for n, (outer, _) in enumerate(around) if outer.choices)
            yield Step((*below, Frame(scene, around[depth][0], "waiting", around[:depth])), facts)
        else:
            later = ((step, self._holds(step, step.condition, facts)) for step in _after(beat))
            for step, truth in first_of(later):
                if step:
                    frame = Frame(scene, step, "opening", around)
                else:
                    frame = Frame(scene, *around[-1], around[:-1])
                yield Step((*below, frame), facts, truth)


def _after(beat: Beat) -> Iterator[Beat]:
    while beat.next_step:
        beat = beat.next_step
        yield beat
