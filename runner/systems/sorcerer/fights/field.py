"""The state of one fight: who is on which side, and what each has declared."""

from typing import Literal

from msgspec import Struct

from rules.pool import Entry, Pool
from rules.sorcerer import combat
from rules.sorcerer.book import AbilityName, RowName, Weapon
from rules.sorcerer.combat import Stance
from rules.sorcerer.demon import Demon
from rules.sorcerer.sheet import Character
from runner.engine.game import Game
from runner.systems.sorcerer.state import HERO, member, state, weapon, who

Action = Literal[
    "attack", "ability", "defend", "close", "flee", "yield", "reel", "wait",
    "order", "face", "goal", "ritual",  # the hero's alone
    "turn", "master",  # the hero's too, and they take no time
]  # fmt: skip
IDLE: tuple[Action, ...] = ("reel", "wait")
ON_ONESELF: tuple[AbilityName, ...] = ("boost", "big")
FLEE = "flee"  # the goal that any fight with a way out has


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
    words: str = ""
    dice: tuple[int, ...] = ()

    @property
    def is_an_attack(self) -> bool:
        return self.action == "attack" or (self.action, self.ability) == (
            "ability",
            "psychic_force",
        )

    @property
    def rolls_at_the_start(self) -> bool:
        """Whether the dice that set the order are also the action's own."""
        return self.action not in ("defend", "ritual", *IDLE)


class Field(Struct, kw_only=True, omit_defaults=True):
    foes: list[str]
    friends: list[str]  # the hero first
    wielded: list[str] = []  # the foes' demons that act through their masters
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
    owed: dict[str, int] = {}  # next-action penalties with no roll to pay them: they last the round
    braced: bool = False  # the hero has tried to master the pain

    def standing(self, game: Game, side: list[str]) -> list[Character]:
        fates = state(game).fates
        return [who(game, key) for key in side if fates[key] == "standing"]

    def enemies_of(self, game: Game, key: str) -> list[Character]:
        return self.standing(game, self.friends if key in self.foes else self.foes)

    def apart(self, one: str, other: str) -> bool:
        return one in self.distant or other in self.distant

    def stance(self, target: Character) -> Stance:
        if target.key in self.unaware:
            return "unaware"
        if target.held:
            return "busy"
        if target.key in self.guarding:
            return "guarding"
        return "busy" if target.key in self.queue else "free"

    def can_abort(self, target: Character) -> bool:
        """Whether there is still an action to give up for a defence."""
        return self.stance(target) == "busy" and not (
            target.held or self.plans[target.key].action in IDLE
        )


def is_loyal(game: Game, fighter: Character) -> bool:
    """Whether this is one of the hero's demons, and not one that would fight its master."""
    now = state(game)
    own = isinstance(fighter, Demon) and fighter.serves(now.hero)
    return own and now.mind(now.demons[fighter.key]).stage != "vengeful"


def has_a_body(demon: Demon) -> bool:
    """Whether it takes its own turn in a fight. The rest act through their master."""
    if demon.entry.type == "inconspicuous":
        return _can_wound(demon)
    return demon.entry.type == "passing" or (demon.entry.type == "possessor" and bool(demon.host))


def is_a_weapon(demon: Demon) -> bool:
    return demon.entry.type == "object" and _can_wound(demon)


def _can_wound(demon: Demon) -> bool:
    return demon.entry.weapon != "fists" or demon.has("special_damage")


def servants(game: Game, master: Character) -> list[Demon]:
    return [d for d in state(game).demons.values() if d.serves(master) and not d.contained]


def armed_with(game: Game, fighter: Character) -> Weapon:
    if fighter.key == HERO:
        return weapon(game, state(game).weapon)
    named = member(game, fighter.key).weapon
    if isinstance(fighter, Demon):
        return combat.weapon_of(fighter, weapon(game, named or fighter.entry.weapon))
    for demon in filter(is_a_weapon, servants(game, fighter)):
        return armed_with(game, demon)
    return weapon(game, named or "fists")
