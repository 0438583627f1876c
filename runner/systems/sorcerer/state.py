"""Who is in a game of Sorcerer, and how things stand with them."""

from typing import Literal

from msgspec import Struct

from rules.dice import Dice
from rules.sorcerer import book
from rules.sorcerer.book import DemonEntry, Weapon
from rules.sorcerer.demon import Demon
from rules.sorcerer.rebellion import Stage
from rules.sorcerer.rituals import Contain
from rules.sorcerer.sheet import Character, Sorcerer
from runner.engine.activity import World
from runner.engine.game import Game
from runner.systems.sorcerer.demons.opinion import Favour, Mind
from runner.systems.sorcerer.header import CastMember, header, setting

HERO = "hero"
OWN_DEMON = "demon"
Fate = Literal["standing", "down", "fled", "yielded"]
_EXTRA = CastMember()


class LastRoll(Struct):
    won: bool = False
    victories: int = 0
    total: bool = False
    approach: str = ""
    ability: str = "none"
    line: str = ""


class State(World, kw_only=True, omit_defaults=True):
    hero: Sorcerer
    sides: int = 10
    kept_as: str = ""  # the id of a character who is the player's own
    cast_chosen: bool = True
    people: dict[str, Character] = {}
    demons: dict[str, Demon] = {}
    minds: dict[str, Mind] = {}
    first_demon: str = ""
    weapon: str = "fists"
    fates: dict[str, Fate] = {}

    contains: list[Contain] = []
    banished: list[str] = []
    understood: list[str] = []  # demons whose Need and Desire the hero knows
    provided_for: list[str] = []
    tries: dict[str, int] = {}  # today's failures, by what was tried
    unrested: dict[str, int] = {}  # who has yet to recover from a fight, and their older wounds
    minutes_to_live: int | None = None
    doomed: bool = False  # the hero's last scene has begun

    last: LastRoll | None = None
    used: list[str] = []  # angles, ever
    stages_seen: list[Stage] = []
    nudged: bool = False
    last_words: str = ""  # for a demon to quote
    favours: list[Favour] = []
    moments: int = 0
    last_moment: int = 0  # the turn on which a demon last acted unasked
    considered_at: int = 0  # the turn on which they last had the chance

    # These last for one scene.
    spent: list[str] = []  # angles
    refusing: list[str] = []  # demons
    summoned: list[str] = []  # loose, and still here
    disarmed: bool = False
    offered_hospital: bool = False

    @property
    def bound(self) -> list[Demon]:
        hero = self.hero
        return [demon for demon in self.demons.values() if demon.serves(hero)]

    def everyone(self) -> list[Character]:
        return [self.hero, *self.people.values(), *self.demons.values()]

    def mind(self, demon: Demon) -> Mind:
        return self.minds.get(demon.key) or self.minds.setdefault(demon.key, Mind())


def state(game: Game) -> State:
    found: State = game.progress.world
    return found


def dice(game: Game, purpose: str) -> Dice:
    return game.dice(purpose, game.progress.world.sides)


def entries(game: Game) -> dict[str, DemonEntry]:
    return book.demons() | header(game).demons


def weapon(game: Game, name: str) -> Weapon:
    known = book.arms().weapons
    return header(game).weapons.get(name) or known.get(name, known["fists"])


def member(game: Game, key: str) -> CastMember:
    """What the author says of someone, with the defaults for anyone not in the cast."""
    return header(game).cast.get(key, _EXTRA)


def who(game: Game, key: str) -> Character:
    now = state(game)
    if key == HERO:
        return now.hero
    return now.people.get(key) or demon_called(game, key)


def demon_called(game: Game, key: str) -> Demon:
    now = state(game)
    if key == OWN_DEMON:  # the first while it lasts, then any other, and else the one that is gone
        serving = [demon.key for demon in now.bound]
        key = serving[0] if serving and now.first_demon not in serving else now.first_demon
    if key not in now.demons:  # a demon answers to its own name as well as to its place in the cast
        key = next((name for name, m in header(game).cast.items() if m.demon == key), key)
    if key not in now.demons:
        now.demons[key] = Demon.from_entry(key, entries(game)[key])
    return now.demons[key]


def in_a_fight(game: Game) -> bool:
    return any(activity.__struct_config__.tag == "fight" for activity in game.progress.stack)


def present(game: Game) -> list[Character]:
    """Everyone within the hero's reach, the hero's own demons first."""
    now = state(game)
    keys = [demon.key for demon in now.demons.values() if demon.serves(now.hero) or demon.contained]
    keys += [*now.summoned, *setting(game).present]
    for activity in game.progress.stack:
        keys += getattr(activity, "others", ())
    here = [who(game, key) for key in dict.fromkeys(keys)]
    return [c for c in here if not c.dead and not (isinstance(c, Demon) and c.outside)]
