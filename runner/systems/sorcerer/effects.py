"""What an adventure's `do` lines can do to the people and the demons in it."""

from rules.sorcerer import abilities
from rules.sorcerer.damage import Damage, wound
from rules.sorcerer.demon import Demon
from rules.sorcerer.sheet import Character
from runner.engine.events import Note
from runner.engine.game import Game
from runner.story.diagnostics import StoryFault
from runner.systems.sorcerer import casting
from runner.systems.sorcerer.demons import mind
from runner.systems.sorcerer.rituals import outcomes
from runner.systems.sorcerer.rolls import counted
from runner.systems.sorcerer.state import state
from runner.systems.sorcerer.state import weapon as weapon_called

MOST = 365


def _amount(number: int) -> int:
    if not 0 <= number <= MOST:
        raise StoryFault(f"An effect was given {number}, where 0 to {MOST} makes sense.")
    return number


def hurt(game: Game, who: Character, dice: int) -> None:
    if isinstance(who, Demon):
        _hurt_demon(game, who, _amount(dice))
        return
    wound(who, Damage(lasting=_amount(dice)))
    if who.player and dice:
        penalty = counted(who.lasting, "die", "dice")
        game.news.append(Note(f"You are hurt: {penalty} off every roll.", "bad"))


def _hurt_demon(game: Game, demon: Demon, dice: int) -> None:
    now = state(game)
    if not demon.in_world or not dice:
        return
    own = demon.serves(now.hero)
    wound(demon, Damage(lasting=dice))
    if not demon.in_world:
        abilities.end_boost(demon, now.hero)
        outcomes.release(game, demon)
    if demon.outside:
        now.banished.append(demon.key)
    if own:
        fate = "is dead, for good" if demon.dead else f"is hurt (-{demon.lasting})"
        game.news.append(Note(f"{demon.name} {fate}.", "bad"))


def heal(game: Game, who: Character, dice: int) -> None:
    healed = min(_amount(dice), who.lasting)
    who.lasting -= healed
    if who.player and healed:
        game.news.append(Note(f"You recover {counted(healed, 'die', 'dice')}.", "good"))


def kill(game: Game, who: Character) -> None:
    if isinstance(who, Demon):
        _hurt_demon(game, who, 2 * who.toughness + 1)
    else:
        who.dead = True
    mind.witness(game, "death")


def mark(game: Game, who: Character, power: int) -> None:
    who.marked_by = _amount(power)
    if who.player and power:
        game.news.append(
            Note("You are Marked, for any sorcerer to see. /ritual may lift it.", "bad")
        )


def arm(game: Game, weapon: str) -> None:
    now = state(game)
    if weapon != now.weapon:
        game.news.append(Note(f"You fight with: {weapon_called(game, weapon).name}", "good"))
    now.weapon, now.disarmed = weapon, False


def disarm(game: Game) -> None:
    now = state(game)
    if now.weapon != "fists":
        game.news.append(Note(f"You no longer have: {weapon_called(game, now.weapon).name}"))
    now.weapon, now.disarmed = "fists", True


def wear(game: Game, armour: str) -> None:
    worn = state(game).hero.armour = casting.armour(game, armour)
    game.news.append(Note(f"You are wearing: {worn.name}", "good"))


def starve(game: Game, demon: Demon, days: int) -> None:
    demon.days_unfed += _amount(days)


def contact(game: Game, demon: Demon) -> None:
    demon.contacted = True


def arrive(game: Game, demon: Demon) -> None:
    casting.arrive(demon)
    state(game).banished = [key for key in state(game).banished if key != demon.key]


def host(game: Game, demon: Demon, name: str) -> None:
    demon.host, demon.host_will, demon.host_subdued = name, casting.ORDINARY_WILL, 0


def provide_for(game: Game, demon: Demon) -> None:
    if demon.key not in state(game).provided_for:
        state(game).provided_for.append(demon.key)
