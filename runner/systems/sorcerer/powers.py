"""The hero's demons' abilities in play: where they are offered, and what using one does."""

from collections.abc import Iterator

from rules.pool import Pool
from rules.sorcerer import abilities, book, need
from rules.sorcerer.book import AbilityName
from rules.sorcerer.contest import Roll
from rules.sorcerer.demon import Demon
from rules.sorcerer.sheet import Character
from runner.engine.events import Note, Text
from runner.engine.game import Game
from runner.systems.sorcerer import approaches, wording
from runner.systems.sorcerer.approaches import Approach
from runner.systems.sorcerer.declaring import Declared, Move, repeated
from runner.systems.sorcerer.demons import mind
from runner.systems.sorcerer.header import setting
from runner.systems.sorcerer.rolls import Rolled
from runner.systems.sorcerer.state import demon_called, dice, state

MOST_OFFERED = 4  # unasked, at one contest
WITH = " with "  # joins an approach's key to a demon and its ability


def at_hand(game: Game) -> list[Demon]:
    """The hero's demons that can be called on here."""
    now = state(game)
    if "demons" in setting(game).forbid or now.hero.held == 2:
        return []
    return [d for d in now.bound if d.key not in now.refusing and not d.contained]


def obstacle(game: Game, demon: Demon, name: AbilityName, *, distant: bool = False) -> str | None:
    here = setting(game)
    if demon.hostless and name != "hop":
        return f"{demon.name} can do nothing without a host."
    if name == "shadow" and here.outdoors:
        return "Shadow needs an enclosed space."
    if name == "boost" and demon.boosting:
        return f"{demon.name} is already Boosting you."
    return abilities.obstacle(demon, name, distant=distant, watched=here.public)


def label(demon: Demon, name: AbilityName, target: Character | None) -> str:
    words = wording.stock("abilities")[f"{name} label"][0]
    return words.format(demon=demon.name, t=target.name if target else "them")


def examples(demon: Demon, name: AbilityName) -> tuple[str, ...]:
    return tuple(e.format(demon=demon.name) for e in wording.stock("abilities")[f"{name} examples"])


def direct(
    game: Game,
    key: str,
    demon: Demon,
    name: AbilityName,
    target: Character | None,
    otherwise: Pool | None = None,
    tags: tuple[str, ...] = (),
) -> Move | None:
    """A move in which the ability does the rolling, if it has anything to roll against."""
    rule = abilities.rule_for(demon, name)
    theirs = abilities.SWARM if name == "command" else otherwise
    if rule.against:
        theirs = approaches.resisting(target, rule.against) if target else None
    if theirs is None or target is demon or (isinstance(target, Demon) and _for_people(name)):
        return None
    ours = abilities.ability_pool(demon, name, state(game).hero, ("command", *tags))
    words = label(demon, name, target)
    return Move(key, words, ours, theirs, examples(demon, name), mind.outlook(game, demon))


def aids(name: AbilityName) -> bool:
    return book.abilities()[name].aids


def _for_people(name: AbilityName) -> bool:
    return name in ("hop", "mark", "taint")


def moves_for(
    game: Game,
    task: str,
    offered: dict[str, Approach],
    tags: tuple[str, ...],
    opponent: Character | None,
) -> list[Move]:
    """An author's approaches, and then each ability whose tags fit one of them."""
    own: list[Move] = []
    helped: dict[tuple[str, str], Move] = {}
    demons = at_hand(game)
    for key, approach in offered.items():
        if approach.condition and not approach.condition(game):
            continue
        all_tags = approach.tags + tags
        plain = Move(key, approach.label(game), examples=approach.examples)
        if approach.roll and approaches.foregone(approach) is None:
            ours, plain.theirs = approaches.pools(game, approach.roll, all_tags, opponent)
            plain.ours = repeated(
                game, approaches.with_bonuses(game, ours, approach), f"{task}/{key}"
            )
        if not approach.ability:
            own.append(plain)
        for demon, name in _fitting(game, demons, approach, all_tags):
            if (move := _helped(game, plain, demon, name, opponent, all_tags)) is None:
                continue
            if approach.ability:
                assert move.ours is not None
                move.ours = approaches.with_bonuses(game, move.ours, approach)
                move.label, move.examples = plain.label, plain.examples or move.examples
                own.append(move)
                break
            helped.setdefault((demon.key, name), move)
    scripted = {approach.ability for approach in offered.values()}
    return own + [m for (_, name), m in helped.items() if name not in scripted][:MOST_OFFERED]


