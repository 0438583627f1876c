"""How everyone but the hero fights, by temperament."""

from rules.pool import Pool
from rules.sorcerer import abilities, combat
from rules.sorcerer.book import AbilityName
from rules.sorcerer.demon import Demon
from rules.sorcerer.sheet import Character
from runner.engine.game import Game
from runner.systems.sorcerer import powers
from runner.systems.sorcerer.demons import nature as minds
from runner.systems.sorcerer.demons.nature import FightingStyle
from runner.systems.sorcerer.fights.field import Field, Plan, armed_with, servants
from runner.systems.sorcerer.state import HERO, demon_called, member, state, who

_FAVOURITES: tuple[AbilityName, ...] = (
    "big", "psychic_force", "hold", "confuse", "daze", "command", "taint",
)  # fmt: skip
# The attacker's best die, as a share of the highest face, at which a defence looks wise.
_FRIGHTENING, _DEADLY = 0.6, 0.8
_OVERAWED, _DAUNTED = 3, 2  # victories, in being faced down


def temperament(game: Game, fighter: Character) -> FightingStyle:
    if _is_the_heros(game, fighter):
        return "killer"
    if stated := member(game, fighter.key).temperament:
        return stated
    return minds.temperament(game, fighter).fights if isinstance(fighter, Demon) else "professional"


def _is_the_heros(game: Game, fighter: Character) -> bool:
    return isinstance(fighter, Demon) and fighter.serves(state(game).hero)


def plan(game: Game, field: Field, fighter: Character) -> Plan:
    key, nature = fighter.key, temperament(game, fighter)
    if nature == "brute" and fighter.stopped_by_pain and _is_spent(fighter):
        return Plan(who=key, action="yield")
    if fighter.held or fighter.confused or key in field.unaware:
        return Plan(who=key, action="reel")
    if fighter.stopped_by_pain:
        return Plan(who=key, action="defend" if fighter.sorcerer else "reel")
    order = field.orders.pop(key, None)
    if order and state(game).fates[order.target] == "standing":
        return order
    if key in field.friends and _waits_to_be_told(game, fighter):
        return Plan(who=key, action="wait")
    if leaving := _loses_heart(game, field, fighter, nature):
        return leaving
    if nature in ("professional", "coward") and _is_winded(fighter):
        return Plan(who=key, action="defend")
    target = _pick_target(game, field, fighter, nature)
    return _ability(game, field, fighter, target) or attack(game, field, fighter, target)


def attack(game: Game, field: Field, fighter: Character, target: Character) -> Plan:
    weapon = armed_with(game, fighter)
    if field.apart(fighter.key, target.key) and not weapon.ranged:
        return Plan(who=fighter.key, action="close", target=target.key)
    return Plan(who=fighter.key, action="attack", target=target.key, weapon=weapon)


def _is_spent(fighter: Character) -> bool:
    return fighter.lasting >= fighter.toughness


def _is_winded(fighter: Character) -> bool:
    """Whether the last blow would take half of the dice for an attack."""
    return fighter.next_action > 0 and fighter.next_action >= fighter.pool("stamina").size


def _waits_to_be_told(game: Game, fighter: Character) -> bool:
    now = state(game)
    if not isinstance(fighter, Demon) or not fighter.serves(now.hero):
        return False
    return fighter.key in now.refusing or now.mind(fighter).stage not in ("content", "brat")


def _loses_heart(
    game: Game, field: Field, fighter: Character, nature: FightingStyle
) -> Plan | None:
    side = field.foes if fighter.key in field.foes else field.friends
    hurt, friend_gone = fighter.lasting > 0, len(field.standing(game, side)) < len(side)
    if nature == "coward" and (hurt or friend_gone):
        return Plan(who=fighter.key, action="yield" if hurt else "flee")
    if nature == "professional" and (_is_spent(fighter) or (hurt and friend_gone)):
        return Plan(who=fighter.key, action="flee")
    return None


def _pick_target(game: Game, field: Field, fighter: Character, nature: FightingStyle) -> Character:
    if fighter.key in field.friends:
        return who(game, field.target)
    enemies = {enemy.key: enemy for enemy in field.enemies_of(game, fighter.key)}
    if nature == "fanatic":
        return enemies[HERO]
    if nature == "brute":
        return enemies.get(field.last_hit_by.get(fighter.key, HERO), enemies[HERO])
    for key in field.friends:
        if finishes_off(game, field, fighter, who(game, key)):
            return who(game, key)
    return max(enemies.values(), key=lambda each: each.lasting + each.next_action + each.held)


def finishes_off(game: Game, field: Field, fighter: Character, target: Character) -> bool:
    fallen = isinstance(target, Demon) and target.in_world and combat.is_out(target)
    return fallen and fighter.key in field.foes and temperament(game, fighter) == "killer"


def _ability(game: Game, field: Field, fighter: Character, target: Character) -> Plan | None:
    """A demon's own ability or one that it lends its master, while it is fresh."""
    lent = not isinstance(fighter, Demon)
    distant = field.apart(fighter.key, target.key)
    for demon in [fighter] if isinstance(fighter, Demon) else servants(game, fighter):
        for name in _FAVOURITES:
            if not demon.has(name) or demon.confers(name) != lent or demon.fatigue:
                continue
            usable = not powers.obstacle(game, demon, name, distant=distant)
            if usable and _is_worth_a_turn(field, demon, name, target):
                key, at = fighter.key, target.key
                return Plan(who=key, action="ability", target=at, demon=demon.key, ability=name)
    return None


def _is_worth_a_turn(field: Field, demon: Demon, name: AbilityName, target: Character) -> bool:
    if name == "psychic_force":
        return True
    if name == "big":
        return demon.lasting > 0 and not demon.big
    hindered = target.held or target.dazed or target.confused or combat.is_out(target)
    # Tricks win nothing by themselves, so every other round goes to doing harm.
    return field.round % 2 == 1 and not hindered and powers.works_on(name, target)


def pool_for(game: Game, plan: Plan) -> Pool:
    """The dice for a plan that the player did not price."""
    fighter = who(game, plan.who)
    if plan.ability:
        pool = abilities.ability_pool(demon_called(game, plan.demon), plan.ability, fighter)
        if plan.is_an_attack:
            pool = combat.against_held(pool, who(game, plan.target))
    elif plan.weapon:
        pool = combat.attack_pool(fighter, plan.weapon, who(game, plan.target))
    else:
        pool = fighter.pool("stamina")
    return Pool(pool.owner, pool.entries + plan.bonuses)


def aborts(game: Game, fighter: Character, attack_dice: tuple[int, ...]) -> bool:
    """Whether someone who has yet to act drops their action, seeing this attack come."""
    threat = attack_dice[0] / state(game).sides
    match temperament(game, fighter):
        case "coward":
            return threat > _FRIGHTENING
        case "professional" | "killer":
            return threat > _DEADLY and fighter.lasting > 0 and not _is_the_heros(game, fighter)
    return False


def is_cowed(game: Game, fighter: Character, victories: int) -> bool:
    at_a_loss = bool(fighter.lasting or fighter.held)
    match temperament(game, fighter):
        case "coward":
            return True
        case "professional":
            return at_a_loss or victories >= _OVERAWED
        case "brute" | "killer":
            return at_a_loss and victories >= _DAUNTED
    return False
