"""What the hero can declare in a round, each as a move to show and a plan to carry out."""

from rules.sorcerer import abilities, book, combat
from rules.sorcerer.book import AbilityName, Weapon
from rules.sorcerer.demon import Demon
from rules.sorcerer.sheet import Character
from runner.engine.game import Game
from runner.systems.sorcerer import pain, powers
from runner.systems.sorcerer.approaches import Approach, Matchup
from runner.systems.sorcerer.declaring import Move, repeated
from runner.systems.sorcerer.demons import mind
from runner.systems.sorcerer.fights import tactics
from runner.systems.sorcerer.fights.block import FightBlock
from runner.systems.sorcerer.fights.field import Field, Plan, armed_with, is_a_weapon
from runner.systems.sorcerer.state import HERO, state, who

Offered = list[tuple[Move, Plan | None]]
TURN_TO = "turn to "
FLEE = " flee"
ON_ONESELF: tuple[AbilityName, ...] = ("boost", "big")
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
_HITTING = ("I hit him", "I punch her in the face", "I tackle him", "I kick him", "I stab at her")
_FACING = ("I tell him to back off", "I stare her down", "I threaten him", "I talk him out of it")
_DEFENDING = ("I dodge", "I block and keep my guard up", "I duck out of the way")


def hero_options(game: Game, field: Field, block: FightBlock, beat: str) -> Offered:
    hero, target = state(game).hero, who(game, field.target)
    offered: Offered = [] if field.braced else [(m, None) for m in pain.mastering_move(hero)]
    if not hero.stopped_by_pain:
        acts = _demons(game, field, target)
        if hero.held < 2:
            acts += _words(game, field, target)
        if not hero.held:
            acts = _attacks(game, field, target) + acts + _goals(game, field, block, beat)
        others = [foe for foe in field.standing(game, field.foes) if foe is not target]
        offered = (
            acts + offered + [(Move(TURN_TO + o.key, f"Turn to {o.name}"), None) for o in others]
        )
    if hero.held:
        offered.append((Move("wait", "Wait it out"), Plan(who=HERO, action="wait")))
    else:
        offered.append((defending(hero), Plan(who=HERO, action="defend")))
    if hero.lasting or hero.held or block.surrender or field.round > 2:
        offered.append(
            (Move("yield", "Give up", examples=("I surrender",)), Plan(who=HERO, action="yield"))
        )
    return offered


def defending(hero: Character, label: str = "Defend") -> Move:
    return Move(
        "defend", label, combat.defence_pool(hero, "guarding"), None, _DEFENDING, in_fight=True
    )


def _attacks(game: Game, field: Field, target: Character) -> Offered:
    now = state(game)
    arms: dict[str, Weapon] = {"": armed_with(game, now.hero)}
    for demon in filter(is_a_weapon, powers.at_hand(game)):
        returns = demon.has("travel") and demon.ability("travel").returns
        if not now.disarmed or returns or demon.has("cloak"):
            arms[demon.key] = armed_with(game, demon)
    if len(arms) > 1 and now.weapon == "fists":
        del arms[""]
    offered: Offered = []
    for key, weapon in arms.items():
        if weapon.ranged or not field.apart(HERO, target.key):
            means = (
                f" with {weapon.name}"
                if key
                else f" with the {weapon.name}" * (now.weapon != "fists")
            )
            move = Move(
                f"attack {key}" if offered else "attack",
                f"Attack {target.name}{means}",
                combat.attack_pool(now.hero, weapon, target),
                combat.defence_pool(target, "unaware" if target.key in field.unaware else "busy"),
                _HITTING,
                mind.outlook(game, now.demons[key]) if key else "",
                in_fight=True,
            )
            offered.append(
                (move, Plan(who=HERO, action="attack", target=target.key, demon=key, weapon=weapon))
            )
    if field.apart(HERO, target.key):
        pool = now.hero.pool("stamina", ("athletic", "attacked"))
        move = Move(
            "close", f"Close with {target.name}", pool, None, ("I rush at him",), in_fight=True
        )
        offered.append((move, Plan(who=HERO, action="close", target=target.key)))
    return offered


