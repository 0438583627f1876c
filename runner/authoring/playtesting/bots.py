"""The players of a playtest. They see what a player sees, and choose among the options."""

from collections import Counter
from collections.abc import Callable
from random import Random

from runner.engine.game import Game
from runner.engine.prompt import Option, Pick, Prompt, Say
from runner.story.diagnostics import StoryFault

MOST_CHOICES = 5000  # in one game; a bot that needs more is going round in circles
WHIMS = 0.1  # the share of choices made at random, or a habit could hold a bot in a loop


class Bot:
    """Chooses at random. Each other style narrows the options first."""

    remembers = False  # its earlier games bear on this one
    shortlist: Callable[[Game, Prompt], list[Option]] | None = None

    def play(self, game: Game, seed: int, taken: set[str], *, random_hero: bool) -> int:
        """Play one game, add the options' keys to `taken`, and count the commands."""
        game.start(seed)
        if hero := random_hero and game.progress.world.random_hero():
            game.send(hero)
        draw, shortlist, send = Random(seed).random, self.shortlist, game.send
        for count in range(bool(hero), MOST_CHOICES):
            prompt = game.prompt
            if prompt is None:
                return count
            if options := prompt.options:
                if shortlist and draw() >= WHIMS:
                    options = shortlist(game, prompt)
                key = options[int(draw() * len(options))].key
                if prompt.kind == "choice":
                    taken.add(key)
                send(Pick(key))
            else:
                send(Say())
        raise StoryFault(f"No ending came in {MOST_CHOICES:,} choices.")


class Exploring(Bot):
    """Takes what it has tried least, in this game and in those before it."""

    remembers = True

    def __init__(self) -> None:
        self._tried = Counter[tuple[str, str]]()
        self.shortlist = self._least_tried

    def _least_tried(self, game: Game, prompt: Prompt) -> list[Option]:
        scene, tried = game.progress.scene, self._tried
        rarest = _best(prompt.options, lambda option: -tried[scene, option.key])
        # Taking turns in a fixed order would keep two menus in step, and miss their mixtures.
        option = Random(f"{game.progress.seed}/{game.progress.turns}").choice(rarest)
        tried[scene, option.key] += 1
        return [option]


class Skilled(Bot):
    """Does what the game's rules call prudent, and takes the best odds shown."""

    def __init__(self) -> None:
        self.shortlist = lambda game, prompt: _best(_by_prudence(game, prompt, 1), _chance)


class Careless(Bot):
    """Does what the game's rules call imprudent, and ignores the odds."""

    def __init__(self) -> None:
        self.shortlist = lambda game, prompt: _by_prudence(game, prompt, -1)


STYLES: dict[str, type[Bot]] = {
    "random": Bot,
    "exploring": Exploring,
    "skilled": Skilled,
    "careless": Careless,
}


def _best(options: list[Option], worth: Callable[[Option], float]) -> list[Option]:
    worths = [worth(option) for option in options]
    most = max(worths)
    return [option for option, each in zip(options, worths, strict=True) if each == most]


def _by_prudence(game: Game, prompt: Prompt, sign: int) -> list[Option]:
    world = game.progress.world
    return _best(prompt.options, lambda option: sign * world.prudence(prompt, option.key))


def _chance(option: Option) -> float:
    """An option that shows no odds counts as an even chance."""
    stakes = option.stakes.veiled() if option.stakes else None
    chance: float | None = stakes.fields().get("chance") if stakes else None
    return 0.5 if chance is None else chance
