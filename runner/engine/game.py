"""A game in progress: one command in, events out."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, Union

import msgspec

from rules.dice import Dice
from runner.engine import looking
from runner.engine.activity import Activity, Keepsake, World
from runner.engine.chance import DiceCup, SeededDice, numbers
from runner.engine.events import Ending, Event, Heading, Note, Text
from runner.engine.mending import OutOfDate, mend
from runner.engine.progress import Progress
from runner.engine.prompt import Command, Look, Pick, Prompt, Refusal, Say
from runner.engine.ruling import Offer
from runner.engine.scene_graph import scene_graph
from runner.engine.telling import MOST_HOPS, Telling
from runner.story import clock
from runner.story.diagnostics import StoryFault
from runner.story.format import Beat, Scene, Thing
from runner.story.story import Story

DEEPEST_STACK = 100
LONGEST_WAIT = 3660 * clock.DAY
PASSAGES_KEPT = 4
Stager = Callable[[Progress[Activity, Any]], None]


class Game:
    """Call `start` or `restore`, then answer `prompt` with `send` until it is None."""

    progress: Progress[Activity, Any]

    def __init__(self, story: Story, cup: DiceCup = SeededDice) -> None:
        self.story = story
        self.cup = cup
        self.prompt: Prompt | None = None
        self.events: list[Event] = []
        self.news: list[Event] = []  # held back until the text that explains it has been told
        self._triggers = scene_graph(story).events
        self._eventful = bool(story.system or story.watched)

    def start(
        self,
        seed: int,
        roster: Sequence[Keepsake] = (),
        stage: Stager | None = None,
    ) -> list[Event]:
        """`stage` may change where and how the story starts."""
        adventure = self.story.adventure
        self.progress = Progress(
            seed=seed,
            scene=adventure.start,
            now=self._first_minute,
            values=dict(self.story.starting_values),
            world=None,
            stack=[Telling(scene=adventure.start, beat=adventure.start)],
            items=[key for key, item in adventure.items.items() if item.held],
            clues=[key for key, clue in adventure.clues.items() if clue.held],
        )
        self.events, self.news = [], []
        if stage:
            stage(self.progress)
        self.progress.world = _world_type(self.story).begin(self, roster)
        return self._run()

    def send(self, command: Command) -> list[Event]:
        """After an exception the game may be half changed: restore the last snapshot."""
        if self.prompt is None:
            raise Refusal("The story is over.")
        self.events = []
        if type(command) is Pick:
            for option in self.prompt.options:
                if option.key == command.key:
                    break
            else:
                raise Refusal("That is not one of the options.")
            self.progress.turns += 1
            self.progress.stack[-1].pick(self, command.key)
        elif isinstance(command, Say):
            self.progress.turns += bool(self.prompt.options)
            self.progress.stack[-1].say(self, command)
        elif isinstance(command, Look):
            self.emit(Text(looking.answer(self, command.words)))
        elif not isinstance(command, Pick):
            if command.name not in (commands := self.progress.world.commands()):
                raise Refusal(f"This game has no /{command.name}.")
            commands[command.name].run(self, command.argument)
        return self._run()

    def jump_to(self, scene: str, beat: Beat) -> None:
        """For authors' tools: go straight to a beat's block, with the text that leads to it."""
        self.divert(scene)
        for part in dict.fromkeys([self.scene, beat]):
            self.tell(part.text(self) if part.text else "")
        self.progress.stack[:] = [Telling(scene=scene, beat=beat.name, stage="waiting")]
        self._run()

    def offer(self) -> Offer | None:
        return self.progress.stack[-1].offer(self) if self.prompt else None

    def snapshot(self) -> bytes:
        return msgspec.json.encode(self.progress)

    def restore(self, snapshot: bytes) -> list[str]:
        """Gives the variables that an edit has sent back to their starting values."""
        progress = _decoder(self.story).decode(snapshot)
        retyped = mend(progress, self.story)
        self.progress, self.events, self.news, self.prompt = progress, [], [], None
        progress.world.resume(self)
        if progress.stack:
            place = progress.stack[-1].beats()
            self.prompt = progress.stack[-1].advance(self)
            if self.prompt is None or progress.stack[-1].beats() != place:
                raise OutOfDate("An edit has taken the prompt away.")
        return retyped

    def _run(self) -> list[Event]:
        stack = self.progress.stack
        for _ in range(MOST_HOPS):
            self.prompt = prompt = stack[-1].advance(self) if stack else None
            if self.news:
                self.break_news()
            if not stack or (prompt and not (self._eventful and self._interrupt(prompt))):
                return self.events
        raise StoryFault(f"The story has gone round {MOST_HOPS:,} times without a prompt.")

    def _interrupt(self, prompt: Prompt) -> bool:
        quiet = prompt.quiet and not self.scene.uninterrupted
        if quiet:
            for scene in self.story.watched:
                if scene.name not in self.progress.visits and scene.when and scene.when(self):
                    self.call(scene.name)
                    return True
        return bool(self.progress.world.intervene(self, quiet))

    # For activities: the stack.

    def push(self, activity: Activity) -> None:
        if len(self.progress.stack) >= DEEPEST_STACK:
            raise StoryFault(f"Scenes have called each other {DEEPEST_STACK} deep.")
        self.progress.stack.append(activity)

    def finish(self, result: str = "") -> None:
        """End the top activity, and hand its result to the one beneath."""
        stack = self.progress.stack
        stack.pop()
        if not stack:
            raise StoryFault("This scene has nothing to return to.")
        self.progress.scene = next(a.scene for a in reversed(stack) if isinstance(a, Telling))
        stack[-1].receive(self, result)

    def call(self, scene: str) -> None:
        self.push(Telling(scene=scene, beat=scene))
        self.progress.scene = scene

    def divert(self, scene: str) -> None:
        """Drop everything, and go to a scene."""
        self.progress.stack.clear()
        self.progress.prose = []
        self.call(scene)

    def go(self, beat: Beat) -> str:
        progress = self.progress
        left = progress.scene
        self._triggers[beat.trigger].trigger(progress, self)
        if len(progress.stack) == 1 or not self.scene.can_return:
            del progress.stack[:-1]  # whatever called this is never coming back
            progress.prose = []
            if self._eventful and progress.scene != left:
                progress.world.scene_changes(self)
        return progress.scene

    def enter(self, scene: str) -> None:
        progress = self.progress
        progress.visits[scene] = progress.visits.get(scene, 0) + 1
        progress.last_visit[scene] = progress.turns

    def end(self, name: str, title: str) -> None:
        self.progress.ending = name, title
        self.progress.world.epilogue(self)
        self.progress.stack.clear()
        self.break_news()
        self.emit(Ending(name, title))

    # For activities: telling.

    @property
    def scene(self) -> Scene:
        return self.story.adventure.scenes[self.progress.scene]

    @property
    def scene_text(self) -> str:
        return "\n\n".join(self.progress.prose)

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def tell(self, text: str) -> None:
        if text:
            self.events.append(Text(text))
            prose = self.progress.prose
            prose.append(text)
            if len(prose) > PASSAGES_KEPT:
                del prose[1]  # the first one sets the scene

    def break_news(self) -> None:
        self.events += self.news
        self.news = []

    def announce(self, scene: Scene) -> None:
        if scene.chapter:
            self.emit(Heading(scene.chapter, chapter=True))
        if scene.title:
            self.emit(Heading(scene.title(self), self.time))

    # For activities and effects: belongings.

    @property
    def items(self) -> list[Thing]:
        known = self.story.adventure.items
        return [known[key] for key in self.progress.items if key in known]

    @property
    def clues(self) -> list[Thing]:
        known = self.story.adventure.clues
        return [known[key] for key in self.progress.clues if key in known]

    def gain(self, item: str) -> None:
        if item not in self.progress.items:
            self.progress.items.append(item)
            self.news.append(Note(f"You have: {self.story.adventure.items[item].name}", "good"))

    def lose(self, item: str) -> None:
        if item in self.progress.items:
            self.progress.items.remove(item)
            self.news.append(Note(f"You no longer have: {self.story.adventure.items[item].name}"))

    def learn(self, clue: str) -> None:
        if clue not in self.progress.clues:
            self.progress.clues.append(clue)
            self.news.append(Note(f"Clue: {self.story.adventure.clues[clue].name}", "good"))

    # For activities and effects: time.

    @property
    def _first_minute(self) -> int:
        stated = self.story.adventure.clock
        return clock.DEFAULT_START if stated is None else stated

    @property
    def day(self) -> int:
        return self.progress.now // clock.DAY - self._first_minute // clock.DAY + 1

    @property
    def time(self) -> str:
        """The clock as the player sees it, in a story that has set one."""
        if self.story.adventure.clock is None:
            return ""
        return f"{clock.weekday(self.progress.now)}, {clock.time_of_day(self.progress.now)}"

    def wait(self, minutes: int) -> None:
        if not 0 <= minutes <= LONGEST_WAIT:
            raise StoryFault("A wait must go forwards, and by ten years at most.")
        progress = self.progress
        while minutes:
            step = min(minutes, clock.DAY - progress.now % clock.DAY)
            progress.now += step
            minutes -= step
            progress.world.time_passes(self, step)
            if progress.now % clock.DAY == 0:
                progress.world.day_dawns(self)

    # For activities and effects: chance.

    def dice(self, purpose: str, sides: int) -> Dice:
        return self.cup(self._occasion(purpose), sides)

    def draw(self, purpose: str, count: int) -> int:
        """One of `count` things, numbered from 0."""
        return numbers(self._occasion(purpose), 1)[0] % count

    def shuffled(self, name: str, count: int) -> list[int]:
        """The same order whenever this name is asked for in this game."""
        return sorted(range(count), key=numbers(f"{self.progress.seed}/{name}", count).__getitem__)

    def _occasion(self, purpose: str) -> str:
        progress = self.progress
        name = f"{progress.scene}/{purpose}"
        count = progress.draws[name] = progress.draws.get(name, 0) + 1
        return f"{progress.seed}/{name}/{count}"


def _world_type(story: Story) -> type[World]:
    world: type[World] = story.system.world if story.system else World
    return world


@lru_cache(maxsize=4)
def _decoder(story: Story) -> "msgspec.json.Decoder[Progress[Activity, Any]]":
    activities = (Telling, *(story.system.activities if story.system else ()))
    return msgspec.json.Decoder(Progress[Union[activities], _world_type(story)])  # type: ignore[valid-type,misc]  # noqa: UP007
