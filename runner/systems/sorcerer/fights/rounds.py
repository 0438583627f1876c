"""The steps that every fighter takes together: lining up, planning, rolling and falling out."""

from msgspec import structs

from rules.pool import Pool
from rules.sorcerer import abilities, combat, damage
from rules.sorcerer.contest import Roll
from rules.sorcerer.demon import Demon
from rules.sorcerer.sheet import Character
from runner.engine.game import Game
from runner.systems.sorcerer import powers
from runner.systems.sorcerer.fights import tactics
from runner.systems.sorcerer.fights.block import FightBlock
from runner.systems.sorcerer.fights.field import Field, Plan, has_a_body, is_loyal, servants
from runner.systems.sorcerer.fights.narration import Exchange, tell
from runner.systems.sorcerer.state import HERO, dice, state, who


def line_up(game: Game, block: FightBlock) -> Field:
    now, at_hand = state(game), powers.at_hand(game)
    foes = [key for key in block.foes if not is_loyal(game, who(game, key))]
    own = [demon.key for demon in at_hand if has_a_body(demon) and demon.key not in foes]
    friends = list(dict.fromkeys([HERO, *own, *block.allies]))
    for key in friends + foes:
        fighter = who(game, key)
        now.fates[key] = "down" if _is_out(fighter) else "standing"
        now.unrested.setdefault(key, fighter.lasting)
    unaware = {"foes": foes, "hero": friends, None: []}[block.surprised]
    lookout = next((demon for demon in at_hand if demon.has("link")), None)
    if lookout and block.surprised == "hero":
        tell(game, "forewarned", lookout)
        unaware = []
    lent = [demon for key in foes for demon in servants(game, who(game, key))]
    return Field(
        foes=foes,
        friends=friends,
        wielded=[demon.key for demon in lent if not has_a_body(demon) and demon.key not in foes],
        distant=list(block.distant),
        helpless=list(block.helpless),
        unaware=list(unaware),
        rows={who(game, key).key: row for key, row in block.rows.items()},
    )


def _is_out(fighter: Character) -> bool:
    return combat.is_out(fighter) or (isinstance(fighter, Demon) and fighter.contained)


def count_the_fallen(game: Game, field: Field) -> None:
    """Whatever has put someone out of the fight, a blow, a swarm or a ritual, it is noted here."""
    fates = state(game).fates
    for fighter in field.standing(game, field.friends + field.foes):
        if _is_out(fighter):
            fates[fighter.key] = "down"
            by_sorcery = isinstance(fighter, Demon) and (fighter.outside or fighter.contained)
            if not fighter.dead and not by_sorcery:
                tell(game, "falls", fighter)
        elif fighter.key in field.foes and is_loyal(game, fighter):
            fates[fighter.key] = "yielded"


def is_won(game: Game, field: Field) -> bool:
    return all(foe.held > 1 for foe in field.standing(game, field.foes))


def struggle(game: Game, field: Field) -> None:
    """The free rolls that open a round: against a Hold, a host, or another sorcerer's pain."""
    for fighter in field.standing(game, field.friends + field.foes):
        fighter.mastered = 0
        friend = fighter.key in field.friends
        if fighter.held:
            roll = abilities.break_hold(fighter, dice(game, f"hold {fighter.key}"))
            if roll.won or fighter.player:
                moment = "breaks free" if roll.won else "stays held"
                _show(game, moment, fighter, roll, welcome=roll.won == friend)
        if isinstance(fighter, Demon) and fighter.host_subdued:
            roll = abilities.host_resists(fighter, dice(game, f"host {fighter.key}"))
            if roll.won:
                fighter.confused = True
                _show(game, "host resists", fighter, roll, welcome=not friend)
        if fighter.sorcerer and not fighter.player and fighter.stopped_by_pain:
            _master_pain(game, fighter, friend)


def _master_pain(game: Game, sorcerer: Character, friend: bool) -> None:
    cup = dice(game, f"pain {sorcerer.key}")
    roll = damage.master_pain(sorcerer.bare("will"), sorcerer, sorcerer.stamina, cup)
    if roll.won:
        _show(game, "masters pain", sorcerer, roll, welcome=friend)
    elif sorcerer.pain == "helpless":
        state(game).fates[sorcerer.key] = "down"
        tell(game, "falls", sorcerer)


def _show(game: Game, moment: str, fighter: Character, roll: Roll, *, welcome: bool) -> None:
    tell(game, moment, fighter)
    game.emit(Exchange(roll, brief=True, welcome=welcome))


def make_plans(game: Game, field: Field) -> None:
    """Everyone but the hero declares."""
    foes = field.standing(game, field.foes)
    if all(foe.key != field.target for foe in foes):
        field.target = foes[0].key
    field.plans, field.guarding, field.struck, field.braced = {}, [], [], False
    for fighter in field.standing(game, field.friends[1:]) + foes:
        field.plans[fighter.key] = tactics.plan(game, field, fighter)


def roll_for_all(game: Game, field: Field, heros: Plan) -> None:
    field.plans = {HERO: heros} | field.plans
    for key, plan in field.plans.items():
        if plan.rolls_at_the_start:
            plan.pool = plan.pool or tactics.pool_for(game, plan)
            # Asking the player for real dice would tell them the size of a secret pool.
            pool = structs.replace(plan.pool, player=False) if plan.pool.secret else plan.pool
            plan.dice = combat.roll_action(pool, dice(game, f"action {key}"))
        elif plan.action == "ritual":  # its one die says when, and its own roll comes then
            plan.dice = combat.roll_action(Pool.of(1, "a snap ritual"), dice(game, f"action {key}"))
        elif plan.action == "defend":
            field.guarding.append(key)
    for key, plan in field.plans.items():
        fighter = who(game, key)
        fighter.confused = False
        if plan.rolls_at_the_start:
            fighter.next_action = 0
        elif fighter.next_action:
            field.owed[key] = fighter.next_action
    field.queue = combat.order_of_play({key: plan.dice for key, plan in field.plans.items()})


def close(game: Game, field: Field) -> None:
    for key, penalty in field.owed.items():
        fighter = who(game, key)
        fighter.next_action = max(fighter.next_action - penalty, 0)
    field.owed, field.unaware = {}, []
