"""The hero's demons' abilities in play: where they are offered, and what using one does."""

from collections.abc import Iterator

from rules.pool import Pool
from rules.sorcerer import abilities, book, need
from rules.sorcerer.book import AbilityName
from rules.sorcerer.combat import against_held
from rules.sorcerer.contest import Roll
from rules.sorcerer.demon import Demon
from rules.sorcerer.sheet import Character
from runner.engine.events import Note, Text
from runner.engine.game import Game
from runner.systems.sorcerer import approaches, wording
from runner.systems.sorcerer.approaches import Approach
from runner.systems.sorcerer.demons import mind
from runner.systems.sorcerer.header import setting
from runner.systems.sorcerer.moves import Declared, Move, repeated
from runner.systems.sorcerer.rolls import Rolled
from runner.systems.sorcerer.state import dice, state

MOST_OFFERED = 4  # unasked, at one contest


class Attempt(Move, kw_only=True):
    """A move, with the author's approach and the demon's ability that it stands for."""

    approach: str = ""
    ability: AbilityName | None = None
    target: Character | None = None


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


def works_on(name: AbilityName, target: Character) -> bool:
    """A demon has no Humanity to Mark or Taint, and no room for another."""
    return not isinstance(target, Demon) or name not in ("hop", "mark", "taint")


def is_done_already(demon: Demon, name: AbilityName, target: Character | None) -> bool:
    """Whether using it again would change nothing."""
    match name:
        case "big":
            return demon.big
        case "spawn":
            return demon.power <= 1
        case "hold":
            return target is not None and target.held > 1
        case "mark":
            return target is not None and target.marked_by > 0
    return False


def _moment(name: AbilityName, part: str, target: Character | None) -> str:
    """An ability that may or may not have a target has lines for both."""
    alone = f"{name} {part} alone"
    return alone if target is None and alone in wording.stock("abilities") else f"{name} {part}"


def label(demon: Demon, name: AbilityName, target: Character | None) -> str:
    if target and name == "shapeshift" and demon.ability(name).contested:
        return f"Take the shape of {target.name}, through {demon.name}"
    words = wording.stock("abilities")[_moment(name, "label", target)][0]
    return words.format(demon=demon.name, t=target.name if target else "")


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
) -> Attempt | None:
    """A move in which the ability does the rolling, if it has anything to roll against."""
    rule = abilities.rule_for(demon, name)
    theirs = abilities.SWARM if name == "command" else otherwise
    if rule.against:
        theirs = approaches.resisting(target, rule.against) if target else None
    if theirs is None or (target and (target.key == demon.key or not works_on(name, target))):
        return None
    ours = abilities.ability_pool(demon, name, state(game).hero, ("command", *tags))
    if name == "psychic_force" and target:
        ours = against_held(ours, target)
    words, remark = label(demon, name, target), mind.outlook(game, demon)
    move = Attempt(key, words, ours, theirs, examples(demon, name), remark, demon=demon.key)
    move.ability, move.target = name, target
    return move


def aids(name: AbilityName) -> bool:
    return book.abilities()[name].aids


def moves_for(
    game: Game,
    task: str,
    offered: dict[str, Approach],
    tags: tuple[str, ...],
    opponent: Character | None,
) -> list[Attempt]:
    """An author's approaches, and then each ability whose tags fit one of them."""
    written: list[Attempt] = []
    unasked: dict[tuple[str, AbilityName], Attempt] = {}
    demons = at_hand(game)
    scripted = {approach.ability for approach in offered.values()}
    for key, approach in offered.items():
        if approach.condition and not approach.condition(game):
            continue
        all_tags = approach.tags + tags
        plain = Attempt(key, approach.label(game), examples=approach.examples, approach=key)
        plain.tags = all_tags
        if approach.roll and approaches.foregone(approach) is None:
            ours, plain.theirs = approaches.pools(game, approach.roll, all_tags, opponent)
            ours = approaches.with_bonuses(game, ours, approach)
            plain.ours = repeated(game, ours, f"{task}/{key}")
        if not approach.ability:
            written.append(plain)
        for demon, name in _fitting(game, demons, approach, all_tags):
            if move := _helped(game, plain, demon, name, opponent, all_tags):
                if approach.ability:
                    written.append(_as_written(game, move, plain, approach))
                    break
                if name not in scripted:
                    unasked.setdefault((demon.key, name), move)
    return written + list(unasked.values())[:MOST_OFFERED]


