"""Calling on an ability when no contest or fight is asking for it."""

from rules.sorcerer import abilities, book
from rules.sorcerer.book import AbilityName
from rules.sorcerer.demon import Demon
from rules.sorcerer.sheet import Character
from runner.engine import ruling
from runner.engine.activity import Activity
from runner.engine.events import Listing, Note, Row
from runner.engine.game import Game
from runner.engine.prompt import Option, Prompt, Refusal
from runner.systems.sorcerer import powers
from runner.systems.sorcerer.declaring import Declared, Declaring, Move
from runner.systems.sorcerer.header import header
from runner.systems.sorcerer.rituals.choosing import NEVER_MIND
from runner.systems.sorcerer.rolls import Rolled
from runner.systems.sorcerer.state import demon_called, dice, present, state

_AT_WILL: tuple[AbilityName, ...] = ("boost", "big", "spawn", "shapeshift", "hint")
_ON_SOMEONE: tuple[AbilityName, ...] = ("hold", "daze", "confuse", "command", "mark", "taint")
_PASSER_BY = Character(key=" passer-by", name="a passer-by", stamina=2, will=2)


class Calling(Declaring, tag="calling", kw_only=True):
    demon: str

    @classmethod
    def begin(cls, game: Game, demon: Demon) -> "Calling":
        if not any(each is demon for each in powers.at_hand(game)):
            raise Refusal(f"{demon.name} will do nothing for you in this scene.")
        return cls(demon=demon.key)

    def _targets(self, game: Game, name: AbilityName) -> list[Character]:
        if name == "hop":  # the story still has a use for the people in it
            return [_PASSER_BY]
        hero = state(game).hero
        others = [c for c in present(game) if not (isinstance(c, Demon) and c.serves(hero))]
        return others if name in _ON_SOMEONE else []

    def moves(self, game: Game) -> list[Move]:
        demon, moves = demon_called(game, self.demon), []
        for name in demon.entry.abilities:
            if powers.obstacle(game, demon, name):
                continue
            if name in _AT_WILL:
                moves.append(Move(f"{name} ", powers.label(demon, name, None)))
            for target in self._targets(game, name):
                if move := powers.direct(game, f"{name} {target.key}", demon, name, target):
                    moves.append(move)
        moves += [Move("unboost ", "End the Boost")] * demon.boosting
        moves += [Move("resorb ", "Have it take back its Spawn")] * bool(demon.spawn)
        return [*moves, Move(NEVER_MIND.key, NEVER_MIND.label)]

    def menu(self, game: Game, options: list[Option]) -> Prompt:
        demon, closed = demon_called(game, self.demon), []
        for name in demon.entry.abilities:
            rule = book.abilities()[name]
            if not any(option.key.startswith(f"{name} ") for option in options):
                why = (
                    "nobody is here to use it on"
                    if name in _ON_SOMEONE
                    else "offered wherever it can help"
                )
                why = "always on" if rule.standing else powers.obstacle(game, demon, name) or why
                closed.append(Row.of(why, "dim", f"  {rule.name}: "))
        return Prompt("contest", options, "What do you ask for, and how?", panel=Listing(closed))

    def commit(self, game: Game, declared: Declared) -> None:
        demon = demon_called(game, self.demon)
        asked, _, at = declared.move.key.partition(" ")
        name = next((name for name in demon.entry.abilities if name == asked), None)
        if asked == "unboost":
            abilities.end_boost(demon, state(game).hero)
            game.emit(Note(f"{demon.name} has its Power back."))
        elif asked == "resorb":
            abilities.spawn(demon, -demon.spawn)
            game.emit(Note(f"{demon.name} has its Power back."))
        elif name == "hint":
            game.push(Asking(demon=demon.key))
            return
        elif name and powers.call_on(game, demon, name, declared):
            if at:
                target = next(each for each in self._targets(game, name) if each.key == at)
                powers.take_effect(game, demon, name, target, declared.roll(game, name))
            else:
                powers.narrate(game, demon, name, None)
        game.finish()

    def receive(self, game: Game, result: str) -> None:
        game.finish()


class Asking(Activity, tag="asking", kw_only=True):
    """Hint: one question, answered truly with a yes or a no."""

    demon: str

    def _questions(self, game: Game) -> dict[str, tuple[str, bool]]:
        found = {
            key: (question.ask(game), bool(question.answer(game)))
            for key, question in header(game).questions.items()
            if question.condition is None or question.condition(game)
        }
        now = state(game)
        stranger = any(isinstance(c, Demon) and not c.serves(now.hero) for c in present(game))
        found[" demon"] = "Is a demon here, other than my own?", stranger
        hating = any(now.mind(d).stage in ("vengeful", "true_rebellion") for d in now.bound)
        found[" turned"] = "Has a demon of mine turned against me?", hating
        for activity in game.progress.stack:
            if isinstance(activity, Declaring) and (angles := activity.open_angles(game)):
                trap = any(angle.kind in ruling.BLUNDERS for angle in angles.values())
                found[" trap"] = "Is there something obvious here that I must not do?", trap
        return found

    def advance(self, game: Game) -> Prompt:
        options = [Option(key, words) for key, (words, _) in self._questions(game).items()]
        return Prompt("choice", [*options, NEVER_MIND], "What do you ask?")

    def pick(self, game: Game, key: str) -> None:
        demon = demon_called(game, self.demon)
        if key != NEVER_MIND.key and powers.call_on(game, demon, "hint", Declared(Move(key, ""))):
            answer = self._questions(game)[key][1]
            rolls = abilities.hint(demon, state(game).hero, dice(game, "hint"))
            game.events += [Rolled(roll, "Hint") for roll in rolls]
            if all(roll.won for roll in rolls):
                powers.narrate(game, demon, "hint", None)
                game.emit(Note("The answer is yes." if answer else "The answer is no.", "strong"))
                if question := header(game).questions.get(key):
                    for effect in question.do:
                        effect(game)
            else:
                game.emit(Note("Nothing comes clear."))
        game.finish()
