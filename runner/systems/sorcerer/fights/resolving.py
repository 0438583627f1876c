"""Carries out one fighter's plan when its turn comes."""

from rules.sorcerer import combat
from rules.sorcerer.demon import Demon
from rules.sorcerer.sheet import Character
from runner.engine.game import Game
from runner.systems.sorcerer import powers
from runner.systems.sorcerer.demons import mind
from runner.systems.sorcerer.fights import blows, tactics
from runner.systems.sorcerer.fights.block import FightBlock
from runner.systems.sorcerer.fights.field import FLEE, IDLE, ON_ONESELF, Field, Plan
from runner.systems.sorcerer.fights.narration import Deed, show_dice, tell
from runner.systems.sorcerer.fights.options import facing_pools
from runner.systems.sorcerer.moves import count_try
from runner.systems.sorcerer.state import HERO, LastRoll, demon_called, dice, state, who


def still_stands(game: Game, field: Field, plan: Plan) -> bool:
    """Whether a plan survives what has happened since it was declared. It may change its aim."""
    actor = who(game, plan.who)
    gone = state(game).fates[plan.who] != "standing"
    if gone or plan.who in field.guarding or plan.action in IDLE:
        return False
    if plan.action == "yield":
        return True
    if hindrance := _hindrance(field, actor, plan):
        actor.confused = False  # this was the action that it cost
        tell(game, f"stopped by {hindrance}", actor)
        return False
    if _finds_a_target(game, field, actor, plan):
        return True
    tell(game, "no target", actor)
    return False


def _hindrance(field: Field, actor: Character, plan: Plan) -> str | None:
    if actor.confused:
        return "confusion"
    spoken = actor.player and plan.action in ("order", "face", "ritual", "ability")
    if actor.held > (1 if spoken else 0):
        return "a hold"
    # The hero had the choice of defending, and so sees the action through.
    knocked_back = plan.who in field.struck and actor.stopped_by_pain and not actor.player
    return "pain" if knocked_back else None


def _finds_a_target(game: Game, field: Field, actor: Character, plan: Plan) -> bool:
    """Someone whose target has fallen turns on the next enemy that they can reach."""
    if not plan.target or plan.action == "goal" or plan.ability in ON_ONESELF:
        return True
    if state(game).fates[plan.target] == "standing":
        return True
    if tactics.finishes_off(game, field, actor, who(game, plan.target)):
        return True
    for enemy in field.enemies_of(game, plan.who):
        if _reaches(game, field, plan, enemy):
            plan.target = enemy.key
            return True
    return False


def _reaches(game: Game, field: Field, plan: Plan, enemy: Character) -> bool:
    apart = field.apart(plan.who, enemy.key)
    if plan.ability:
        ranged = demon_called(game, plan.demon).ability(plan.ability).ranged
        return (ranged or not apart) and powers.works_on(plan.ability, enemy)
    if plan.weapon:
        return plan.weapon.ranged or not apart
    return apart if plan.action == "close" else True


def carry_out(game: Game, field: Field, block: FightBlock, beat: str, plan: Plan) -> str | None:
    """Return the fight's outcome, if this ends it."""
    actor = who(game, plan.who)
    if plan.action == "order":
        _give_order(game, field, plan)
    elif not _demon_goes_along(game, actor, plan):
        return None
    elif plan.is_an_attack:
        blows.attack(game, field, plan)
    elif plan.action == "ability":
        blows.use_ability(game, field, plan)
    elif plan.action == "face":
        _face_down(game, field, plan)
    elif plan.action == "goal":
        return _try_for_goal(game, field, block, beat, plan)
    elif plan.action == "close":
        field.distant = [key for key in field.distant if key not in (plan.who, plan.target)]
        tell(game, "closes", actor, who(game, plan.target))
    else:
        state(game).fates[plan.who] = "fled" if plan.action == "flee" else "yielded"
        tell(game, plan.action, actor)
    return None


