"""Mastering pain, and what wounds come to once a fight is over."""

from rules.pool import Pool
from rules.sorcerer import damage
from rules.sorcerer.sheet import Character
from runner.engine.activity import Activity
from runner.engine.events import Note, Text
from runner.engine.game import Game
from runner.engine.prompt import Option, Prompt
from runner.story import clock
from runner.systems.sorcerer import wording
from runner.systems.sorcerer.declaring import Declared, Declaring, Move
from runner.systems.sorcerer.rolls import counted
from runner.systems.sorcerer.state import dice, state, who

MASTER = " master"
MINUTES_TO_LIVE = 6 * 60
DAYS_IN_HOSPITAL = 3
_SEVERITY = {
    "bruised": "Bandages and ice will do",
    "injured": "You need stitches and a sling",
    "dying": "You are dying",
}


def mastering_move(hero: Character) -> list[Move]:
    """The option that leads to Mastering, for a hero with pain to master."""
    if hero.pain == "unhurt" or hero.mastered:
        return []
    examples = ("I grit my teeth and push through the pain", "I force my body to obey")
    return [Move(MASTER, "Master the pain first (costs no action)", examples=examples)]


class Mastering(Declaring, tag="mastering", kw_only=True):
    """Finishes with "mastered" or "failed"."""

    def moves(self, game: Game) -> list[Move]:
        hero = state(game).hero
        scores = {hero.base(s): s.title() for s in ("cover", "lore", "will", "stamina")}
        wanted = {hero.stamina: "Stamina"} | dict(sorted(scores.items())) | {1: scores.get(1, "")}
        return [
            Move(
                str(count),
                f"Win back {counted(count, 'die', 'dice')}" + f", your full {score}" * bool(score),
                hero.bare("will"),
                Pool.of(count, "the pain"),
                in_fight=True,
            )
            for count, score in wanted.items()
        ]

    def menu(self, game: Game, options: list[Option]) -> Prompt:
        return Prompt("contest", options, "How much do you ask of yourself, and how?")

    def usual_move(self, game: Game) -> str:
        return str(state(game).hero.stamina)

    def commit(self, game: Game, declared: Declared) -> None:
        hero = state(game).hero
        roll = damage.master_pain(declared.pool, hero, int(declared.move.key), dice(game, "pain"))
        declared.show(game, roll)
        result = "mastered" if roll.won else "failed"
        game.emit(Text(wording.line(game, "fights", f"pain {result}")))
        game.finish(result)


def rest(game: Game) -> None:
    """The breather after a fight, for everyone who is owed one."""
    now = state(game)
    hero, before = now.hero, now.hero.lasting
    for key, older in now.unrested.items():
        damage.rest(who(game, key), now.demons.values(), before=older)
    if hero.lasting > now.unrested.get(hero.key, before):
        severity = _SEVERITY[damage.severity(hero, now.bound)]
        left = f"{counted(hero.lasting, 'die', 'dice')} off every roll, and one heals each week"
        game.news.append(Note(f"With a moment's rest, you take stock. {severity}: {left}.", "bad"))
    now.unrested = {}


def is_dying(game: Game) -> bool:
    now = state(game)
    hero = now.hero
    if hero.lasting <= 2 * hero.stamina or hero.key in now.unrested:
        return False
    return damage.severity(hero, now.bound) == "dying"


class Dying(Activity, tag="dying", kw_only=True):
    def advance(self, game: Game) -> Prompt:
        hours = max((state(game).minutes_to_live or 0) // 60, 1)
        options = [
            Option("hospital", f"Get to a hospital, and lose {DAYS_IN_HOSPITAL} days"),
            Option("on", "Carry on"),
        ]
        question = (
            f"You are dying. Without a surgeon you have about {counted(hours, 'hour', 'hours')}."
        )
        return Prompt("choice", options, question)

    def pick(self, game: Game, key: str) -> None:
        if key == "hospital":
            now = state(game)
            now.hero.lasting, now.minutes_to_live = 2 * now.hero.stamina, None
            game.emit(Text(wording.line(game, "fights", "hospital")))
            game.wait(DAYS_IN_HOSPITAL * clock.DAY)
        game.finish()
