"""Shows one of a playtest's games, as its bot played it."""

from collections.abc import Callable, Sequence

from runner.authoring.playtesting.bots import STYLES
from runner.authoring.playtesting.games import FAULTS, Plan
from runner.engine.activity import Keepsake
from runner.engine.events import Event, visible
from runner.engine.game import Game, Stager
from runner.engine.prompt import Command, Pick
from runner.story.diagnostics import Mistake
from runner.story.story import Story


class _Aloud(Game):
    def __init__(self, story: Story, say: Callable[[str], None]) -> None:
        super().__init__(story)
        self._say = say

    def start(
        self, seed: int, roster: Sequence[Keepsake] = (), stage: Stager | None = None
    ) -> list[Event]:
        try:
            return super().start(seed, roster, stage)
        finally:
            self._show_events()

    def send(self, command: Command) -> list[Event]:
        assert self.prompt is not None
        key = command.key if isinstance(command, Pick) else None
        lines = [f"{'>' if o.key == key else ' '} {o.label}" for o in self.prompt.options]
        self._say("\n".join(lines or [self.prompt.question, "> (Enter)"]) + "\n")
        try:
            return super().send(command)
        finally:  # what led up to a fault matters most
            self._show_events()

    def _show_events(self) -> None:
        for shown in visible(self.events):
            if shown.rows:
                self._say(f"{shown.text}\n")


def replay(story: Story, plan: Plan, say: Callable[[str], None]) -> bool:
    """Show the plan's last game, and return whether it met a fault."""
    bot, seeds = STYLES[plan.style](), plan.batches()[-1]
    for seed in seeds if bot.remembers else seeds[-1:]:
        game = _Aloud(story, say) if seed == seeds[-1] else Game(story)
        try:
            bot.play(game, seed, set(), random_hero=plan.random_heroes)
        except FAULTS as fault:
            if seed == seeds[-1]:
                mistake = Mistake("fault", f"In this scene: {fault}")
                say(str(story.diagnose(game.progress.scene, mistake)))
                return True
    return False
