"""What comes of a ritual's roll."""

from collections.abc import Callable

from rules.pool import Pool
from rules.sorcerer import rituals
from rules.sorcerer.book import Score
from rules.sorcerer.contest import Roll
from rules.sorcerer.demon import Demon
from rules.sorcerer.rituals import Contain, Pace, Ritual
from runner.engine.events import Event, Note, Text
from runner.engine.game import Game
from runner.systems.sorcerer import conscience, wording
from runner.systems.sorcerer.demons import mind
from runner.systems.sorcerer.demons.voice import need_of, speak
from runner.systems.sorcerer.rolls import Aside, Rolled, counted
from runner.systems.sorcerer.state import Mind, dice, present, state


def tell(game: Game, moment: str, **blanks: object) -> None:
    game.emit(Text(wording.line(game, "rituals", moment, **blanks)))


def understand(game: Game, demon: Demon) -> None:
    if demon.key not in state(game).understood:
        state(game).understood.append(demon.key)
    tell(game, "wants", demon=demon.name, need=need_of(demon), desire=demon.entry.desire)


def _contact(game: Game, demon: Demon, roll: Roll) -> None:
    rituals.contact(demon, roll)
    tell(
        game,
        "contact" if roll.won else "no contact",
        demon=demon.name,
        about=demon.entry.about or "something",
    )
    if roll.won:
        hours = counted(demon.contact_minutes // 60, "hour", "hours")
        game.emit(
            Note(f"The Contact stays open for {hours}: /demon talks to it. It can be Summoned.")
        )


def _summon(game: Game, demon: Demon, roll: Roll) -> None:
    now = state(game)
    check = rituals.summon(now.hero, demon, roll, dice(game, "humanity"))
    tell(
        game,
        "summon" if check else "no summon",
        demon=demon.name,
        about=demon.entry.about or "something",
    )
    if check:
        game.events += conscience.checked(game, check)
        now.summoned.append(demon.key)
        now.banished = [key for key in now.banished if key != demon.key]
        waiting = (c for c in reversed(now.contains) if c.fits(demon) and not c.holding)
        if prepared := next(waiting, None):
            game.events += challenge(game, prepared, demon)
        if not demon.contained:
            game.emit(
                Note(f"{demon.name} is loose. Bind or Banish it now, in a snap, or it will leave.")
            )


def bind(game: Game, demon: Demon, roll: Roll, score: Score) -> None:
    now = state(game)
    rivals = now.bound
    check = rituals.bind(now.hero, demon, roll, dice(game, "humanity"), score)
    release(game, demon)
    now.minds[demon.key] = Mind()
    if demon.key not in now.understood:
        now.understood.append(demon.key)
    tell(game, "bind", demon=demon.name)
    game.emit(Aside(f"The Binding's strength is {roll.margin:+}."))
    game.emit(
        Note(f"{demon.name} is Bound, and Needs {need_of(demon)}. Only the GM knows how well.")
    )
    game.events += conscience.checked(game, check)
    for rival in rivals:
        mind.remember(game, rival, "given a rival")


def _punish(game: Game, demon: Demon, roll: Roll) -> None:
    rituals.punish(demon, roll)
    if roll.won:
        game.emit(speak(game, demon, "punished"))
    else:
        tell(game, "no punish", demon=demon.name)


def _banish(game: Game, demon: Demon, roll: Roll) -> None:
    tell(game, "banish" if roll.won else "no banish", demon=demon.name)
    if roll.won:
        banish(game, demon)
    else:
        mind.remember(game, demon, "nearly banished")


def banish(game: Game, demon: Demon) -> None:
    release(game, demon)
    demon.send_outside()
    state(game).banished.append(demon.key)


def contain(game: Game, pool: Pool, meant_for: str | None, pace: Pace) -> bool:
    """Prepare a Contain. Return whether it stands: one for a demon at hand is tested at once."""
    now = state(game)
    rolls = [] if pace == "snap" else rituals.concentrate(now.hero, dice(game, "contain"))
    tell(game, "contain")
    game.events += [Rolled(roll, brief=True) for roll in rolls]
    prepared = Contain(pool.plus(max(len(rolls) - 1, 0), "concentration"), meant_for)
    now.contains.append(prepared)
    for demon in present(game):
        if isinstance(demon, Demon) and demon.key == meant_for and not demon.contained:
            game.events += challenge(game, prepared, demon)
            mind.remember(game, demon, "contained")
            return demon.contained
    dice_in_it = counted(prepared.pool.size, "die", "dice")
    game.emit(Note(f"The Contain has {dice_in_it}. They are rolled when a demon tests it."))
    return True


def challenge(game: Game, prepared: Contain, demon: Demon) -> list[Event]:
    roll = rituals.challenge(prepared, demon, dice(game, f"challenge {demon.key}"))
    if not roll.won:
        state(game).contains.remove(prepared)
    told = wording.line(game, "rituals", "holds" if roll.won else "breaks", demon=demon.name)
    return [Rolled(roll, f"{demon.name} tests the Contain"), Text(told)]


def release(game: Game, demon: Demon) -> None:
    """Rub out the Contain that holds a demon, if one does."""
    now = state(game)
    now.contains = [each for each in now.contains if each.holding != demon.key]
    demon.contained = False


AFTER: dict[Ritual, Callable[[Game, Demon, Roll], None]] = {
    "contact": _contact,
    "summon": _summon,
    "punish": _punish,
    "banish": _banish,
}
