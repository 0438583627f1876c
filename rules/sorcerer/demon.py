"""A demon's sheet: what its entry in the book says, and what has happened to it since."""

from msgspec import Struct

from rules.pool import Entry
from rules.sorcerer import book
from rules.sorcerer.book import Ability, AbilityName, DemonEntry, Score
from rules.sorcerer.sheet import Character

WEEK = 7
USES_PER_DAY_OF_NEED = 3  # so many calls on its abilities bring the Need a day closer


class Binding(Struct):
    master: str
    strength: int  # secret; above zero favours the master, below it the demon
    score: Score = "will"  # what the master bound it with
    days_since_tested: int = WEEK


class Demon(Character, kw_only=True):
    entry: DemonEntry
    need: str
    outside: bool = True  # not in the world: never Summoned, or Banished
    contacted: bool = False
    contact_minutes: int = 0  # how much longer it can be spoken to from Outside
    binding: Binding | None = None
    contained: bool = False

    host: str = ""  # who a possessor or a parasite lives in
    host_will: int = 0
    host_subdued: int = 0  # the victories by which the host was taken

    days_unfed: int = 0
    uses_since_fed: int = 0
    wasted: int = 0  # Power lost to Need
    withered: int = 0  # Stamina lost to Need
    punished: int = 0

    uses: int = 0  # abilities called on in this scene
    spawn: int = 0
    boosting: bool = False
    big: bool = False
    shifted: bool = False

    @classmethod
    def from_entry(cls, key: str, entry: DemonEntry) -> "Demon":
        return cls(
            key=key,
            name=entry.name,
            pronoun=entry.pronoun,
            stamina=entry.stamina,
            will=entry.will,
            lore=entry.lore,
            entry=entry,
            need=entry.need,
        )

    def base(self, score: Score) -> int:
        if score == "power" or (score == "cover" and self.has("cover")):
            return self.entry.power
        return super().base(score)

    def _entries(self, score: Score) -> list[Entry]:
        entries = super()._entries(score)
        if score == "stamina" and self.withered:
            entries.append(Entry(-self.withered, "starving"))
        if score == "power" or (score == "cover" and self.has("cover")):
            left = self.entry.power
            for lost, reason in (
                (self.wasted, "in Need"),
                (self.punished, "Punished"),
                (self.spawn, "spawn"),
                (self.boosting * (left - 1 - self.wasted - self.punished - self.spawn), "Boosting"),
            ):
                if (lost := min(lost, left)) > 0:
                    entries.append(Entry(-lost, reason))
                    left -= lost
        return entries

    @property
    def power(self) -> int:
        return self.score("power")

    @property
    def toughness(self) -> int:
        return super().toughness + (self.power if self.big else 0)

    @property
    def in_world(self) -> bool:
        return not self.outside and not self.dead

    @property
    def hostless(self) -> bool:
        return self.entry.type in ("possessor", "parasite") and not self.host

    @property
    def days_until_need(self) -> int:
        """Zero when the Need falls due, and negative once it is overdue."""
        return WEEK - self.days_unfed - self.uses_since_fed // USES_PER_DAY_OF_NEED

    @property
    def in_need(self) -> bool:
        return self.days_until_need <= 0

    @property
    def fatigue(self) -> int:
        """The penalty on the next ability that it is called on to use."""
        return max(self.uses + 1 - self.score("stamina"), 0)

    @property
    def exhausted(self) -> bool:
        return self.fatigue > self.score("stamina")

    def serves(self, master: Character) -> bool:
        return self.binding is not None and self.binding.master == master.key

    def has(self, ability: AbilityName) -> bool:
        return ability in self.entry.abilities

    def ability(self, name: AbilityName) -> Ability:
        return self.entry.abilities[name]

    def confers(self, name: AbilityName) -> bool:
        """Whether the ability is the master's to use, as opposed to the demon's own."""
        stated = self.ability(name).confers
        return self.entry.type in ("object", "parasite") if stated is None else stated

    def tags_of(self, name: AbilityName) -> tuple[str, ...]:
        own = self.ability(name).tags
        return book.abilities()[name].tags if own is None else own

    def end_scene(self) -> None:
        super().end_scene()
        self.uses = self.spawn = 0
        self.boosting = self.big = self.shifted = False

    def send_outside(self) -> None:
        """Banished: it must be Contacted and Summoned afresh, and comes back whole."""
        if self.dead:
            return
        fresh = Demon.from_entry(self.key, self.entry)
        fresh.name, fresh.pronoun, fresh.need = self.name, self.pronoun, self.need
        for field in self.__struct_fields__:
            setattr(self, field, getattr(fresh, field))
