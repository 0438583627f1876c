"""What comes of a ritual's roll."""

from collections.abc import Callable

from rules.pool import Pool
from rules.sorcerer import abilities, rituals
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
from runner.systems.sorcerer.state import dice, present, state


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
        spring(game, demon)
        if not demon.contained:
            game.emit(_loose(demon))


def _loose(demon: Demon) -> Note:
    return Note(
        f"{demon.name} is loose, and will not stay. /ritual can Bind or Banish it in a snap."
    )


def is_loose(game: Game, demon: Demon) -> bool:
    return demon.key in state(game).summoned and not demon.contained and not demon.binding


def bind(game: Game, demon: Demon, roll: Roll, score: Score) -> None:
    now = state(game)
    rivals = now.bound
    check = rituals.bind(now.hero, demon, roll, dice(game, "humanity"), score)
    release(game, demon)
    if demon.key not in now.understood:
        now.understood.append(demon.key)
    tell(game, "bind", demon=demon.name)
    game.emit(Aside(f"The Binding's strength is {roll.margin:+}."))
    game.emit(
        Note(f"{demon.name} is Bound; only the GM knows how well. Its Need: {need_of(demon)}.")
    )
    if demon.hostless:
        game.emit(
            Note(f"{demon.name} has no host, and will waste without one. /demon can find one.")
        )
    game.events += conscience.checked(game, check)
    for rival in rivals:
        mind.remember(game, rival, "given_a_rival")


def _punish(game: Game, demon: Demon, roll: Roll) -> None:
    rituals.punish(demon, roll)
    if roll.won:
        game.emit(speak(game, demon, "punished"))
        mind.remember(game, demon, "punished")
        if not roll.secret:  # the Power lost is the margin
            note_power(game, demon)
    else:
        tell(game, "no punish", demon=demon.name)


def note_power(game: Game, demon: Demon) -> None:
    game.emit(Note(f"{demon.name} is down to Power {demon.power}."))


def _banish(game: Game, demon: Demon, roll: Roll) -> None:
    tell(game, "banish" if roll.won else "no banish", demon=demon.name)
    if roll.won:
        banish(game, demon)
    else:
        mind.remember(game, demon, "nearly_banished")


def banish(game: Game, demon: Demon) -> None:
    now = state(game)
    if not demon.in_world:
        return
    if demon.serves(now.hero):
        abilities.end_boost(demon, now.hero)
        game.news.append(Note(f"{demon.name} is Outside, and no longer Bound to you.", "bad"))
    release(game, demon)
    demon.send_outside()
    now.banished.append(demon.key)


def contain(game: Game, pool: Pool, meant_for: str | None, pace: Pace) -> bool:
    """Prepare a Contain. Return whether it stands: a demon that it catches tests it at once."""
    now = state(game)
    rolls = [] if pace == "snap" else rituals.concentrate(now.hero, dice(game, "contain"))
    tell(game, "contain" if rolls else "snap contain")
    if rolls:
        game.emit(Note("Lore against your own Stamina, until you fail. Each success adds a die."))
        game.events += [Rolled(roll, brief=True) for roll in rolls]
    prepared = rituals.draw_contain(pool, rolls, meant_for)
    now.contains.append(prepared)
    for demon in present(game):
        if isinstance(demon, Demon) and _catches(game, prepared, demon):
            game.events += challenge(game, prepared, demon)
            mind.remember(game, demon, "contained")
            return demon.contained
    dice_in_it = counted(prepared.pool.size, "die", "dice")
    game.emit(Note(f"The Contain has {dice_in_it}. They are rolled when a demon tests it."))
    return True


def _catches(game: Game, prepared: Contain, demon: Demon) -> bool:
    """The hero's own demons are caught only by a Contain that names them."""
    if prepared.holding or demon.contained or not prepared.fits(demon):
        return False
    return prepared.meant_for == demon.key or not demon.serves(state(game).hero)


def waiting_for(game: Game, demon: Demon) -> Contain | None:
    """The newest of the empty Contains that would catch this demon."""
    return next((c for c in reversed(state(game).contains) if _catches(game, c, demon)), None)


def spring(game: Game, demon: Demon) -> None:
    if prepared := waiting_for(game, demon):
        game.events += challenge(game, prepared, demon)


def challenge(game: Game, prepared: Contain, demon: Demon) -> list[Event]:
    now, was_held = state(game), demon.contained
    roll = rituals.challenge(prepared, demon, dice(game, f"challenge {demon.key}"), now.hero)
    words = wording.line(game, "rituals", "holds" if roll.won else "breaks", demon=demon.name)
    told: list[Event] = [Rolled(roll, f"{demon.name} tests the Contain"), Text(words)]
    if not roll.won:
        now.contains = [each for each in now.contains if each is not prepared]
        if was_held and not demon.binding:
            now.summoned.append(demon.key)
            told.append(_loose(demon))
    return told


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
