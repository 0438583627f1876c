"""Tells a scene, beat by beat, and goes on to the next."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

from runner.engine.activity import Activity
from runner.engine.events import Cue
from runner.engine.prompt import Option, Prompt, Say
from runner.engine.ruling import Offer, OfferedApproach
from runner.story.diagnostics import StoryFault
from runner.story.format import Beat, Choice, Scene

if TYPE_CHECKING:
    from runner.engine.game import Game

MOST_HOPS = 10_000
LONGEST_ANSWER = 200
# What a beat does next. At "waiting" it is at its menu, its question or its block.
Stage = Literal["entering", "opening", "waiting", "rejoining", "leaving"]


class Telling(Activity, tag="scene"):
    scene: str
    beat: str
    stage: Stage = "entering"
    around: list[tuple[str, Stage]] = []  # the enclosing beats, and how each carries on

    def advance(self, game: "Game") -> Prompt | None:
        beats = game.story.beats
        for _ in range(MOST_HOPS):
            beat, stage = beats[self.beat], self.stage
            if stage == "entering":
                game.enter(self.scene)
                stage = "opening"
            if stage == "opening":
                self._open(game, beat)
                self.stage = stage = "waiting"
                if beat.call:
                    game.call(beat.call)
                    return None
            if stage == "waiting":
                if beat.choices:
                    if options := _options(game, beat):
                        return Prompt("choice", options, quiet=True)
                    self._fall_back(game, beat)
                    continue
                if beat.ask:
                    answer = str(game.progress.values[beat.ask.into])
                    return Prompt("answer", question=beat.ask.question(game), default=answer)
                if beat.block:
                    game.push(beat.block.activity(game, beat.name))
                    return None
                self.stage = "rejoining"
                if beat.draw and (storylet := _draw(game, beat.draw)):
                    game.call(storylet.name)
                    return None
                if beat.branch and self._descend(game, beat.branch, "rejoining"):
                    continue
            if stage != "leaving" and beat.then and self._descend(game, beat.then, "leaving"):
                continue
            if self._leave(game, beat):
                return None
        raise StoryFault(f"The story has gone round {MOST_HOPS:,} times without a prompt.")

    def pick(self, game: "Game", key: str) -> None:
        chosen, choice = game.progress.chosen, game.story.beats[key]
        if choice.id:
            chosen[key] = chosen.get(key, 0) + 1
        if isinstance(choice, Choice) and choice.once:
            chosen[key] = chosen[choice.alias] = 1
        self.around.append(
            (self.beat, "waiting" if game.story.beats[self.beat].loops else "rejoining")
        )
        self.beat, self.stage = key, "opening"

    def say(self, game: "Game", said: Say) -> None:
        if not (question := game.story.beats[self.beat].ask):
            return super().say(game, said)
        if said.words:
            game.progress.values[question.into] = said.words[:LONGEST_ANSWER]
        self.stage = "rejoining"
        return None

    def offer(self, game: "Game") -> Offer | None:
        beat = game.story.beats[self.beat]
        examples = {choice.name: choice.examples for choice in beat.choices}
        approaches = [
            OfferedApproach(o.key, o.label, examples[o.key]) for o in _options(game, beat)
        ]
        return Offer(game.scene_text, tuple(approaches), scored=False) if approaches else None

    def receive(self, game: "Game", result: str) -> None:
        """A block finishes with an outcome's name. Anything else only interrupted."""
        if result and (block := game.story.beats[self.beat].block):
            self.stage = "rejoining"
            self._descend(game, block.outcomes().get(result, ()), "rejoining")

    def beats(self) -> list[str]:
        return [self.scene, self.beat, *(name for name, _ in self.around)]

    def rename(self, place: Callable[[str], str]) -> None:
        super().rename(place)
        self.scene = place(self.scene)
        self.around = [(place(name), stage) for name, stage in self.around]

    def _open(self, game: "Game", beat: Beat) -> None:
        for effect in beat.do:
            effect(game)
        if type(beat) is Scene and (beat.title or beat.chapter):
            game.announce(beat)
        if beat.cue:
            game.emit(Cue(beat.cue))
        if beat.text:
            game.tell(beat.text(game))
        if game.news:
            game.break_news()

    def _fall_back(self, game: "Game", beat: Beat) -> None:
        for choice in beat.choices:
            if choice.fallback and _is_open(game, choice):
                return self.pick(game, choice.name)
        if beat.loops:
            raise StoryFault("This menu has no choices left, and no 'fallback'.")
        self.stage = "rejoining"
        return None

    def _descend(self, game: "Game", beats: tuple[Beat, ...], afterwards: Stage) -> bool:
        """Go into the first of these beats that applies."""
        for beat in beats:
            if beat.condition is None or beat.condition(game):
                self.around.append((self.beat, afterwards))
                self.beat, self.stage = beat.name, "opening"
                return True
        return False

    def _leave(self, game: "Game", beat: Beat) -> bool:
        """Carry on after a beat. Return whether this activity is over."""
        if beat.go:
            self.scene = self.beat = game.go(beat)
            self.stage, self.around = "entering", []
        elif beat.ending:
            game.end(self.scene, beat.ending)
            return True
        elif beat.returns:
            game.finish()
            return True
        elif beat.again:
            while not game.story.beats[(menu := self.around.pop()[0])].choices:
                pass
            self.beat, self.stage = menu, "waiting"
        else:
            step = beat.next_step
            while step and step.condition and not step.condition(game):
                step = step.next_step
            self.beat, self.stage = (step.name, "opening") if step else self.around.pop()
        return False


def _is_open(game: "Game", choice: Choice) -> bool:
    chosen = game.progress.chosen
    if choice.once and (choice.name in chosen or choice.alias in chosen):
        return False
    return choice.condition is None or bool(choice.condition(game))


def _options(game: "Game", beat: Beat) -> list[Option]:
    return [
        Option(choice.name, choice.say(game))
        for choice in beat.choices
        if choice.say and not choice.fallback and _is_open(game, choice)
    ]


def _draw(game: "Game", deck: str) -> Scene | None:
    fitting = [
        (card.priority, scene)
        for scene in game.story.decks[deck]
        if (card := scene.storylet)
        and not (card.once and scene.name in game.progress.visits)
        and (card.condition is None or card.condition(game))
    ]
    if not fitting:
        return None
    highest = max(priority for priority, _ in fitting)
    best = [scene for priority, scene in fitting if priority == highest]
    return best[game.draw(f"deck {deck}", len(best))]