def _fitting(
    game: Game, demons: list[Demon], approach: Approach, tags: tuple[str, ...]
) -> Iterator[tuple[Demon, AbilityName]]:
    score = approach.roll and approach.roll.score
    for demon in demons:
        for name in demon.entry.abilities:
            if approach.ability:
                fits = name == approach.ability
            elif name == "boost":
                fits = score == demon.ability(name).score
            else:
                fits = (name, score) == ("cover", "cover") or any(
                    t in tags for t in demon.tags_of(name)
                )
            if fits and not obstacle(game, demon, name, distant="distant" in tags):
                yield demon, name


def _helped(
    game: Game,
    plain: Move,
    demon: Demon,
    name: AbilityName,
    opponent: Character | None,
    tags: tuple[str, ...],
) -> Move | None:
    key, rule = f"{plain.key}{WITH}{demon.key}{WITH}{name}", book.abilities()[name]
    if opponent is demon:
        return None
    if not rule.aids or plain.ours is None:
        fallback = opponent.pool("will") if opponent else Pool.of(demon.entry.power, "difficulty")
        attacked = ("attacked",) if "attacked" in tags else ()
        return direct(game, key, demon, name, opponent, plain.theirs or fallback, attacked)
    help_from = f"{demon.name}'s {rule.name}"
    ours = plain.ours.plus(abilities.aid(demon, name, state(game).hero), help_from)
    words = f"{plain.label}, with {help_from}"
    return Move(key, words, ours, plain.theirs, examples(demon, name), mind.outlook(game, demon))


def parse(game: Game, key: str) -> tuple[str, tuple[Demon, AbilityName] | None]:
    """The approach in a move's key, and the demon and the ability if there are any."""
    approach, *rest = key.rsplit(WITH, 2)
    name = next((name for name in book.abilities() if rest[1:] == [name]), None)
    return (approach, (demon_called(game, rest[0]), name)) if name else (key, None)


def call_on(game: Game, demon: Demon, name: AbilityName, declared: Declared) -> bool:
    """Ask one of the hero's demons for an ability. Return whether it comes."""
    if not mind.obeys(game, demon, declared.bonuses):
        return False
    if not musters(game, demon):
        state(game).refusing.append(demon.key)
        return False
    exert(game, demon, name)
    return True


def musters(game: Game, demon: Demon) -> bool:
    if not need.is_spent(demon):
        return True
    roll = need.muster(demon, demon.stamina, dice(game, "muster"))
    game.emit(Rolled(roll, f"{demon.name} is starving", brief=True))
    if not roll.won:
        game.emit(Note(f"{demon.name} is too starved to stir."))
    return roll.won


def exert(game: Game, demon: Demon, name: AbilityName) -> None:
    hero, strained = state(game).hero, demon.fatigue > 0
    master = hero if demon.serves(hero) else None
    if name == "boost" and master:  # before it tires, so that the dice are those on offer
        abilities.boost(demon, master)
    elif name == "spawn":
        abilities.spawn(demon, max(abilities.aid(demon, name, hero) - demon.spawn, 0))
    abilities.tire(demon, name)
    demon.big |= name == "big"
    demon.shifted |= name == "shapeshift"
    if master and not book.abilities()[name].standing:
        mind.was_used(game, demon, strained=strained)


def narrate(game: Game, demon: Demon, name: AbilityName, target: Character | None) -> None:
    """Say that an ability has worked."""
    kilograms, hours = abilities.warp_limits(demon)
    blanks = {"t": "them", "ts": "their"} | wording.parts(demon, target)
    told = wording.line(
        game,
        "abilities",
        f"{name} works",
        demon=demon.name,
        kilograms=kilograms,
        hours=hours,
        **blanks,
    )
    game.emit(Text(told, "demon"))


def take_effect(
    game: Game, demon: Demon, name: AbilityName, target: Character | None, roll: Roll
) -> None:
    if roll.won:
        narrate(game, demon, name, target)
        if target:
            abilities.afflict(demon, name, target, roll.victories)
