"""What the clock does to everyone: Need, healing, Punishment and Contains."""

from rules.sorcerer import damage, need, rebellion, rituals
from rules.sorcerer.demon import Demon
from rules.sorcerer.need import Change
from rules.sorcerer.sheet import Character, Modifier
from runner.engine.events import Note, Role
from runner.engine.game import Game
from runner.systems.sorcerer import pain, wording
from runner.systems.sorcerer.demons import keeping, mind
from runner.systems.sorcerer.demons.voice import need_of
from runner.systems.sorcerer.rituals import outcomes
from runner.systems.sorcerer.state import dice, present, state


class Bulletin(Note):
    """News that tomorrow's makes stale: when days pass at once, only the last is worth reading."""

    topic: tuple[str, str] = ("", "")


def _report(game: Game, about: Character, topic: str, text: str, role: Role) -> None:
    latest = Bulletin(text, role, (about.key, topic))
    fresh = [n for n in game.news if not isinstance(n, Bulletin) or n.topic != latest.topic]
    game.news = [*fresh, latest]


def _line(moment: str, **blanks: object) -> str:
    return wording.stock("days")[moment][0].format(**blanks)


def pass_minutes(game: Game, minutes: int) -> None:
    now = state(game)
    now.hero.minutes_since_fix += minutes
    if now.minutes_to_live is not None:
        now.minutes_to_live -= minutes
    for demon in now.demons.values():
        if demon.contact_minutes:
            demon.contact_minutes = max(demon.contact_minutes - minutes, 0)
            if not demon.contact_minutes:
                game.news.append(Note(_line("contact closes", demon=demon.name)))


def dawn(game: Game) -> None:
    now = state(game)
    now.tries = {}
    pain.rest(game)
    for score in dict.fromkeys(m.score for m in now.hero.modifiers if m.days == 1 and m.dice < 0):
        game.news.append(Note(_line("wears off", score=score.title()), "good"))
    if any(each.reason == "stimulants" for each in now.hero.modifiers):
        now.hero.modifiers.append(Modifier("stamina", -1, "the crash", days=2))  # all of today
        game.news.append(Note(_line("crash"), "bad"))
    for someone in now.everyone():
        someone.end_day()
        if damage.heal_for_a_day(someone) and someone.player:
            moment = "healing" if someone.lasting else "healed"
            _report(game, someone, "wounds", _line(moment, n=someone.lasting), "good")
    for demon in list(now.demons.values()):
        if demon.in_world:
            _hunger(game, demon)
        if demon.in_world:
            _recover(game, demon)
            _test_contain(game, demon)
            _test_binding(game, demon)


def _master_of(game: Game, demon: Demon) -> Character | None:
    """A master in the cast, alive or dead."""
    return state(game).people.get(demon.binding.master) if demon.binding else None


def _is_kept_fed(game: Game, demon: Demon) -> bool:
    if demon.key in state(game).provided_for:
        return True
    if demon.binding:
        master = _master_of(game, demon)
        return master is not None and not master.dead
    # One that can get about finds its own Need, though that does not save it.
    return demon.entry.type not in ("object", "parasite") and not demon.contained


def _hunger(game: Game, demon: Demon) -> None:
    now = state(game)
    in_sight = demon.binding is None and any(each is demon for each in present(game))
    change = need.pass_day(demon, dice(game, f"day {demon.key}"), fed=_is_kept_fed(game, demon))
    if change == "banished":
        now.banished.append(demon.key)
        if in_sight:
            game.news.append(Note(_line("banished", demon=demon.name)))
    elif change and demon.serves(now.hero):
        blanks = {"demon": demon.name, "need": need_of(demon), "power": demon.power}
        role: Role = "good" if change == "recovering" else "bad"
        _report(game, demon, "need", _line(_cause(demon, change), **blanks), role)


def _cause(demon: Demon, change: Change) -> str:
    return "hostless" if change == "wasting" and demon.hostless else change


def _recover(game: Game, demon: Demon) -> None:
    if demon.punished:
        roll = rituals.recover_from_punishment(demon, dice(game, f"punished {demon.key}"))
        if roll.won and demon.serves(state(game).hero):
            told = _line("unpunished", demon=demon.name, power=demon.power)
            _report(game, demon, "punishment", told, "dim")


def _test_contain(game: Game, demon: Demon) -> None:
    for holding in [each for each in state(game).contains if each.holding == demon.key]:
        told = outcomes.challenge(game, holding, demon)
        if demon.contained:
            _report(game, demon, "contain", _line("still contained", demon=demon.name), "dim")
        else:
            game.news += told


def _test_binding(game: Game, demon: Demon) -> None:
    master = _master_of(game, demon)
    if demon.serves(state(game).hero):
        mind.new_day(game, demon)
    elif master and demon.in_need and rebellion.may_break_binding(demon):
        roll = rebellion.break_binding(demon, master, dice(game, f"binding {demon.key}"))
        if roll.won:
            keeping.free(game, demon)
