"""What demons do to a roll that the player has already settled on."""

from rules.pool import Entry, Pool
from rules.sorcerer.demon import Demon
from runner.engine.game import Game
from runner.systems.sorcerer.demons import mind
from runner.systems.sorcerer.demons.nature import Moment
from runner.systems.sorcerer.demons.voice import speak
from runner.systems.sorcerer.rolls import Aside
from runner.systems.sorcerer.state import demon_called, in_a_fight, state


def at_the_roll(game: Game, ours: Pool, theirs: Pool | None, ordered: str) -> tuple[Entry, ...]:
    """Spend the favours, and let a vengeful demon strike. `ordered` is the one in the move."""
    now, turned = state(game), []
    for favour in now.favours:
        if favour.false:
            turned.append(
                _strike(game, demon_called(game, favour.demon), "betrays", 2 * favour.dice)
            )
    now.favours = []
    desperate = (
        in_a_fight(game)
        or now.hero.lasting > 0
        or (theirs is not None and ours.size <= theirs.size)
    )
    for demon in now.bound:
        opinion = now.mind(demon)
        if opinion.stage != "vengeful" or demon.contained or turned:
            continue
        dice = max(demon.power // 2, 1)
        if demon.key == ordered and game.draw("letter", 2):
            turned.append(_strike(game, demon, "letter", dice))
        elif desperate and opinion.did.get("betrays") != game.day:
            turned.append(_strike(game, demon, "betrays", dice + 1))
    return tuple(turned)


def _strike(game: Game, demon: Demon, how: Moment, dice: int) -> Entry:
    state(game).mind(demon).did[how] = game.day
    game.emit(speak(game, demon, how))
    game.emit(Aside(f"{demon.name} is vengeful: {mind.reasons(game, demon)}."))
    reason = f"{demon.name} obeys to the letter" if how == "letter" else f"{demon.name} betrays you"
    return Entry(-dice, reason)
