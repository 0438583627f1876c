"""What the hero can declare in a round, each as a move to show and a plan to carry out."""

from msgspec import structs

from rules.pool import Pool
from rules.sorcerer import abilities, book, combat
from rules.sorcerer.book import AbilityName, Weapon
from rules.sorcerer.demon import Demon
from rules.sorcerer.rebellion import with_binding
from rules.sorcerer.sheet import Character
from runner.engine.game import Game
from runner.systems.sorcerer import pain, powers
from runner.systems.sorcerer.approaches import Approach, Matchup
from runner.systems.sorcerer.demons import mind
from runner.systems.sorcerer.fights import tactics
from runner.systems.sorcerer.fights.block import FightBlock
from runner.systems.sorcerer.fights.field import (
    FLEE,
    ON_ONESELF,
    Action,
    Field,
    Plan,
    armed_with,
    is_a_weapon,
)
from runner.systems.sorcerer.moves import Move, repeated
from runner.systems.sorcerer.rituals import choosing
from runner.systems.sorcerer.state import HERO, state, who

ROUNDS_BEFORE_GIVING_UP = 2  # an unhurt hero is not invited to, unless the author has provided
_OF_USE: tuple[AbilityName, ...] = (
    "hold", "psychic_force", "confuse", "daze", "hop", "command", "shadow", "shapeshift", "taint",
    "mark", *ON_ONESELF,
)  # fmt: skip
_RUNNING = Approach(
    label=lambda game: "Run for it",
    roll=Matchup("stamina", "stamina"),
    tags=("athletic", "escape"),
    examples=("I run away", "I make a break for the door", "I get out of there"),
)
_HITTING = (
    "I hit him", "I punch her in the face", "I tackle him", "I kick him", "I stab at her",
    "I grab him and knee him",
    "I knee him in the stomach",
    "I shove him into the wall", "I headbutt him", "I shove him hard", "I sweep his legs",
    "I bite his hand",
)  # fmt: skip
_FACING = ("I tell him to back off", "I stare her down", "I threaten him", "I talk him out of it")
_DEFENDING = ("I dodge", "I block and keep my guard up", "I duck out of the way")


class FightMove(Move, kw_only=True):
    plan: Plan


def _planned(move: Move, action: Action, target: str = "", demon: str = "") -> FightMove:
    plan = Plan(who=HERO, action=action, target=target, demon=demon, pool=move.ours)
    planned = FightMove(move.key, move.label, move.ours, move.theirs, move.examples, plan=plan)
    planned.remark, planned.demon, planned.tags = move.remark, demon, move.tags
    planned.in_fight = True
    return planned


def hero_moves(game: Game, field: Field, block: FightBlock, beat: str) -> list[Move]:
    hero, moves = state(game).hero, list[Move]()
    if not hero.stopped_by_pain:
        moves += _actions(game, field, block, beat)
    if not field.braced:
        # With nothing else to choose from, there is room to list the rolls themselves.
        ways = pain.rolls_to_master(hero) if hero.stopped_by_pain else pain.mastering_move(hero)
        moves += [_planned(move, "master") for move in ways]
    if hero.mastered or hero.pain != "helpless":
        moves.append(
            _planned(Move("wait", "Wait it out"), "wait") if hero.held else defending(hero)
        )
    in_trouble = hero.pain != "unhurt" or hero.held or field.round > ROUNDS_BEFORE_GIVING_UP
    if in_trouble or block.surrender:
        moves.append(_planned(Move("yield", "Give up", examples=("I surrender",)), "yield"))
    return moves


def defending(hero: Character, label: str = "Defend") -> FightMove:
    pool = combat.defence_pool(hero, "guarding")
    return _planned(Move("defend", label, pool, None, _DEFENDING), "defend")


