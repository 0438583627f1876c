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
from runner.systems.sorcerer.declaring import Declaring
from runner.systems.sorcerer.moves import Declared, Move
from runner.systems.sorcerer.rolls import Rolled, counted
from runner.systems.sorcerer.state import dice, state, who

MASTER = " master"
MINUTES_TO_LIVE = 6 * 60
DAYS_IN_HOSPITAL = 3
_GRITTING = ("I grit my teeth and push through the pain", "I force my body to obey")
_SEVERITY = {
    "bruised": "Bandages and ice will do",
    "injured": "You need stitches and a sling",
    "dying": "You are dying",
}


def mastering_move(hero: Character) -> list[Move]:
    """The option that leads to Mastering, for a hero with pain to master."""
    if hero.pain == "unhurt" or hero.mastered:
        return []
    return [Move(MASTER, "Master the pain first (costs no action)", examples=_GRITTING)]


def rolls_to_master(hero: Character) -> list[Move]:
    """One roll for each score that the hero might want back, Stamina's first, and for one die."""
    names = {hero.base(score): score.title() for score in ("cover", "lore", "will", "stamina")}
    moves = []
    for count in dict.fromkeys([hero.stamina, *sorted({1, *names} - {0})]):
        label = f"Master the pain, for {counted(count, 'die', 'dice')}"
        label += f": your full {names[count]}" if count in names else ""
        examples = _GRITTING if count == hero.stamina else ()
        ours, theirs = hero.bare("will"), Pool.of(count, "the pain")
        moves.append(Move(f"master {count}", label, ours, theirs, examples, in_fight=True))
    return moves


def master(game: Game, declared: Declared) -> str:
    """Make one of those rolls, and return "mastered" or "failed"."""
    assert declared.move.theirs is not None
    wanted = declared.move.theirs.size
    roll = damage.master_pain(declared.pool, state(game).hero, wanted, dice(game, "pain"))
    result = "mastered" if roll.won else "failed"
    game.emit(Text(wording.line(game, "fights", f"pain {result}")))
    game.emit(Rolled(roll, "Mastering the pain", brief=True, reasons=declared.reasons))
    return result


class Mastering(Declaring, tag="mastering", kw_only=True):
    """Finishes with "mastered" or "failed"."""

    def moves(self, game: Game) -> list[Move]:
        return rolls_to_master(state(game).hero)

    def menu(self, game: Game, options: list[Option]) -> Prompt:
        return Prompt("contest", options, "How much do you ask of yourself, and how?")

    def usual_move(self, game: Game) -> str:
        return self.moves(game)[0].key

    def commit(self, game: Game, declared: Declared) -> None:
        game.finish(master(game, declared))


def rest(game: Game) -> None:
    """The breather after a fight, for everyone who is owed one."""
    now = state(game)
    hero = now.hero
    for key, older in now.unrested.items():
        damage.rest(who(game, key), now.demons.values(), before=older)
    if hero.lasting > now.unrested.get(hero.key, hero.lasting):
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