def _demons(game: Game, field: Field, target: Character) -> Offered:
    offered: Offered = []
    hero, fit = state(game).hero, field.standing(game, field.friends)
    for demon in powers.at_hand(game):
        fights = demon.key in field.friends
        if fights and not any(friend is demon for friend in fit):
            continue
        if fights:
            label = f"Set {demon.name} on {target.name}"
            examples = (f"{demon.name}, get him", f"I order {demon.name} to attack")
            move = Move(f"order {demon.key}", label, None, None, examples)
            offered.append(
                _order(
                    game,
                    demon,
                    move,
                    Plan(who=HERO, action="order", target=target.key, demon=demon.key),
                )
            )
        for name in _OF_USE:
            if not _is_of_use(game, field, demon, name, target):
                continue
            key = f"{demon.key} {name}"
            plan = Plan(
                who=HERO, action="ability", target=target.key, demon=demon.key, ability=name
            )
            if name in ON_ONESELF:
                pool = abilities.ability_pool(demon, name, hero, ("attacked",))
                found: Move | None = Move(
                    key, powers.label(demon, name, None), pool, None, powers.examples(demon, name)
                )
            else:
                found = powers.direct(
                    game, key, demon, name, target, target.pool("will"), ("attacked",)
                )
            if found:
                found.in_fight = True
                own_turn = fights and not demon.confers(name)
                offered.append(_order(game, demon, found, plan) if own_turn else (found, plan))
    return offered


def _is_of_use(
    game: Game, field: Field, demon: Demon, name: AbilityName, target: Character
) -> bool:
    if not demon.has(name) or powers.obstacle(
        game, demon, name, distant=field.apart(HERO, target.key)
    ):
        return False
    match name:
        case "big":
            return not demon.big
        case "shapeshift":  # only a shape of its own is alarming, and only the first time
            return not demon.shifted and not demon.confers(name)
        case "hold":
            return target.held < 2
        case "mark":
            return not target.marked_by
    return name in book.abilities()


def _order(game: Game, demon: Demon, move: Move, plan: Plan) -> tuple[Move, Plan]:
    """Telling a demon with a body what to do is the hero's whole action."""
    move.ours, move.theirs = state(game).hero.pool("will", ("command", "attacked")), None
    move.remark, move.in_fight, plan.action = mind.outlook(game, demon) or "an order", True, "order"
    return move, plan


def _words(game: Game, field: Field, target: Character) -> Offered:
    offered: Offered = []
    if tactics.temperament(game, target) != "fanatic":
        pool = state(game).hero.pool("will", ("status", "attacked"))
        pool = repeated(game, pool, f"face {target.key}")
        move = Move(
            "face", f"Face {target.name} down", pool, target.pool("will"), _FACING, in_fight=True
        )
        offered.append((move, Plan(who=HERO, action="face", target=target.key)))
    if any(isinstance(foe, Demon) for foe in field.standing(game, field.foes)):
        move = Move("ritual", "Work a snap ritual", examples=("I banish it", "I punish it"))
        offered.append((move, Plan(who=HERO, action="ritual")))
    return offered


def _goals(game: Game, field: Field, block: FightBlock, beat: str) -> Offered:
    goals: dict[str, Approach] = {**block.goals, **({FLEE: _RUNNING} if block.flee else {})}
    foes = field.standing(game, field.foes)
    best = max(foes, key=lambda foe: (not foe.held, foe.pool("stamina").size))
    offered: Offered = []
    for name, goal in goals.items():
        for move in powers.moves_for(game, beat, {name: goal}, ("attacked",), best):
            _, power = powers.parse(game, move.key)
            plan = Plan(who=HERO, action="goal", target=best.key, goal=name)
            if power:
                demon, plan.ability = power
                plan.demon = demon.key
                if not goal.ability and not powers.aids(plan.ability):
                    if plan.ability in _OF_USE:  # already on offer, for its own sake
                        continue
                    means = f"{demon.name}'s {book.abilities()[plan.ability].name}"
                    move.label = f"{goal.label(game)}, by {means}"
            move.key, move.in_fight = move.key.replace(FLEE, "flee"), True
            offered.append((move, plan))
    return offered