def _as_written(game: Game, move: Attempt, plain: Attempt, approach: Approach) -> Attempt:
    """An ability that the author asked for by name has their words and their bonuses."""
    assert move.ours and move.ability
    if not (aids(move.ability) and plain.ours):  # the hero's own pool has them already
        move.ours = approaches.with_bonuses(game, move.ours, approach)
    move.key, move.label = plain.key, plain.label
    move.examples = plain.examples or move.examples
    return move


def _fitting(
    game: Game, demons: list[Demon], approach: Approach, tags: tuple[str, ...]
) -> Iterator[tuple[Demon, AbilityName]]:
    if not approach.ability and approaches.foregone(approach):
        return  # nobody needs a demon for what is routine
    for demon in demons:
        for name in demon.entry.abilities:
            fits = _fits(demon, name, approach, tags)
            if fits and not obstacle(game, demon, name, distant="distant" in tags):
                yield demon, name


def _fits(demon: Demon, name: AbilityName, approach: Approach, tags: tuple[str, ...]) -> bool:
    if approach.ability:
        return name == approach.ability
    score = approach.roll.score if approach.roll else None
    if name == "boost":
        return score == demon.ability(name).score and approaches.foregone(approach) is None
    return name == score == "cover" or any(tag in tags for tag in demon.tags_of(name))


def _helped(
    game: Game,
    plain: Attempt,
    demon: Demon,
    name: AbilityName,
    opponent: Character | None,
    tags: tuple[str, ...],
) -> Attempt | None:
    key, rule = f"{plain.key} with {demon.key} with {name}", book.abilities()[name]
    if opponent and opponent.key == demon.key:
        return None
    if not rule.aids or plain.ours is None:
        fallback = opponent.pool("will") if opponent else Pool.of(demon.entry.power, "difficulty")
        attacked = ("attacked",) if "attacked" in tags else ()
        move = direct(game, key, demon, name, opponent, plain.theirs or fallback, attacked)
    elif extra := abilities.aid(demon, name, state(game).hero):
        help_from = f"{demon.name}'s {rule.name}"
        words, ours = f"{plain.label}, with {help_from}", plain.ours.plus(extra, help_from)
        move = Attempt(key, words, ours, plain.theirs, examples(demon, name))
        move.remark, move.demon, move.ability = mind.outlook(game, demon), demon.key, name
    else:
        return None
    if move:
        move.approach, move.tags = plain.approach, plain.tags
    return move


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
    game.emit(Note(f"{demon.name} is starving, and has only Will left to go on."))
    game.emit(Rolled(roll, f"{demon.name} is starving", brief=True))
    if not roll.won:
        game.emit(Note(f"{demon.name} is too starved to stir.", "bad"))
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


def told(game: Game, demon: Demon, name: AbilityName, target: Character | None) -> str:
    """The words for an ability that has worked."""
    kilograms, hours = abilities.warp_limits(demon)
    blanks = {"demon": demon.name, "kilograms": kilograms, "hours": hours}
    moment = _moment(name, "works", target)
    return wording.line(game, "abilities", moment, **blanks, **wording.parts(demon, target))


def narrate(game: Game, demon: Demon, name: AbilityName, target: Character | None) -> None:
    game.emit(Text(told(game, demon, name, target), "demon"))


def cost(name: AbilityName, target: Character, victories: int, *, in_fight: bool = False) -> str:
    """What an ability has just done to its target, in the terms of the rules."""
    lines = wording.stock("abilities")
    if name == "hold" and target.held > 1:
        return lines["hold costs again"][0]
    found = (in_fight and lines.get(f"{name} costs in a fight")) or lines.get(f"{name} costs")
    return found[0].format(n=victories) if found else ""


def gain(game: Game, demon: Demon, name: AbilityName) -> str:
    """What an ability that needs no roll has just done, in the terms of the rules."""
    if name == "boost":
        score = demon.ability(name).score
        return f"{score.title()} {state(game).hero.score(score)} for this scene"
    if name == "big":
        return f"Stamina {demon.toughness} against wounds"
    return f"{demon.spawn} spawn, and Power {demon.power} left" if name == "spawn" else ""


def take_effect(
    game: Game, demon: Demon, name: AbilityName, target: Character | None, roll: Roll
) -> None:
    if roll.won:
        narrate(game, demon, name, target)
        if target:
            abilities.afflict(demon, name, target, roll.victories)