def _actions(game: Game, field: Field, block: FightBlock, beat: str) -> list[FightMove]:
    hero, target = state(game).hero, _once_the_dice_are_down(field, who(game, field.target))
    if hero.held > 1:
        return []
    spoken = [*_demons(game, field, target), *_facing(game, target), *_ritual(game, field)]
    if hero.held:
        return spoken + _turning(game, field)
    attacks, goals = _attacks(game, field, target), _goals(game, field, block, beat)
    return attacks + spoken + goals + _turning(game, field)


def _once_the_dice_are_down(field: Field, foe: Character) -> Character:
    """A foe pays the next-action penalty on their own roll, so it must stay out of the odds."""
    owes = foe.next_action and field.plans[foe.key].rolls_at_the_start
    if not owes and not foe.confused:
        return foe
    return structs.replace(foe, next_action=0 if owes else foe.next_action, confused=False)


def _turning(game: Game, field: Field) -> list[FightMove]:
    """One option, which goes round the foes. Naming one in a typed line does the same."""
    keys = [foe.key for foe in field.standing(game, field.foes)]
    following = who(game, keys[(keys.index(field.target) + 1) % len(keys)])
    move = Move("turn", f"Turn to {following.name} (costs no action)")
    return [_planned(move, "turn", following.key)] if len(keys) > 1 else []


def _weapons(game: Game) -> list[tuple[Weapon, Demon | None]]:
    now, found = state(game), list[tuple[Weapon, Demon | None]]()
    for demon in filter(is_a_weapon, powers.at_hand(game)):
        comes_back = demon.has("travel") and demon.ability("travel").returns
        if not now.disarmed or comes_back or demon.has("cloak"):
            found.append((armed_with(game, demon), demon))
    if now.weapon != "fists" or not found:
        found.insert(0, (armed_with(game, now.hero), None))
    return found


def _attacks(game: Game, field: Field, target: Character) -> list[FightMove]:
    hero, apart, moves = state(game).hero, field.apart(HERO, target.key), list[FightMove]()
    for weapon, demon in _weapons(game):
        if apart and not weapon.ranged:
            continue
        label = f"Attack {target.name}"
        if weapon.name != "fists":
            label += f" with {weapon.name}" if demon else f" with the {weapon.name}"
        key = f"attack {demon.key}" if demon and moves else "attack"  # angles imply the first
        ours, theirs = combat.attack_pool(hero, weapon, target), _defence(field, target)
        remark = mind.outlook(game, demon) if demon else ""
        move = Move(key, label, ours, theirs, _HITTING, remark if theirs else "cannot miss")
        move.tags = ("fighting", "gun") if weapon.harm == "gun" else ("fighting",)
        moves.append(_planned(move, "attack", target.key, demon.key if demon else ""))
        moves[-1].plan.weapon = weapon
    if apart:
        pool = hero.pool("stamina", ("athletic", "attacked"))
        move = Move("close", f"Close with {target.name}", pool, None, ("I rush at him",))
        moves.append(_planned(move, "close", target.key))
    return moves


def _defence(field: Field, target: Character) -> Pool | None:
    if target.key in field.helpless:
        return None
    if target.key in field.unaware:
        return combat.defence_pool(target, "unaware")
    guarding = field.plans[target.key].action == "defend"
    return combat.defence_pool(target, "guarding" if guarding else "busy")


def _demons(game: Game, field: Field, target: Character) -> list[FightMove]:
    moves = []
    for demon in powers.at_hand(game):
        fights = demon.key in field.friends
        if fights and (demon.key not in field.plans or field.plans[demon.key].action == "reel"):
            continue  # it is down, or in no state to listen
        if demon.key in field.foes:
            continue
        if fights:
            examples = (f"{demon.name}, get him", f"I order {demon.name} to attack")
            move = Move(
                f"order {demon.key}", f"Set {demon.name} on {target.name}", examples=examples
            )
            moves.append(_as_an_order(game, demon, _planned(move, "order", target.key, demon.key)))
        for name in _OF_USE:
            if demon.has(name) and (used := _ability(game, field, demon, name, target)):
                own_turn = fights and not demon.confers(name)
                moves.append(_as_an_order(game, demon, used) if own_turn else used)
    return moves


