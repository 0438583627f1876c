"""Sorcerer's names for an adventure's conditions, text and effects."""

from collections.abc import Callable
from functools import cache
from typing import Any, get_args

from rules.sorcerer import book
from rules.sorcerer.book import AbilityName, Branch, DemonType, Score
from rules.sorcerer.rebellion import STAGES
from runner.engine.game import Game
from runner.story.names import Found, section
from runner.story.reader import Reading
from runner.story.vocabulary import Attribute, Function, Keys, Type
from runner.systems.sorcerer import approaches, conscience, effects, pain, powers
from runner.systems.sorcerer.demons import keeping, mind, nature
from runner.systems.sorcerer.demons.voice import need_of
from runner.systems.sorcerer.header import WeaponName, bundled_heroes, header
from runner.systems.sorcerer.rituals import outcomes
from runner.systems.sorcerer.state import HERO, OWN_DEMON, Fate, LastRoll, demon_called, state, who
from runner.systems.sorcerer.wording import PRONOUNS
from runner.systems.sorcerer.world import UNNAMED

_ABILITY = Keys("ability", get_args(AbilityName))
_DOING = Keys(
    "thing that a demon does unasked",
    (
        *("demands", "volunteers", "lashes_out", "offers", "meddles", "schemes", "feuds", "whines"),
        *("haggles", "balks", "letter", "betrays", "pleads", "threatens"),
    ),
)
_NO_ROLL = LastRoll()


def declare(reading: Reading) -> None:
    data, known = reading.data, reading.vocabulary
    _declare_keys(reading)
    _check_what_the_format_cannot(reading)
    approach = Keys("approach", Found(data, _approaches_in))
    known.subjects |= dict.fromkeys(section(data, "cast"), _of_anyone())
    known.subjects |= dict.fromkeys(known.keys["demon"].words, _of_demons())
    known.subjects[HERO] = _of_anyone() | _of_the_hero(known.keys["Price"])
    known.subjects["roll"] = _of_the_roll(approach)
    known.functions |= _functions(known.keys)


def _declare_keys(reading: Reading) -> None:
    data, known = reading.data, reading.vocabulary
    cast = section(data, "cast")
    for what, usual, part in (
        ("cast member", (), "cast"),
        ("kind of demon", book.demons(), "demons"),
        ("hero", (*UNNAMED, *bundled_heroes()), "heroes"),
        ("weapon", book.arms().weapons, "weapons"),
        ("armour", book.arms().armour, "armour"),
        ("Price", book.choices().prices, "prices"),
    ):
        known.declare(what, [*usual, *section(data, part)], f"Or add it under '{part}'.")
    in_cast = [name for name in cast if "demon" in section(cast, name)]
    demons = {OWN_DEMON, *known.keys["kind of demon"].words, *in_cast}
    known.declare("demon", demons, "Or add it under 'cast'.")
    known.declare("character", {HERO, *cast, *demons}, "Or add them under 'cast'.")
    known.declare("angle", Found(data, lambda node: section(node, "angles")))
    known.declare("deed", nature.minds().deeds)
    tags = known.declare("tag", approaches.known_tags() | _own_tags(data))
    known.declare("taste", Found(data, lambda node: _tastes(node, data, tags)), "Or a roll's tag.")


def _check_what_the_format_cannot(reading: Reading) -> None:
    cast, kinds = section(reading.data, "cast"), reading.vocabulary.keys["kind of demon"].words
    for name in cast:
        taken = name in kinds and "demon" not in section(cast, name)
        if taken or name in (HERO, OWN_DEMON, "roll", "clock"):
            at, message = (((), "cast"), name), f"The name '{name}' is taken."
            fix = "Choose another, or add 'demon:' if it is that demon."
            reading.report(at, "bad-name", message, fix, at_key=True)
    # A demon's entry is the rules' own shape, which knows nothing of an adventure's weapons.
    for name, entry in section(reading.data, "demons").items():
        if isinstance(entry, dict) and isinstance(entry.get("weapon"), str):
            reading.read(WeaponName, entry["weapon"], ((((), "demons"), name), "weapon"))


def _approaches_in(node: dict[str, Any]) -> list[str]:
    return ["flee", *section(node, "approaches"), *section(node, "goals")]


def _tastes(node: dict[str, Any], data: Any, tags: Keys) -> list[Any]:
    written = node.get("tags", [])
    usual = [*tags.words, *nature.HAPPENINGS] if node is data else []
    return usual + (written if isinstance(written, list) else [written])


def _own_tags(data: Any) -> set[str]:
    owners = [*section(data, "prices").values()]
    for entry in section(data, "demons").values():
        owners += section(entry, "abilities").values()
    lists = [o.get(key, []) for o in owners if isinstance(o, dict) for key in ("tags", "unless")]
    return {
        t
        for tags in lists
        for t in (tags if isinstance(tags, list) else [tags])
        if isinstance(t, str)
    }


def _sheet(kind: Type, read: Callable[[Any], Any]) -> Attribute:
    return Attribute(kind, lambda game, key: read(who(game, key)))


def _score(score: Score) -> Attribute:
    return _sheet("number", lambda someone: someone.score(score))


def _pronoun(case: int) -> Attribute:
    return _sheet("text", lambda someone: PRONOUNS[someone.pronoun][case])


