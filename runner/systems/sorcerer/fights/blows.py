"""What one fighter's attack or ability does to another."""

from msgspec import structs

from rules.pool import Pool
from rules.sorcerer import abilities, combat
from rules.sorcerer.contest import Roll, contest
from rules.sorcerer.demon import Demon
from rules.sorcerer.sheet import Character
from runner.engine.game import Game
from runner.systems.sorcerer import approaches, powers
from runner.systems.sorcerer.fights import tactics
from runner.systems.sorcerer.fights.field import ON_ONESELF, Field, Plan
from runner.systems.sorcerer.fights.narration import Deed, show_dice, tell, tell_blow
from runner.systems.sorcerer.state import demon_called, dice, member, state, who


def answer(game: Game, plan: Plan, against: Pool) -> Roll:
    """Roll the opposition to an action whose own dice are down."""
    assert plan.pool is not None
    return contest(plan.pool, against, dice(game, "answer"), in_fight=True, rolled=plan.dice)


def attack(game: Game, field: Field, plan: Plan) -> None:
    assert plan.pool is not None
    target = who(game, plan.target)
    weapon = plan.weapon or combat.psychic_force(demon_called(game, plan.demon))
    if plan.who in field.rows:
        weapon = structs.replace(weapon, row=field.rows[plan.who], point_blank=None)
    defence = _defence(game, field, target, plan.dice)
    pinned = defence is None or target.key in field.unaware or target.held > 0
    was_bound = isinstance(target, Demon) and target.binding is not None
    blow = combat.strike(
        plan.pool,
        plan.dice,
        weapon,
        target,
        defence,
        dice(game, "answer"),
        point_blank=pinned and not field.apart(plan.who, target.key),
        demons=state(game).demons.values(),
    )
    tell_blow(game, field, plan, weapon, blow)
    if blow.victories:
        field.struck.append(target.key)
        field.last_hit_by[target.key] = plan.who
        _after_a_hit(game, target, was_bound)


def _defence(game: Game, field: Field, target: Character, coming: tuple[int, ...]) -> Pool | None:
    if target.key in field.helpless or combat.is_out(target):
        return None
    if not target.player and field.can_abort(target) and tactics.aborts(game, target, coming):
        field.guarding.append(target.key)
        tell(game, "aborts", target)
    own = field.plans.get(target.key)
    return combat.defence_pool(target, field.stance(target), own.bonuses if own else ())


def _after_a_hit(game: Game, target: Character, was_bound: bool) -> None:
    now = state(game)
    if isinstance(target, Demon) and not target.in_world:
        now.fates[target.key] = "down"
        tell(game, "demon dies" if was_bound else "demon dissolves", target)
        if not was_bound:
            now.banished.append(target.key)
    elif member(game, target.key).one_hit:
        now.fates[target.key] = "down"
        tell(game, "falls", target)


def use_ability(game: Game, field: Field, plan: Plan) -> None:
    assert plan.ability is not None
    demon, name, target = demon_called(game, plan.demon), plan.ability, who(game, plan.target)
    if name in ON_ONESELF:
        game.emit(Deed(powers.told(game, demon, name, None), powers.gain(game, demon, name)))
        return
    score = abilities.rule_for(demon, name).against or "will"
    against = abilities.SWARM if name == "command" else approaches.resisting(target, score)
    roll = answer(game, plan, against)
    if not roll.won:
        tell(game, "no swarm" if name == "command" else "resists", target, demon=demon.name)
        show_dice(game, field, plan, roll)
        return
    game.emit(Deed(powers.told(game, demon, name, target)))
    abilities.afflict(demon, name, target, roll.victories)
    # The rulings give these a use in a fight, which the book leaves to the GM.
    if name == "shadow":
        for enemy in field.enemies_of(game, plan.who):
            enemy.dazed = max(enemy.dazed, roll.victories)
    elif name in ("shapeshift", "taint"):
        target.next_action += roll.victories
    elif name == "hop":
        state(game).fates[target.key] = "yielded"
    show_dice(game, field, plan, roll, powers.cost(name, target, roll.victories, in_fight=True))
