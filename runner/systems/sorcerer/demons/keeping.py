"""Keeping a demon: feeding it, indulging it, making it promises and letting it go."""

from functools import cache

from rules.sorcerer import abilities
from rules.sorcerer.book import Score
from rules.sorcerer.demon import Demon
from rules.sorcerer.sheet import Modifier
from rules.tables import read_table
from runner.engine.events import Note, Text
from runner.engine.game import Game
from runner.story import clock
from runner.systems.sorcerer import conscience
from runner.systems.sorcerer.demons import mind, nature
from runner.systems.sorcerer.demons.nature import DATA, Meal
from runner.systems.sorcerer.demons.opinion import Promise, Promised
from runner.systems.sorcerer.demons.voice import fill, need_of, speak
from runner.systems.sorcerer.moves import Move
from runner.systems.sorcerer.state import state

HOURS = 3  # for a meal that costs time, and for an outing
_COSTS: dict[str, tuple[Score, str]] = {
    "blood": ("stamina", "blood given"),
    "money": ("cover", "broke"),
    "dignity": ("will", "humiliated"),
}
_DAYS_ALLOWED: dict[Promised, int] = {"need": 1, "desire": 3, "rest": 1}
_USUAL_WORDS: dict[Promised, str] = {
    "need": "Tomorrow. I promise",
    "desire": "You will have your fun. I promise",
    "rest": "I will not ask for a thing",
}
LIES_FORGIVEN = 2


@cache
def _usual_meals() -> dict[str, tuple[Meal, ...]]:
    return read_table(DATA / "feeding.yaml", dict[str, tuple[Meal, ...]])


def meals(game: Game, demon: Demon) -> tuple[Meal, ...]:
    usual = _usual_meals()
    return nature.written_for(game, demon).feeding or usual.get(demon.need, usual["other"])


def feeding_moves(game: Game, demon: Demon) -> list[Move]:
    moves = []
    for index, meal in enumerate(meals(game, demon)):
        cost = (
            f"{HOURS} hours"
            if meal.cost == "time"
            else f"-1 {_COSTS[meal.cost][0].title()} for a day"
        )
        examples = () if index else ("I feed it", f"I give {demon.name} {need_of(demon)}")
        moves.append(
            Move(
                f"feed {index}",
                f"Feed {demon.name}: {fill(game, demon, meal.say)} ({cost})",
                examples=examples,
            )
        )
    return moves


def feed(game: Game, demon: Demon, which: str) -> None:
    meal = meals(game, demon)[int(which)]
    game.emit(Text(fill(game, demon, meal.text)))
    game.emit(speak(game, demon, "fed"))
    mind.feed(game, demon)
    game.wait(HOURS * 60 if meal.cost == "time" else 30)
    if meal.cost in _COSTS:
        score, reason = _COSTS[meal.cost]
        evening = game.progress.now % clock.DAY >= 18 * 60  # or it would be over by midnight
        state(game).hero.modifiers.append(Modifier(score, -1, reason, days=1 + evening))


def indulging_move(demon: Demon) -> Move:
    cost = f"{HOURS} hours" + ", and a Humanity check" * nature.outlook(demon).cruel_tastes
    examples = ("I let it have its fun", f"I take {demon.name} out for some {demon.entry.desire}")
    return Move(
        "indulge",
        f"Indulge {demon.name}'s Desire for {demon.entry.desire} ({cost})",
        examples=examples,
    )


def indulge(game: Game, demon: Demon) -> None:
    game.emit(speak(game, demon, "indulged"))
    mind.remember(game, demon, "indulged")
    mind.keep_promise(game, demon, "desire")
    if nature.outlook(demon).cruel_tastes:
        conscience.unpardonable(game)
    game.wait(HOURS * 60)


def would_believe(game: Game, demon: Demon) -> bool:
    opinion = state(game).mind(demon)
    lies = sum(memory.deed == "lied_to" for memory in opinion.memories)
    return opinion.promise is None and lies < LIES_FORGIVEN


def terms(demon: Demon, what: Promised) -> str:
    return {
        "need": f"{need_of(demon)} by tomorrow night",
        "desire": f"some {demon.entry.desire} within three days",
        "rest": "a rest until tomorrow night",
    }[what]


def give_word(
    game: Game, demon: Demon, words: str, what: Promised = "need", *, truce: bool = False
) -> None:
    words, day = words or _USUAL_WORDS[what], game.day
    state(game).mind(demon).promise = Promise(what, words, day, day + _DAYS_ALLOWED[what], truce)
    mind.remember(game, demon, "promised", words)


def promise(game: Game, demon: Demon, what: Promised, words: str, *, truce: bool = False) -> None:
    give_word(game, demon, words, what, truce=truce)
    game.emit(speak(game, demon, "promised"))
    until_then = " Until then you will be obeyed." * truce
    game.emit(Note(f"You have promised {demon.name} {terms(demon, what)}.{until_then}"))


def free(game: Game, demon: Demon) -> None:
    abilities.end_boost(demon, state(game).hero)
    demon.binding, state(game).mind(demon).promise = None, None
    if demon.entry.type == "parasite":
        demon.host = ""
