"""Carries out one fighter's plan, and tells it."""

from msgspec import structs

from rules.pool import Pool
from rules.sorcerer import abilities, combat
from rules.sorcerer.book import Weapon
from rules.sorcerer.combat import Blow, Stance
from rules.sorcerer.contest import Roll, contest
from rules.sorcerer.demon import Demon
from rules.sorcerer.sheet import Character
from runner.engine.events import Event, Role, Row
from runner.engine.game import Game
from runner.systems.sorcerer import approaches, powers, wording
from runner.systems.sorcerer.declaring import count_try
from runner.systems.sorcerer.demons import mind
from runner.systems.sorcerer.fights import tactics
from runner.systems.sorcerer.fights.block import FightBlock
from runner.systems.sorcerer.fights.field import Field, Plan
from runner.systems.sorcerer.fights.options import FLEE, ON_ONESELF
from runner.systems.sorcerer.rolls import Rolled
from runner.systems.sorcerer.state import HERO, LastRoll, demon_called, dice, member, state, who


class Deed(Event):
    """One line of a round."""

    type = "deed"
    text: str
    cost: str = ""
    role: Role = "plain"

    def rows(self) -> list[Row]:
        return [Row((("plain", self.text), (self.role, f" {self.cost}" if self.cost else "")))]


def tell(
    game: Game, moment: str, actor: Character, target: Character | None = None, **more: str
) -> None:
    game.emit(Deed(wording.line(game, "fights", moment, **wording.parts(actor, target), **more)))


def is_an_attack(plan: Plan) -> bool:
    return plan.action == "attack" or (plan.action == "ability" and plan.ability == "psychic_force")


def still_stands(game: Game, field: Field, plan: Plan) -> bool:
    """Whether a plan survives what has happened since it was declared. It may change its aim."""
    actor = who(game, plan.who)
    if (
        plan.who in field.guarding
        or combat.is_out(actor)
        or state(game).fates[plan.who] != "standing"
    ):
        return False
    if plan.action in ("reel", "wait", "yield"):
        return True
    speaks = plan.action in ("order", "face", "ritual") or (
        actor.player and plan.action == "ability"
    )
    if (
        actor.confused
        or actor.held > speaks
        or (plan.who in field.struck and actor.stopped_by_pain and not actor.player)
    ):
        actor.confused = False
        tell(game, "stopped", actor)
        return False
    if plan.target:
        target = who(game, plan.target)
        finishing = (
            isinstance(target, Demon)
            and target.in_world
            and tactics.temperament(game, actor) == "killer"
            and plan.who in field.foes
        )
        enemies = field.enemies_of(game, plan.who)
        if not finishing and not any(enemy is target for enemy in enemies):
            near = [e for e in enemies if not field.apart(plan.who, e.key)]
            if not near:
                return plan.action == "goal"
            plan.target = near[0].key
    return True


def carry_out(game: Game, field: Field, block: FightBlock, beat: str, plan: Plan) -> str | None:
    """Return the fight's outcome, if this ends it."""
    actor, now = who(game, plan.who), state(game)
    target = who(game, plan.target) if plan.target else None
    if plan.action == "order":
        _give_order(game, field, plan)
    elif not _demon_goes_along(game, plan):
        pass
    elif target and is_an_attack(plan):
        _attack(game, field, plan, actor, target)
    elif target and plan.action == "ability":
        _use_ability(game, field, plan, target)
    elif target and plan.action == "face":
        _face_down(game, plan, target)
    elif plan.action == "goal":
        return _try_for_goal(game, field, block, beat, plan)
    elif plan.action == "close":
        field.distant = [key for key in field.distant if key not in (plan.who, plan.target)]
        tell(game, "closes", actor, target)
    elif plan.action in ("flee", "yield"):
        now.fates[plan.who] = "fled" if plan.action == "flee" else "yielded"
        tell(game, plan.action, actor)
    return None


def _demon_goes_along(game: Game, plan: Plan) -> bool:
    actor = who(game, plan.who)
    if isinstance(actor, Demon) and not plan.ability and plan.action == "attack":
        return powers.musters(game, actor)
    if not plan.demon:
        return True
    demon = demon_called(game, plan.demon)
    if not demon.in_world or (plan.ability and powers.obstacle(game, demon, plan.ability)):
        return False
    if plan.who == HERO and not mind.obeys(game, demon, plan.bonuses):
        return False
    if plan.ability:
        if not powers.musters(game, demon):
            return False
        powers.exert(game, demon, plan.ability)
    return True


def _roll(game: Game, plan: Plan, against: Pool) -> Roll:
    assert plan.pool is not None
    return contest(plan.pool, against, dice(game, "answer"), in_fight=True, rolled=plan.dice)


def _show(game: Game, plan: Plan, roll: Roll) -> None:
    game.emit(Rolled(roll, brief=True, reasons=plan.reasons))


def stance(field: Field, target: Character) -> Stance:
    if target.key in field.unaware:
        return "unaware"
    if target.held or target.key in field.queue:
        return "guarding" if target.key in field.guarding and not target.held else "busy"
    return "guarding" if target.key in field.guarding else "free"


