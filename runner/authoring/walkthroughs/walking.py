"""Plays a walkthrough, and says where the adventure first departs from it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from textwrap import shorten

from rules.dice import RuleError
from runner.authoring.walkthroughs.dice import ForcedDice
from runner.authoring.walkthroughs.reading import Claim, Step, Walkthrough, read
from runner.engine.events import Event, Uttered, visible
from runner.engine.game import Game
from runner.engine.prompt import Command, Invoke, Look, Option, Pick, Prompt, Refusal, Say
from runner.judge.judge import Judge
from runner.story.diagnostics import AdventureError, Mistake, StoryFault
from runner.story.files import Files
from runner.story.reader import At
from runner.story.story import Story
from runner.table.asking import command_for

MOST_ENTERS = 100  # in a row; more is a question that keeps coming back
_STRAIGHT = str.maketrans("‘’“”", "''\"\"")


def play(story: Story, path: Path) -> Game:
    """The game as the walkthrough leaves it. Any failure is an AdventureError."""
    files = Files(path)
    return _Walker(story, files).walk(read(files, story.vocabulary))


def option_for(words: str, options: Sequence[Option]) -> Option | None:
    """The option with these words or this number, or else the only one that contains them."""
    wanted = _plain(words).rstrip(".!")
    for fitting in (
        [option for option in options if option.label == words],
        [option for option in options if _plain(option.label).rstrip(".!") == wanted],
        [option for number, option in enumerate(options, 1) if str(number) == words],
        [option for option in options if wanted in _plain(option.label)],
    ):
        if fitting:
            return fitting[0] if len(fitting) == 1 else None
    return None


class _Walker:
    def __init__(self, story: Story, files: Files) -> None:
        self.game, self.files = Game(story), files
        self.judge = Judge()  # by words alone, so that every machine rules alike
        self.said: list[str] = []
        self.events: list[Event] = []  # since the last move began

    def walk(self, walkthrough: Walkthrough) -> Game:
        steps = walkthrough.moves
        with self._at(((), "moves")):
            self.events = list(self.game.start(walkthrough.seed, walkthrough.characters))
            self._carry_on(steps)
        for done, step in enumerate(steps, 1):
            if step.moves:
                self._move(step, steps[done:])
            self._check_text(step)
            self._check_state(step.state, step.at)
        if walkthrough.ending:
            with self._at(((), "ending")):
                self._check_ending(walkthrough.ending)
        self._check_state(walkthrough.state, ())
        return self.game

    @contextmanager
    def _at(self, at: At) -> Iterator[None]:
        """Give whatever goes wrong its place in the walkthrough."""
        try:
            yield
            return
        except Mistake as found:
            mistake = found
            at = (at, "dice") if found.code == "wrong-dice" else at
        except (Refusal, RuleError) as refusal:
            mistake = Mistake("refused", f"The game refuses this: {refusal}")
        except StoryFault as fault:
            place = self.game.story.diagnose(self.game.progress.scene, Mistake("fault", ""))
            message = f"The adventure has a fault here: {fault}"
            mistake = Mistake("fault", message, f"See the scene at {place.file}:{place.line}.")
        raise AdventureError([self.files.diagnostic(at, mistake)])

    def _move(self, step: Step, later: Sequence[Step]) -> None:
        self.game.cup = dice = ForcedDice(step.dice)
        self.events = []
        with self._at(step.at):
            self._send(self._command(step))
            self._carry_on(later)
            dice.require_all_used()

    def _send(self, command: Command) -> None:
        events = self.game.send(command)
        self.events += events
        self.said += [event.words for event in events if isinstance(event, Uttered)]

    def _carry_on(self, later: Sequence[Step]) -> None:
        """Press Enter at each prompt without options, unless the next move could answer it."""
        following = next((step for step in later if step.moves), None)
        if following and (not following.pick or following.pick.startswith("/")):
            return
        for _ in range(MOST_ENTERS):
            if self.game.prompt is None or self.game.prompt.options:
                return
            self._send(Say())

    def _command(self, step: Step) -> Command:
        game, prompt = self.game, self.game.prompt
        if prompt is None:
            message = f"The story is over before this move. {self._where()}"
            raise Mistake("wrong-move", message, "Remove the moves from here on.")
        if step.ruling:
            return Say(step.say, step.ruling)
        if not step.pick:
            return command_for(step.say, game, self.judge, self.said)
        if step.pick.startswith("/") and all(o.label != step.pick for o in prompt.options):
            name, _, argument = step.pick[1:].partition(" ")
            return Look(argument) if name == "look" else Invoke(name, argument)
        if option := option_for(step.pick, prompt.options):
            return Pick(option.key)
        message = f"In {game.progress.scene}, no one option fits '{step.pick}'."
        raise Mistake("wrong-move", message, _offered(prompt))

    def _check_text(self, step: Step) -> None:
        if not step.see and not step.not_see:
            return
        parts, prompt = [shown.text for shown in visible(self.events)], self.game.prompt
        if prompt:
            parts += [shown.text for shown in visible([prompt.panel] if prompt.panel else [])]
            parts += [*(option.label for option in prompt.options), prompt.question]
        text = " ".join(parts)
        for key, expected in (("see", step.see), ("not_see", step.not_see)):
            for index, words in enumerate(expected):
                if (_plain(words) in _plain(text)) != (key == "see"):
                    verb = "did not say" if key == "see" else "said"
                    message = f"The game {verb} '{words}'."
                    fix = f"Compare what it said: {shorten(text, 400, placeholder='...')}"
                    with self._at(((step.at, key), index)):
                        raise Mistake("wrong-text", message, fix)

    def _check_state(self, claims: Sequence[Claim], at: At) -> None:
        for index, claim in enumerate(claims):
            with self._at(((at, "state"), index)):
                if not claim.holds(self.game):
                    held = [
                        f"{name} is {_shown(get(self.game))}" for name, get in claim.names.items()
                    ]
                    found = f": {', '.join(held)}" * bool(held)
                    raise Mistake("wrong-state", f"'{claim.written}' is not true here{found}.")

    def _check_ending(self, wanted: str) -> None:
        if _plain(wanted) not in map(_plain, self.game.progress.ending or ()):
            message = f"The story did not end at '{wanted}'. {self._where()}"
            prompt = self.game.prompt
            raise Mistake("wrong-ending", message, _offered(prompt) if prompt else "")

    def _where(self) -> str:
        progress = self.game.progress
        if progress.ending:
            return "It ended in {}, with '{}'.".format(*progress.ending)
        return f"It is still going, in {progress.scene}."


def _plain(text: str) -> str:
    return " ".join(text.translate(_STRAIGHT).casefold().split())


def _shown(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else repr(value)


def _offered(prompt: Prompt) -> str:
    if not prompt.options:
        return f"Answer with 'say:' or 'enter: true'. The game asks: {prompt.question}"
    listed = (f"\n      {number}. {each.label}" for number, each in enumerate(prompt.options, 1))
    return f"Choose from:{''.join(listed)}"
