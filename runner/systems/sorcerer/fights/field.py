"""The state of one fight: who is on which side, and what each has declared."""

from typing import Literal

from msgspec import Struct

from rules.pool import Entry, Pool
from rules.sorcerer import combat
from rules.sorcerer.book import AbilityName, RowName, Weapon
from rules.sorcerer.demon import Demon
from rules.sorcerer.sheet import Character
from runner.engine.game import Game
from runner.systems.sorcerer.state import HERO, member, state, weapon, who

Action = Literal[
    "attack", "ability", "defend", "close", "flee", "yield", "reel", "wait",
    "order", "face", "goal", "ritual",  # the hero's alone
]  # fmt: skip


class Plan(Struct, kw_only=True, omit_defaults=True):
    """What one fighter has declared for this round."""

    who: str
    action: Action
    target: str = ""
    demon: str = ""  # whose ability or edge it uses, or who is given an order
    ability: AbilityName | None = None
    weapon: Weapon | None = None
    goal: str = ""
    pool: Pool | None = None
    against: Pool | None = None
    bonuses: tuple[Entry, ...] = ()
    reasons: tuple[str, ...] = ()
    dice: tuple[int, ...] = ()


class Field(Struct, kw_only=True, omit_defaults=True):
    foes: list[str]
    friends: list[str]  # the hero first
    distant: list[str] = []
    helpless: list[str] = []
    unaware: list[str] = []  # for the first round
    rows: dict[str, RowName] = {}
    round: int = 0
    target: str = ""  # the foe whom the hero's options are aimed at
    last_hit_by: dict[str, str] = {}
    orders: dict[str, Plan] = {}  # given to a demon, and not yet carried out
    successes: dict[str, int] = {}  # toward each goal

    # These last for one round.
    plans: dict[str, Plan] = {}
    queue: list[str] = []  # who has yet to act, fastest first
    guarding: list[str] = []
    struck: list[str] = []
    braced: bool = False  # the hero has tried to master the pain

    def standing(self, game: Game, side: list[str]) -> list[Character]:
        fates = state(game).fates
        fighters = [who(game, key) for key in side if fates.get(key) == "standing"]
        return [fighter for fighter in fighters if not combat.is_out(fighter)]

    def enemies_of(self, game: Game, key: str) -> list[Character]:
        return self.standing(game, self.friends if key in self.foes else self.foes)

    def apart(self, one: str, other: str) -> bool:
        return one in self.distant or other in self.distant


def has_a_body(demon: Demon) -> bool:
    """Whether it takes its own turn in a fight. The rest act through their master."""
    if demon.entry.type == "inconspicuous":
        return demon.entry.weapon != "fists" or demon.has("special_damage")
    return demon.entry.type == "passing" or (demon.entry.type == "possessor" and bool(demon.host))


def armed_with(game: Game, fighter: Character) -> Weapon:
    if fighter.key == HERO:
        return weapon(game, state(game).weapon)
    named = member(game, fighter.key).weapon
    if isinstance(fighter, Demon):
        return combat.weapon_of(fighter, weapon(game, named or fighter.entry.weapon))
    for demon in state(game).demons.values():
        if demon.serves(fighter) and is_a_weapon(demon):
            return armed_with(game, demon)
    return weapon(game, named or "fists")


def is_a_weapon(demon: Demon) -> bool:
    return demon.entry.type == "object" and (
        demon.entry.weapon != "fists" or demon.has("special_damage")
    )
