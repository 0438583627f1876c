"""An author's approach, such as `will vs cover`, and the moves that it comes to in play."""

import re
from typing import Annotated, get_args

from msgspec import Meta, Struct, field

from rules.pool import Pool
from rules.sorcerer import book, difficulty
from rules.sorcerer.book import AbilityName, Score
from rules.sorcerer.combat import against_held
from rules.sorcerer.contest import MOST_DICE
from rules.sorcerer.demon import Demon
from rules.sorcerer.difficulty import GRADES, Grade
from rules.sorcerer.rebellion import with_binding
from rules.sorcerer.sheet import Character
from runner.engine.game import Game
from runner.story.diagnostics import Mistake, closest, suggest
from runner.story.format import Beat, When
from runner.story.prose import Fixed, Label
from runner.story.reader import At, Compiled, Reading, key
from runner.systems.sorcerer.angles import Angle
from runner.systems.sorcerer.state import state, who

SCORES: tuple[Score, ...] = get_args(Score)
Outcome = tuple[Beat, ...]
_ROLL = re.compile(r"(\w+) +(?:vs\.?|against) +(?:([^.\s]+)\.)?(\w+)", re.IGNORECASE)
_PLAIN_TAGS = ("attacked", "distant")


class Matchup(Struct, frozen=True):
    """The hero's score, and exactly one kind of opposition."""

    score: Score
    their_score: Score | None = None
    whose: str | None = None  # the opponent's, unless this says otherwise
    dice: int = 0
    grade: Grade | None = None


def _matchup(written: str, reading: Reading) -> Matchup:
    if not (found := _ROLL.fullmatch(written)):
        fix = "Write it like: will vs cover, will vs 3 or will vs hard."
        raise Mistake("bad-expression", f"'{written}' is not a roll.", fix)
    ours, whose, theirs = found[1].lower(), found[2], found[3].lower()
    score = next((score for score in SCORES if score == ours != "power"), None)
    if score is None:
        fix = suggest(ours, set(SCORES) - {"power"})
        raise Mistake("unknown-name", f"The hero has no score called '{ours}'.", fix)
    for their_score in SCORES:
        if theirs == their_score:
            owner = whose and reading.vocabulary.keys["character"].require(whose)
            return Matchup(score, their_score, owner)
    for grade in GRADES:
        if theirs == grade and not whose:
            return Matchup(score, grade=grade)
    if theirs in map(str, range(1, MOST_DICE + 1)) and not whose:
        return Matchup(score, dice=int(theirs))
    fix = suggest(theirs, SCORES + GRADES, f"Or give 1 to {MOST_DICE} dice.")
    raise Mistake("unknown-name", f"'{theirs}' is not a score or a difficulty.", fix)


class Bonus(Struct, kw_only=True):
    dice: Annotated[int, Meta(ge=-10, le=10, description="Dice for the hero, or against.")]
    reason: Annotated[Fixed, key("What the ledger says.")]
    condition: When = field(name="if", default=None)


class Approach(Struct, kw_only=True):
    label: Annotated[Label, key("The option as the player reads it.")]
    roll: Annotated[
        Annotated[Matchup, Compiled(_matchup)] | None, key("Such as: will vs cover")
    ] = None
    ability: Annotated[AbilityName | None, key("A demon's ability, in place of a roll.")] = None
    condition: When = field(name="if", default=None)
    tags: Annotated[tuple[str, ...], key("What Prices and abilities key on.")] = ()
    examples: Annotated[tuple[str, ...], key("Ways that a player might type it.")] = ()
    bonus: Annotated[tuple[Bonus, ...], key("Dice that circumstances add or take.")] = ()
    win: Annotated[Outcome, key("What follows from winning this way.")] = ()
    lose: Annotated[Outcome, key("What follows from losing this way.")] = ()
    at: At = ()

    def check(self, reading: Reading) -> None:
        if not self.roll and not self.ability:
            raise Mistake("missing-key", "This approach rolls nothing.", "Add 'roll: will vs 3'.")
        check_tags(self.tags, self.at, reading)


def known_tags() -> set[str]:
    tags = {tag for rule in book.abilities().values() for tag in rule.tags} | set(_PLAIN_TAGS)
    tags |= {tag for price in book.choices().prices.values() for tag in price.tags}
    owned = (ability for demon in book.demons().values() for ability in demon.abilities.values())
    return tags | {tag for ability in owned for tag in ability.tags or ()}


def check_tags(tags: tuple[str, ...], at: At, reading: Reading) -> None:
    """An author may invent tags, so only a near miss of a known one is refused."""
    known = reading.vocabulary.keys["tag"].words
    for index, tag in enumerate(tags):
        if tag not in known:
            place, message = ((at, "tags"), index), f"No Price or ability keys on the tag '{tag}'."
            if meant := closest(tag, known, most_slips=1):
                reading.report(place, "unknown-name", message, f"Did you mean '{meant}'?")
            else:
                reading.warn(place, "unused-tag", message, suggest(tag, known))


def check_angles(angles: dict[str, Angle], keys: list[str], at: At, reading: Reading) -> None:
    for name, angle in angles.items():
        if angle.approach and angle.approach not in keys:
            message = f"There is no approach called '{angle.approach}' here."
            place = (((at, "angles"), name), "approach")
            reading.report(place, "unknown-name", message, suggest(angle.approach, keys))


def foregone(approach: Approach) -> bool | None:
    roll = approach.roll
    return difficulty.foregone(roll.grade) if roll and roll.grade else None


def pools(
    game: Game, roll: Matchup, tags: tuple[str, ...], opponent: Character | None
) -> tuple[Pool, Pool]:
    hero = state(game).hero
    other = who(game, roll.whose) if roll.whose else opponent
    if other is not None and other is opponent and isinstance(other, Demon) and other.serves(hero):
        tags = (*tags, "command")
    ours = hero.pool(roll.score, tags)
    if roll.their_score and other is hero:
        return ours, Pool.of(hero.score(roll.their_score), roll.their_score.title())
    if roll.their_score and other:
        theirs = resisting(other, roll.their_score, tags)
        if other is opponent and roll.their_score == "stamina":
            ours = against_held(ours, other)
        if isinstance(other, Demon) and other is opponent:
            return with_binding(ours, theirs, hero, other)
        return ours, theirs
    dice = difficulty.difficulty(roll.grade, hero.base(roll.score)) if roll.grade else roll.dice
    return ours, Pool.of(dice, "difficulty")


def resisting(other: Character, score: Score, tags: tuple[str, ...] = ()) -> Pool:
    """An opponent's dice. Whoever the hero is hiding from is trying to perceive."""
    if other.confused:
        return Pool.of(1, "confused", other.name)
    hidden = not {"stealth", "smuggling", "disguise"}.isdisjoint(tags)
    pool = other.bare(score) if score == "humanity" else other.pool(score, ("perception",) * hidden)
    if isinstance(other, Demon) and "perception" in tags and other.has("cloak"):
        return pool.plus(other.power, "Cloak")
    return pool


def with_bonuses(game: Game, pool: Pool, approach: Approach) -> Pool:
    for bonus in approach.bonus:
        if bonus.condition is None or bonus.condition(game):
            pool = pool.plus(bonus.dice, bonus.reason)
    return pool
