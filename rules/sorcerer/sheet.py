"""A character's scores and state, and the pools that they make."""

from typing import Literal

from msgspec import Struct

from rules.pool import Entry, Pool
from rules.sorcerer.book import Armour, Branch, Price, Score

Pain = Literal["unhurt", "shaken", "crippled", "helpless"]
HIGH_MINUTES = 60
CRAVING_MINUTES = 12 * 60


class Modifier(Struct):
    """A change to one score that wears off."""

    score: Score
    dice: int
    reason: str
    days: int = 0  # 0 lasts for the scene


class Character(Struct, kw_only=True):
    key: str
    name: str
    stamina: int
    will: int
    lore: int = 0
    cover: int = 0
    humanity: int = 0
    pronoun: str = "they"
    player: bool = False
    sorcerer: bool = False
    price: Price | None = None
    armour: Armour | None = None
    modifiers: list[Modifier] = []

    next_action: int = 0  # penalty dice, spent by acting
    lasting: int = 0  # penalty dice, until healed
    mastered: int = 0  # dice that pain cannot touch on the next action
    days_healing: int = 0
    dead: bool = False

    held: int = 0  # 1 stops movement, 2 speech as well
    held_by: int = 0  # the Power to beat
    dazed: int = 0
    confused: bool = False
    marked_by: int = 0  # the Power of the demon that made the Mark
    minutes_since_fix: int = 2 * HIGH_MINUTES

    def base(self, score: Score) -> int:
        """The score as written on the sheet."""
        rating: int = getattr(self, score, 0)
        return rating

    def score(self, score: Score) -> int:
        """The score as it stands now, before wounds and Price."""
        return self.bare(score).size

    def bare(self, score: Score) -> Pool:
        """A pool for a roll that happens to the character, which wounds and Price leave alone."""
        return Pool(self.name, tuple(self._entries(score)), self.player)

    def pool(self, score: Score, tags: tuple[str, ...] = ()) -> Pool:
        """A pool for something that the character tries."""
        return self.hinder(self.bare(score), tags)

    def hinder(self, pool: Pool, tags: tuple[str, ...] = ()) -> Pool:
        """Take wounds, dazzled senses and the Price off a pool."""
        if wounds := self.next_action + self.lasting:
            at_most = max(pool.size - self.mastered, 0) if self.mastered else wounds
            pool = pool.plus(-min(wounds, at_most), "wounds")
        if self.dazed and ("perception" in tags or "aim" in tags):
            pool = pool.plus(-self.dazed, "cannot see straight")
        if self.price and self.price.applies(tags + self._habit()):
            pool = pool.plus(-1, f"Price: {self.price.name}")
        return pool

    def _entries(self, score: Score) -> list[Entry]:
        entries = [Entry(self.base(score), score.title())]
        if self.modifiers:
            entries += [Entry(m.dice, m.reason) for m in self.modifiers if m.score == score]
        return entries

    def _habit(self) -> tuple[str, ...]:
        if self.minutes_since_fix < HIGH_MINUTES:
            return ("high",)
        return ("craving",) if self.minutes_since_fix >= CRAVING_MINUTES else ()

    @property
    def toughness(self) -> int:
        """The Stamina that wounds are measured against."""
        return max(self.score("stamina"), 1)

    @property
    def pain(self) -> Pain:
        penalties = self.next_action + self.lasting
        if not penalties:
            return "unhurt"
        if penalties > 2 * self.toughness:
            return "helpless"
        return "crippled" if penalties > self.toughness else "shaken"

    @property
    def stopped_by_pain(self) -> bool:
        return not self.mastered and self.pain in ("crippled", "helpless")

    def acted(self) -> None:
        """The next action has come, whether it was taken or lost."""
        self.next_action = self.mastered = 0
        self.confused = False

    def end_scene(self) -> None:
        self.acted()
        self.held = self.dazed = 0
        if self.modifiers:
            self.modifiers = [m for m in self.modifiers if m.days]

    def end_day(self) -> None:
        self.modifiers = [m for m in self.modifiers if m.days != 1]
        for modifier in self.modifiers:
            modifier.days = max(modifier.days - 1, 0)


class Sorcerer(Character, kw_only=True):
    sorcerer: bool = True
    player: bool = True
    branch: Branch = "black_wheel"
    cover_name: str = ""
    stamina_from: str = ""
    will_from: str = ""
    kicker: str = ""
    debt: str = ""  # to the mentor