def _ability(
    game: Game, field: Field, demon: Demon, name: AbilityName, target: Character
) -> FightMove | None:
    distant = field.apart(HERO, target.key)
    if powers.obstacle(game, demon, name, distant=distant) or _is_idle(demon, name, target):
        return None
    key, move = f"{demon.key} {name}", None
    if name in ON_ONESELF:
        pool = abilities.ability_pool(demon, name, state(game).hero, ("attacked",))
        words, examples = powers.label(demon, name, None), powers.examples(demon, name)
        move = Move(key, words, pool, None, examples, mind.outlook(game, demon))
    else:
        move = powers.direct(game, key, demon, name, target, target.pool("will"), ("attacked",))
    if move is None:
        return None
    planned = _planned(move, "ability", target.key, demon.key)
    planned.plan.ability = name
    return planned


def _is_idle(demon: Demon, name: AbilityName, target: Character) -> bool:
    """Whether using it would change nothing in a fight."""
    if name == "shapeshift":  # only a shape of its own is alarming, and only the first time
        return demon.shifted or demon.confers(name)
    if name == "boost":
        return demon.ability(name).score == "lore"
    return powers.is_done_already(demon, name, target)


def _as_an_order(game: Game, demon: Demon, move: FightMove) -> FightMove:
    """Telling a demon with a body what to do is the hero's whole action."""
    move.ours, move.theirs = state(game).hero.pool("will", ("command", "attacked")), None
    move.remark, move.plan.action = mind.outlook(game, demon) or "an order", "order"
    return move


def facing_pools(game: Game, ours: Pool, target: Character) -> tuple[Pool, Pool]:
    if isinstance(target, Demon):
        return with_binding(ours, target.pool("will"), state(game).hero, target)
    return ours, target.pool("will")


def _facing(game: Game, target: Character) -> list[FightMove]:
    if tactics.temperament(game, target) == "fanatic":
        return []
    will = state(game).hero.pool("will", ("status", "attacked"))
    ours, theirs = facing_pools(game, repeated(game, will, f"face {target.key}"), target)
    move = Move("face", f"Face {target.name} down", ours, theirs, _FACING, tags=("intimidation",))
    return [_planned(move, "face", target.key)]


def _ritual(game: Game, field: Field) -> list[FightMove]:
    """Offered only against a demon, though /ritual works in any fight."""
    foes = field.standing(game, field.foes)
    if not field.wielded and not any(isinstance(foe, Demon) for foe in foes):
        return []
    move = Move("ritual", "Work a snap ritual", examples=("I banish it", "I punish it"))
    return [_planned(move, "ritual")] if choosing.any_possible(game) else []


def _goals(game: Game, field: Field, block: FightBlock, beat: str) -> list[FightMove]:
    goals: dict[str, Approach] = {**block.goals, **({FLEE: _RUNNING} if block.flee else {})}
    if not goals:
        return []
    foes = [_once_the_dice_are_down(field, foe) for foe in field.standing(game, field.foes)]
    best = max(foes, key=lambda foe: (not foe.held, foe.pool("stamina").size))
    moves = []
    for name, goal in goals.items():
        for attempt in powers.moves_for(game, beat, {name: goal}, ("attacked",), best):
            ability = attempt.ability
            if ability and not goal.ability and not powers.aids(ability):
                if ability in _OF_USE:  # already on offer, for its own sake
                    continue
                means = f"{who(game, attempt.demon).name}'s {book.abilities()[ability].name}"
                attempt.label = f"{goal.label(game)}, by {means}"
            move = _planned(attempt, "goal", best.key, attempt.demon)
            move.tags += ("ducking",) if name == FLEE else ()
            move.plan.goal, move.plan.ability = name, ability
            moves.append(move)
    return moves
