"""Humanity rolls, as the player sees them."""

from rules.sorcerer import humanity
from rules.sorcerer.contest import Roll
from runner.engine.events import Event, Note
from runner.engine.game import Game
from runner.systems.sorcerer import wording
from runner.systems.sorcerer.demons import mind
from runner.systems.sorcerer.rolls import Rolled
from runner.systems.sorcerer.state import dice, state


def checked(game: Game, roll: Roll) -> list[Event]:
    """What to show for a Humanity check that has been rolled."""
    if roll.won:
        return [Rolled(roll, "Humanity check"), Note("Your Humanity holds.")]
    told = wording.line(game, "rituals", "humanity falls")
    left = state(game).hero.humanity
    return [Rolled(roll, "Humanity check"), Note(f"Humanity falls to {left}. {told}", "bad")]


def unpardonable(game: Game) -> None:
    game.news += checked(game, humanity.check(state(game).hero, dice(game, "humanity")))
    mind.witness(game, "cruelty")


def praiseworthy(game: Game) -> None:
    hero = state(game).hero
    roll = humanity.praiseworthy(hero, dice(game, "humanity"))
    rises = Note(f"Humanity rises to {hero.humanity}.", "good")
    game.news += [
        Rolled(roll, "A decent act"),
        rises if roll.won else Note("Your Humanity is unchanged."),
    ]
    mind.witness(game, "mercy")