@cache
def _of_anyone() -> dict[str, Attribute]:
    return {
        "name": _sheet("text", lambda c: c.name),
        **{word: _pronoun(case) for case, word in enumerate(PRONOUNS["he"])},
        **{score: _score(score) for score in approaches.SCORES if score != "power"},
        "wounds": _sheet("number", lambda c: c.lasting),
        "dead": _sheet("truth", lambda c: c.dead),
        "held": _sheet("truth", lambda c: c.held > 0),
        "marked": _sheet("truth", lambda c: c.marked_by > 0),
        "tainted": _sheet("truth", lambda c: any(m.reason == "Tainted" for m in c.modifiers)),
        "fate": Attribute(
            Keys("fate", get_args(Fate)),
            lambda g, key: state(g).fates.get(who(g, key).key, "standing"),
        ),
    }


@cache
def _of_demons() -> dict[str, Attribute]:
    return _of_anyone() | {
        "power": _score("power"),
        "need": _sheet("text", need_of),
        "desire": _sheet("text", lambda d: d.entry.desire),
        "type": _sheet(Keys("type of demon", get_args(DemonType)), lambda d: d.entry.type),
        "bound": _sheet("truth", lambda d: d.binding is not None and d.binding.master == HERO),
        "free": _sheet("truth", lambda d: d.in_world and d.binding is None),
        "outside": _sheet("truth", lambda d: d.outside),
        "banished": Attribute("truth", lambda g, key: who(g, key).key in state(g).banished),
        "contacted": _sheet("truth", lambda d: d.contacted),
        "contained": _sheet("truth", lambda d: d.contained),
        "punished": _sheet("truth", lambda d: d.punished > 0),
        "in_need": _sheet("truth", lambda d: d.in_world and d.in_need),
        "days_unfed": _sheet("number", lambda d: d.days_unfed),
        "promised": Attribute(
            "truth", lambda g, key: state(g).mind(demon_called(g, key)).promise is not None
        ),
        "stage": Attribute(
            Keys("stage", STAGES), lambda g, key: state(g).mind(demon_called(g, key)).stage
        ),
    }


def _of_the_hero(price: Keys) -> dict[str, Attribute]:
    def price_key(game: Game, _: str) -> str:
        prices = book.choices().prices | header(game).prices
        return next((key for key, each in prices.items() if each == state(game).hero.price), "")

    return {
        "price": Attribute(price, price_key),
        "branch": _sheet(Keys("branch", get_args(Branch)), lambda hero: hero.branch),
        "job": _sheet("text", lambda hero: hero.cover_name),
        "debt": _sheet("text", lambda hero: hero.debt),
        "kicker": _sheet("text", lambda hero: hero.kicker),
        "demons": Attribute("number", lambda game, _: len(state(game).bound)),
    }


def _of_the_roll(approach: Keys) -> dict[str, Attribute]:
    def last(kind: Type, name: str) -> Attribute:
        return Attribute(kind, lambda game, _: getattr(state(game).last or _NO_ROLL, name))

    ability = Keys("ability", (*_ABILITY.words, "none"))
    kinds: dict[str, Type] = {
        "won": "truth",
        "victories": "number",
        "total": "truth",
        "line": "text",
    }
    return {
        n: last(kind, n) for n, kind in (kinds | {"approach": approach, "ability": ability}).items()
    }


def _functions(keys: dict[str, Keys]) -> dict[str, Function]:
    someone, demon = keys["character"], keys["demon"]

    def on_anyone(act: Callable[..., object], **more: Type) -> Function:
        return Function(
            lambda game, someone, **rest: act(game, who(game, someone), **rest),
            {"someone": someone, **more},
        )

    def on_demon(act: Callable[..., object], **more: Type) -> Function:
        return Function(
            lambda game, demon, **rest: act(game, demon_called(game, demon), **rest),
            {"demon": demon, **more},
        )

    return {
        "can": Function(_can, {"ability": _ABILITY}, "truth"),
        "used": Function(
            lambda game, angle: angle in state(game).used, {"angle": keys["angle"]}, "truth"
        ),
        "remembers": Function(_remembers, {"demon": demon, "deed": keys["deed"]}, "truth"),
        "did": Function(_did, {"demon": demon, "moment": _DOING}, "truth"),
        "unpardonable": Function(conscience.unpardonable),
        "praiseworthy": Function(conscience.praiseworthy),
        "rest": Function(pain.rest),
        "hurt": on_anyone(effects.hurt, dice="number"),
        "heal": on_anyone(effects.heal, dice="number"),
        "kill": on_anyone(effects.kill),
        "mark": on_anyone(effects.mark, power="number"),
        "arm": Function(effects.arm, {"weapon": keys["weapon"]}),
        "disarm": Function(effects.disarm),
        "wear": Function(effects.wear, {"armour": keys["armour"]}),
        "feed": on_demon(mind.feed),
        "promise": on_demon(keeping.give_word, words="text"),
        "starve": on_demon(effects.starve, days="number"),
        "please": on_demon(lambda game, d: mind.remember(game, d, "pleased")),
        "offend": on_demon(lambda game, d: mind.remember(game, d, "offended")),
        "contact": on_demon(effects.contact),
        "arrive": on_demon(effects.arrive),
        "free": on_demon(keeping.free),
        "banish": on_demon(outcomes.banish),
        "host": on_demon(effects.host, name="text"),
        "unhost": on_demon(lambda game, d: effects.host(game, d, "")),
        "provide_for": on_demon(effects.provide_for),
    }


def _remembers(game: Game, demon: str, deed: str) -> bool:
    return state(game).mind(demon_called(game, demon)).last(deed) is not None


def _did(game: Game, demon: str, moment: str) -> bool:
    return moment in state(game).mind(demon_called(game, demon)).did


def _can(game: Game, ability: AbilityName) -> bool:
    return any(demon.has(ability) for demon in powers.at_hand(game))