def _attack(game: Game, field: Field, plan: Plan, actor: Character, target: Character) -> None:
    assert plan.pool is not None
    weapon = plan.weapon or combat.psychic_force(demon_called(game, plan.demon))
    weapon = structs.replace(weapon, row=field.rows.get(plan.who, weapon.row))
    own = field.plans.get(target.key)
    busy = target.key in field.queue and own and own.action not in ("reel", "wait")
    if busy and not target.player and not target.held and tactics.aborts(game, target, plan.dice):
        field.guarding.append(target.key)
        tell(game, "aborts", target)
    ready = stance(field, target)
    helpless = target.key in field.helpless or combat.is_out(target)
    defence = None if helpless else combat.defence_pool(target, ready, own.bonuses if own else ())
    pressed = not field.apart(actor.key, target.key) and (
        helpless or ready == "unaware" or bool(target.held)
    )
    was_bound = isinstance(target, Demon) and target.binding is not None
    blow = combat.strike(
        plan.pool, plan.dice, weapon, target, defence, dice(game, "answer"),
        point_blank=pressed, demons=state(game).demons.values(),
    )  # fmt: skip
    game.emit(_told(game, actor, target, weapon, blow))
    if blow.roll:
        _show(game, plan, blow.roll)
    if blow.victories:
        field.struck.append(target.key)
        field.last_hit_by[target.key] = actor.key
        if member(game, target.key).one_hit or combat.is_out(target):
            _falls(game, target, was_bound)


def _told(game: Game, actor: Character, target: Character, weapon: Weapon, blow: Blow) -> Deed:
    kind = (
        "force"
        if weapon.harm == "other"
        else "weapon"
        if weapon.harm == "blunt" and weapon.name != "fists"
        else weapon.harm
    )
    how = "misses" if not blow.victories else "hits hard" if blow.victories > 2 else "hits"
    named = weapon.name if weapon.name[:1].isupper() else f"the {weapon.name}"
    text = wording.line(
        game, "fights", f"{kind} {how}", **wording.parts(actor, target), weapon=named
    )
    if not blow.victories:
        return Deed(text)
    hit = blow.damage
    notes = [f"-{hit.next_action} next action, -{hit.lasting} lasting"]
    notes += [f"softened by {hit.softened_by}"] * bool(hit.softened_by)
    notes += ["no defence: Total Victory"] * (blow.roll is None)
    return Deed(text, f"({'; '.join(notes)})", "bad" if target.player else "good")


def _falls(game: Game, target: Character, was_bound: bool) -> None:
    now = state(game)
    now.fates[target.key] = "down"
    if isinstance(target, Demon) and not target.in_world:
        tell(game, "demon dies" if was_bound else "demon dissolves", target)
        if not was_bound:
            now.banished.append(target.key)
    else:
        tell(game, "falls", target)


def _use_ability(game: Game, field: Field, plan: Plan, target: Character) -> None:
    assert plan.ability is not None
    demon, name = demon_called(game, plan.demon), plan.ability
    if name in ON_ONESELF:
        powers.narrate(game, demon, name, None)
        return
    against = abilities.rule_for(demon, name).against or "will"
    roll = _roll(
        game, plan, abilities.SWARM if name == "command" else approaches.resisting(target, against)
    )
    if not roll.won:
        tell(game, "resists", target, demon=demon.name)
    powers.take_effect(game, demon, name, target, roll)
    _show(game, plan, roll)
    if not roll.won:
        return
    # The rulings give these a use in a fight, which the book leaves to the GM.
    if name == "shadow":
        for enemy in field.enemies_of(game, plan.who):
            enemy.dazed = max(enemy.dazed, roll.victories)
    elif name in ("shapeshift", "taint"):
        target.next_action += roll.victories
    elif name == "hop":
        state(game).fates[target.key] = "yielded"


def _give_order(game: Game, field: Field, plan: Plan) -> None:
    demon = demon_called(game, plan.demon)
    if combat.is_out(demon) or not mind.obeys(game, demon, plan.bonuses):
        return
    order = tactics.attack(game, field, demon, who(game, plan.target))
    if plan.ability:
        order = Plan(
            who=demon.key,
            action="ability",
            target=plan.target,
            demon=demon.key,
            ability=plan.ability,
        )
    order.bonuses = plan.bonuses
    in_time = demon.key in field.queue and field.plans[demon.key].action != "reel"
    tell(game, "orders" if in_time else "orders late", state(game).hero, demon)
    if in_time:
        order.pool = tactics.pool_for(game, order)
        order.dice = combat.roll_action(order.pool, dice(game, f"action {demon.key}"))
        field.plans[demon.key] = order
    else:
        field.orders[demon.key] = order


def _face_down(game: Game, plan: Plan, target: Character) -> None:
    roll = _roll(game, plan, target.pool("will"))
    count_try(game, f"face {target.key}", roll.won)
    cowed = roll.won and tactics.is_cowed(game, target, roll.victories)
    tell(game, "cowed" if cowed else "rattled" if roll.won else "unmoved", target)
    _show(game, plan, roll)
    if cowed:
        state(game).fates[target.key] = "yielded"
    elif roll.won:
        target.next_action += roll.victories


def _try_for_goal(game: Game, field: Field, block: FightBlock, beat: str, plan: Plan) -> str | None:
    assert plan.against is not None
    now, running = state(game), plan.goal == FLEE
    if running and all(foe.held or foe.stopped_by_pain for foe in field.standing(game, field.foes)):
        return "flee"  # nobody can give chase
    roll = _roll(game, plan, plan.against)
    count_try(game, f"{beat}/{plan.goal}", roll.won)
    done = field.successes[plan.goal] = field.successes.get(plan.goal, 0) + roll.won
    reached = done >= (1 if running else block.goals[plan.goal].needs)
    if roll.won and plan.ability:
        powers.narrate(game, demon_called(game, plan.demon), plan.ability, who(game, plan.target))
    tell(
        game, "goal reached" if reached else "goal nearer" if roll.won else "goal missed", now.hero
    )
    _show(game, plan, roll)
    now.last = LastRoll(
        roll.won, roll.victories, roll.total, plan.goal.strip(), plan.ability or "none"
    )
    return None if not reached else "flee" if running else f"goal {plan.goal}"
