"""Making a sorcerer from the book's lists."""

from random import Random

from msgspec import Struct

from rules.dice import Dice, RuleError
from rules.sorcerer import book, rituals
from rules.sorcerer.book import Branch, Score
from rules.sorcerer.contest import Roll, contest
from rules.sorcerer.demon import Demon
from rules.sorcerer.sheet import Sorcerer


class Picks(Struct, kw_only=True):
    """The player's answers, as keys of the book's lists. A Need may be any words."""

    name: str
    spread: tuple[int, int, int]
    stamina_from: str
    will_from: str
    branch: Branch
    cover: str
    demon: str
    need: str
    binds_with: Score
    price: str
    kicker: str = ""
    debt: str = ""
    pronoun: str = "they"


class Created(Struct):
    sorcerer: Sorcerer
    demon: Demon
    humanity_check: Roll


def create(picks: Picks, dice: Dice) -> Created:
    """Fill in the sheet, Bind the first demon and make the Humanity check that it costs."""
    lists = book.choices()
    if picks.spread not in lists.spreads:
        spreads = ", ".join("/".join(map(str, spread)) for spread in lists.spreads)
        raise RuleError(f"Stamina, Will and Lore must be one of {spreads}.")
    if not picks.name.strip() or not picks.need.strip():
        raise RuleError("A sorcerer needs a name, and a demon needs a Need.")
    book.require(picks.stamina_from, lists.stamina, "description of Stamina")
    book.require(picks.will_from, lists.will, "description of Will")
    book.require(picks.branch, lists.branches, "branch")
    book.require(picks.cover, lists.covers, "Cover")
    book.require(picks.demon, book.demons(), "demon")
    book.require(picks.price, lists.prices, "Price")

    stamina, will, lore = picks.spread
    cover = lists.covers[picks.cover]
    sorcerer = Sorcerer(
        key="hero",
        name=picks.name,
        pronoun=picks.pronoun,
        stamina=stamina,
        will=will,
        lore=lore,
        cover=will if cover.score == "will" else stamina,
        humanity=max(stamina, will),
        branch=picks.branch,
        cover_name=cover.name,
        stamina_from=picks.stamina_from,
        will_from=picks.will_from,
        kicker=picks.kicker,
        debt=picks.debt,
    )
    demon = Demon.from_entry(picks.demon, book.demons()[picks.demon])
    demon.need, demon.outside, demon.contacted = picks.need, False, True
    if demon.entry.type == "possessor":
        demon.host, demon.host_will = "a willing stranger", 2
    ours, theirs = rituals.pools("bind", sorcerer, demon, score=picks.binds_with)
    roll = contest(rituals.behind_the_screen(ours), theirs, dice)
    check = rituals.bind(sorcerer, demon, roll, dice, picks.binds_with)
    sorcerer.price = lists.prices[picks.price]  # it comes after the Binding, and so spares it
    return Created(sorcerer, demon, check)


def random_picks(name: str, random: Random) -> Picks:
    lists = book.choices()
    demon = random.choice(list(book.demons()))
    spread = random.choice(lists.spreads)
    return Picks(
        name=name,
        spread=spread,
        stamina_from=random.choice(list(lists.stamina)),
        will_from=random.choice(list(lists.will)),
        branch=book.demons()[demon].branch or "black_wheel",
        cover=random.choice(list(lists.covers)),
        demon=demon,
        need=random.choice(list(lists.needs)),
        binds_with="stamina" if spread[0] > spread[1] else "will",
        price=random.choice(list(lists.prices)),
    )
