"""What the clock does to everyone: Need, healing, Punishment and Contains."""

from rules.sorcerer import damage, need, rebellion, rituals
from rules.sorcerer.demon import Demon
from runner.engine.events import Note
from runner.engine.game import Game
from runner.systems.sorcerer import pain
from runner.systems.sorcerer.demons import mind
from runner.systems.sorcerer.demons.dealing import free
from runner.systems.sorcerer.demons.voice import need_of
from runner.systems.sorcerer.rituals import outcomes
from runner.systems.sorcerer.state import dice, state

_CHANGES = {
    "due": "{name}'s Need has fallen due: {need}.",
    "wasting": "{name} is going without, and is down to Power {power}.",
    "withering": "{name} has no Power left, and is starting to come apart.",
}


def pass_minutes(game: Game, minutes: int) -> None:
    now = state(game)
    now.hero.minutes_since_fix += minutes
    if now.minutes_to_live is not None:
        now.minutes_to_live -= minutes
    for demon in now.demons.values():
        if demon.contact_minutes:
            demon.contact_minutes = max(demon.contact_minutes - minutes, 0)
            if not demon.contact_minutes:
                game.news.append(Note(f"The Contact with {demon.name} has closed."))


def dawn(game: Game) -> None:
    now = state(game)
    now.tries = {}
    pain.rest(game)
    for someone in now.everyone():
        someone.end_day()
        if damage.heal_for_a_day(someone) and someone.player:
            game.news.append(Note("A week has healed one of your lasting penalties.", "good"))
    for demon in list(now.demons.values()):
        if demon.in_world:
            _demons_day(game, demon)


def _demons_day(game: Game, demon: Demon) -> None:
    now = state(game)
    cup, own = dice(game, f"day {demon.key}"), demon.serves(now.hero)
    master = now.people.get(demon.binding.master) if demon.binding else None
    # A demon with a body and no master can find its own Need, though that does not save it.
    forages = (
        not demon.binding and demon.entry.type not in ("object", "parasite") and not demon.contained
    )
    fed = demon.key in now.provided_for or forages or bool(master and not master.dead)
    change = need.pass_day(demon, cup, fed=fed)
    if change == "banished":
        now.banished.append(demon.key)
        return
    if own and change in _CHANGES:
        told = _CHANGES[change].format(name=demon.name, need=need_of(demon), power=demon.power)
        _replace_news(game, demon, Note(told, "bad"))
    if demon.punished:
        rituals.recover_from_punishment(demon, cup)
    for prepared in [each for each in now.contains if each.holding == demon.key]:
        game.news += outcomes.challenge(game, prepared, demon)
    if own:
        mind.new_day(game, demon)
        if not demon.binding:
            free(game, demon)
    elif master and demon.in_need and rebellion.may_break_binding(demon):
        rebellion.break_binding(demon, master, cup)


def _replace_news(game: Game, demon: Demon, note: Note) -> None:
    """When several days pass at once, only the last word on a demon's hunger is worth reading."""
    stale = (f"{demon.name} is going without", f"{demon.name} has no Power", f"{demon.name}'s Need")
    game.news = [n for n in game.news if not (isinstance(n, Note) and n.text.startswith(stale))]
    game.news.append(note)