def _demon_goes_along(game: Game, actor: Character, plan: Plan) -> bool:
    """Whether the demon that a plan depends on, if there is one, is able and willing."""
    if not plan.demon:
        attacking = isinstance(actor, Demon) and plan.action == "attack"
        return not attacking or powers.musters(game, demon_called(game, plan.who))
    demon, ability = demon_called(game, plan.demon), plan.ability
    if not demon.in_world or (ability and powers.obstacle(game, demon, ability)):
        tell(game, "no demon", actor, demon)
        return False
    if plan.who == HERO and not mind.obeys(game, demon, plan.bonuses):
        return False
    if ability:
        if not powers.musters(game, demon):
            return False
        powers.exert(game, demon, ability)
    return True


def _give_order(game: Game, field: Field, plan: Plan) -> None:
    demon, hero = demon_called(game, plan.demon), state(game).hero
    if state(game).fates[demon.key] != "standing":
        tell(game, "no demon", hero, demon)
        return
    if not mind.obeys(game, demon, plan.bonuses):
        return
    if plan.ability:
        order = Plan(who=demon.key, action="ability", target=plan.target, demon=demon.key)
    else:
        order = tactics.attack(game, field, demon, who(game, plan.target))
    order.ability, order.bonuses = plan.ability, plan.bonuses
    if demon.key in field.queue:
        tell(game, "orders", hero, demon)
        order.pool = tactics.pool_for(game, order)
        order.dice = combat.roll_action(order.pool, dice(game, f"action {demon.key}"))
        field.plans[demon.key] = order
    else:
        tell(game, "orders late", hero, demon)
        field.orders[demon.key] = order


def _face_down(game: Game, field: Field, plan: Plan) -> None:
    assert plan.pool is not None
    target = who(game, plan.target)
    roll = blows.answer(game, plan, facing_pools(game, plan.pool, target)[1])
    count_try(game, f"face {target.key}", roll.won)
    cost = ""
    if not roll.won:
        tell(game, "unmoved", target)
    elif tactics.is_cowed(game, target, roll.victories):
        tell(game, "cowed", target)
        state(game).fates[target.key] = "yielded"
    else:
        tell(game, "rattled", target)
        doubt = 1 if roll.secret else roll.victories  # a margin would hint at the Binding
        target.next_action += doubt
        cost = f"-{doubt} next action"
    show_dice(game, field, plan, roll, cost)


def _try_for_goal(game: Game, field: Field, block: FightBlock, beat: str, plan: Plan) -> str | None:
    assert plan.against is not None
    now, running, ability = state(game), plan.goal == FLEE, plan.ability or "none"
    if running and all(foe.held or foe.stopped_by_pain for foe in field.standing(game, field.foes)):
        tell(game, "no chase", now.hero)
        now.last = LastRoll(True, 1, False, plan.goal, ability, plan.words)
        return FLEE
    roll = blows.answer(game, plan, plan.against)
    count_try(game, f"{beat}/{plan.goal}", roll.won)
    margin, total = (1, False) if roll.secret else (roll.victories, roll.total)
    now.last = LastRoll(roll.won, margin, total, plan.goal, ability, plan.words)
    done = field.successes[plan.goal] = field.successes.get(plan.goal, 0) + roll.won
    needed = 1 if running else block.goals[plan.goal].needs
    if roll.won and plan.ability:
        demon = demon_called(game, plan.demon)
        game.emit(Deed(powers.told(game, demon, plan.ability, who(game, plan.target))))
    result = "reached" if done >= needed else "nearer" if roll.won else "missed"
    tell(game, f"{'escape' if running else 'goal'} {result}", now.hero)
    show_dice(game, field, plan, roll, f"{done} of {needed}" if result == "nearer" else "")
    if result != "reached":
        return None
    return FLEE if running else f"goal {plan.goal}"
