"""What an adventure's `do` lines can do to the people and the demons in it."""

from rules.sorcerer.damage import Damage, wound
from rules.sorcerer.demon import Demon
from rules.sorcerer.sheet import Character
from runner.engine.events import Note
from runner.engine.game import Game
from runner.story.diagnostics import StoryFault
from runner.systems.sorcerer import casting
from runner.systems.sorcerer.rolls import counted
from runner.systems.sorcerer.state import state

MOST = 365


def _amount(number: int) -> int:
    if not 0 <= number <= MOST:
        raise StoryFault(f"An effect was given {number}, where 0 to {MOST} makes sense.")
    return number


def hurt(game: Game, who: Character, dice: int) -> None:
    wound(who, Damage(lasting=_amount(dice)))
    if who.player and dice:
        game.news.append(
            Note(f"You are hurt: {counted(who.lasting, 'die', 'dice')} off every roll.", "bad")
        )


def heal(game: Game, who: Character, dice: int) -> None:
    healed = min(_amount(dice), who.lasting)
    who.lasting -= healed
    if who.player and healed:
        game.news.append(Note(f"You recover {counted(healed, 'die', 'dice')}.", "good"))


def kill(game: Game, who: Character) -> None:
    if isinstance(who, Demon):
        wound(who, Damage(lasting=2 * who.toughness + 1))
    else:
        who.dead = True


def mark(game: Game, who: Character, power: int) -> None:
    who.marked_by = _amount(power)


def arm(game: Game, weapon: str) -> None:
    state(game).weapon, state(game).disarmed = weapon, False


def disarm(game: Game) -> None:
    state(game).weapon, state(game).disarmed = "fists", True


def wear(game: Game, armour: str) -> None:
    state(game).hero.armour = casting.armour(game, armour)


def starve(game: Game, demon: Demon, days: int) -> None:
    demon.days_unfed += _amount(days)


def contact(game: Game, demon: Demon) -> None:
    demon.contacted = True


def arrive(game: Game, demon: Demon) -> None:
    casting.arrive(demon)
    state(game).banished = [key for key in state(game).banished if key != demon.key]


def host(game: Game, demon: Demon, name: str) -> None:
    demon.host, demon.host_subdued = name, 0


def provide_for(game: Game, demon: Demon) -> None:
    if demon.key not in state(game).provided_for:
        state(game).provided_for.append(demon.key)
