"""How everyone but the hero fights, by temperament."""

from rules.pool import Pool
from rules.sorcerer import abilities, combat
from rules.sorcerer.book import AbilityName
from rules.sorcerer.demon import Demon
from rules.sorcerer.sheet import Character
from runner.engine.game import Game
from runner.systems.sorcerer import powers
from runner.systems.sorcerer.fights.field import Field, Plan, armed_with
from runner.systems.sorcerer.header import Temperament
from runner.systems.sorcerer.state import HERO, demon_called, member, state, who

_TRICKS: tuple[AbilityName, ...] = ("hold", "confuse", "daze", "command", "taint")
_COWED_BY = 3  # victories that face down someone who is not yet hurt


def temperament(game: Game, fighter: Character) -> Temperament:
    if isinstance(fighter, Demon) and fighter.serves(state(game).hero):
        return "killer"
    return member(game, fighter.key).temperament


def plan(game: Game, field: Field, fighter: Character) -> Plan:
    key, nature, now = fighter.key, temperament(game, fighter), state(game)
    if nature == "brute" and fighter.stopped_by_pain and fighter.lasting >= fighter.toughness:
        return Plan(who=key, action="yield")
    if fighter.held or fighter.confused or fighter.stopped_by_pain or key in field.unaware:
        return Plan(who=key, action="reel")
    if order := field.orders.pop(key, None):
        return order
    if isinstance(fighter, Demon) and fighter.serves(now.hero):
        if now.mind(fighter).stage not in ("content", "brat") or key in now.refusing:
            return Plan(who=key, action="wait")  # not until it is told
    elif leaving := _loses_heart(game, field, fighter, nature):
        return leaving
    if (
        nature in ("professional", "coward")
        and fighter.next_action >= fighter.pool("stamina").size > -1
        and fighter.next_action
    ):
        return Plan(who=key, action="defend")
    target = _pick_target(game, field, fighter, nature)
    return _trick(game, field, fighter, target) or attack(game, field, fighter, target)


def attack(game: Game, field: Field, fighter: Character, target: Character) -> Plan:
    weapon = armed_with(game, fighter)
    if field.apart(fighter.key, target.key) and not weapon.ranged:
        return Plan(who=fighter.key, action="close", target=target.key)
    return Plan(who=fighter.key, action="attack", target=target.key, weapon=weapon)


def _loses_heart(game: Game, field: Field, fighter: Character, nature: Temperament) -> Plan | None:
    side = field.foes if fighter.key in field.foes else field.friends
    friend_gone = len(field.standing(game, side)) < len(side)
    if nature == "coward" and (fighter.lasting or friend_gone):
        return Plan(who=fighter.key, action="yield" if fighter.lasting else "flee")
    losing = fighter.lasting >= fighter.toughness or (fighter.lasting and friend_gone)
    return Plan(who=fighter.key, action="flee") if nature == "professional" and losing else None


def _pick_target(game: Game, field: Field, fighter: Character, nature: Temperament) -> Character:
    enemies = field.enemies_of(game, fighter.key)
    by_key = {enemy.key: enemy for enemy in enemies}
    if fighter.key in field.friends:
        return by_key.get(field.target, enemies[0])
    if nature == "killer":
        for friend in (who(game, key) for key in field.friends):
            if isinstance(friend, Demon) and friend.in_world and combat.is_out(friend):
                return friend
    if nature == "brute":
        return by_key.get(field.last_hit_by.get(fighter.key, HERO), enemies[0])
    if nature == "fanatic":
        return enemies[0]
    return max(enemies, key=lambda enemy: enemy.lasting + enemy.next_action + enemy.held)


def _trick(game: Game, field: Field, fighter: Character, target: Character) -> Plan | None:
    """An ability, while one is fresh and would change something."""
    own = [fighter] if isinstance(fighter, Demon) else []
    unhindered = not (target.held or target.dazed or target.confused or target.modifiers)
    wanted: list[AbilityName] = ["big", "psychic_force", *(_TRICKS if unhindered else ())]
    distant = field.apart(fighter.key, target.key)
    for demon in own or [d for d in state(game).demons.values() if d.serves(fighter)]:
        for name in wanted:
            if not demon.has(name) or demon.confers(name) == bool(own) or demon.fatigue:
                continue
            # One who could do real harm spends only every other round on a trick.
            idle = (
                (demon.big or not demon.lasting)
                if name == "big"
                else name in _TRICKS and field.round % 2 == 0
            )
            if not idle and not powers.obstacle(game, demon, name, distant=distant):
                return Plan(
                    who=fighter.key,
                    action="ability",
                    target=target.key,
                    demon=demon.key,
                    ability=name,
                )
    return None


def pool_for(game: Game, plan: Plan) -> Pool:
    """The dice for a plan that the player did not price."""
    fighter = who(game, plan.who)
    if plan.ability:
        pool = abilities.ability_pool(demon_called(game, plan.demon), plan.ability, fighter)
    elif plan.weapon:
        pool = combat.attack_pool(fighter, plan.weapon, who(game, plan.target))
    else:
        pool = fighter.pool("stamina")
    return Pool(pool.owner, pool.entries + plan.bonuses)


def aborts(game: Game, fighter: Character, attack_dice: tuple[int, ...]) -> bool:
    """Whether someone who has yet to act drops their action, seeing this attack come."""
    nature = temperament(game, fighter)
    threat = attack_dice[0] / state(game).sides
    if nature == "coward":
        return threat > 0.6
    return nature == "professional" and fighter.lasting > 0 and threat > 0.8


def is_cowed(game: Game, fighter: Character, victories: int) -> bool:
    match temperament(game, fighter):
        case "coward":
            return True
        case "professional":
            return bool(fighter.lasting or fighter.held) or victories >= _COWED_BY
        case "brute" | "killer":
            return bool(fighter.lasting or fighter.held) and victories >= _COWED_BY - 1
    return False
