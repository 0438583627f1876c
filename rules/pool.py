"""A pool of dice is a ledger, so that every die can say where it came from."""

from msgspec import Struct


class Entry(Struct, frozen=True):
    dice: int
    reason: str
    secret: bool = False


class Pool(Struct, frozen=True):
    owner: str
    entries: tuple[Entry, ...]
    player: bool = False

    @classmethod
    def of(cls, dice: int, reason: str, owner: str = "") -> "Pool":
        return cls(owner or reason, (Entry(dice, reason),))

    @property
    def size(self) -> int:
        """The sum of the ledger, which may be below one."""
        return sum([entry.dice for entry in self.entries])

    @property
    def secret(self) -> bool:
        return any([entry.secret for entry in self.entries])  # noqa: C419 (a list is faster)

    def plus(self, dice: int, reason: str, *, secret: bool = False) -> "Pool":
        # A secret zero stays: leaving it out would tell the player that it is zero.
        if not dice and not secret:
            return self
        return Pool(self.owner, (*self.entries, Entry(dice, reason, secret)), self.player)
