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
from runner.story.names import capital
from runner.systems.sorcerer import powers
from runner.systems.sorcerer.declaring import Declaring
from runner.systems.sorcerer.demons import mind
from runner.systems.sorcerer.header import header
from runner.systems.sorcerer.moves import Declared, Move
from runner.systems.sorcerer.powers import Attempt
from runner.systems.sorcerer.rituals.lesser import NEVER_MIND
from runner.systems.sorcerer.rolls import Rolled
from runner.systems.sorcerer.state import demon_called, dice, present, state

_AT_WILL: tuple[AbilityName, ...] = ("boost", "big", "spawn", "shapeshift", "hint")
_ON_SOMEONE: tuple[AbilityName, ...] = ("hold", "daze", "confuse", "command", "mark", "taint")
_END_BOOST = Move("end boost", "End the Boost")
_RESORB = Move("resorb", "Have it take back its Spawn")


class Calling(Declaring, tag="calling", kw_only=True):
    demon: str

    @classmethod
    def begin(cls, game: Game, demon: Demon) -> "Calling":
        if not any(each is demon for each in powers.at_hand(game)):
            raise Refusal(f"{demon.name} will do nothing for you in this scene.")
        return cls(demon=demon.key)

    def moves(self, game: Game) -> list[Move]:
        demon, moves = demon_called(game, self.demon), list[Move]()
        for name in demon.entry.abilities:
            moves += _uses(game, demon, name)
        if demon.boosting:
            moves.append(_END_BOOST)
        if demon.spawn:
            moves.append(_RESORB)
        return [*moves, Move(NEVER_MIND.key, NEVER_MIND.label)]

    def menu(self, game: Game, options: list[Option]) -> Prompt:
        demon = demon_called(game, self.demon)
        closed = [
            Row.of(_why_not(game, demon, name), "dim", f"  {book.abilities()[name].name}: ")
            for name in demon.entry.abilities
            if not _uses(game, demon, name)
        ]
        return Prompt("contest", options, "What do you ask for, and how?", panel=Listing(closed))

    def commit(self, game: Game, declared: Declared) -> None:
        demon, move = demon_called(game, self.demon), declared.move
        if isinstance(move, Attempt) and move.ability == "hint":
            game.push(Asking(demon=demon.key))
            return
        if isinstance(move, Attempt) and move.ability:
            _use(game, demon, move.ability, move.target, declared)
        elif move.key != NEVER_MIND.key:
            if move.key == _END_BOOST.key:
                abilities.end_boost(demon, state(game).hero)
            else:
                abilities.spawn(demon, -demon.spawn)
            game.emit(Note(f"{demon.name} is back to Power {demon.power}."))
        game.finish()

    def receive(self, game: Game, result: str) -> None:
        game.finish()


def _uses(game: Game, demon: Demon, name: AbilityName) -> list[Attempt]:
    if powers.obstacle(game, demon, name):
        return []
    if name in _AT_WILL and not abilities.rule_for(demon, name).against:
        move = Attempt(name, powers.label(demon, name, None), demon=demon.key, ability=name)
        return [] if powers.is_done_already(demon, name, None) else [move]
    targets = [t for t in _targets(game, demon, name) if not powers.is_done_already(demon, name, t)]
    moves = [powers.direct(game, f"{name} {t.key}", demon, name, t) for t in targets]
    return [move for move in moves if move]


def _targets(game: Game, demon: Demon, name: AbilityName) -> list[Character]:
    if name == "hop":  # the story still has a use for the people in it
        return [Character(key="passer-by", name="a passer-by", stamina=2, will=2)]
    if name not in _ON_SOMEONE and not demon.ability(name).contested:
        return []
    hero = state(game).hero
    return [c for c in present(game) if not (isinstance(c, Demon) and c.serves(hero))]


def _why_not(game: Game, demon: Demon, name: AbilityName) -> str:
    if book.abilities()[name].standing:
        return "always on"
    if problem := powers.obstacle(game, demon, name):
        return problem
    if name in _ON_SOMEONE or demon.ability(name).contested:
        return "nobody is here to use it on"
    return "already in use" if name in _AT_WILL else "offered wherever it can help"


def _use(
    game: Game, demon: Demon, name: AbilityName, target: Character | None, declared: Declared
) -> None:
    if not powers.call_on(game, demon, name, declared):
        return
    if target:
        roll = declared.roll(game, name)
        state(game).hero.acted()
        powers.take_effect(game, demon, name, target, roll)
        if roll.won and (cost := powers.cost(name, target, roll.victories)):
            game.emit(Note(f"{capital(target.name)}: {cost}."))
    else:
        powers.narrate(game, demon, name, None)
        if gain := powers.gain(game, demon, name):
            game.emit(Note(f"{gain}."))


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
        if key != NEVER_MIND.key and mind.obeys(game, demon) and powers.musters(game, demon):
            self._ask(game, demon, key)
        game.finish()

    def _ask(self, game: Game, demon: Demon, key: str) -> None:
        _, answer = self._questions(game)[key]
        rolls = abilities.hint(demon, state(game).hero, dice(game, "hint"))
        powers.exert(
            game, demon, "hint"
        )  # afterwards, or it would roll with the next use's fatigue
        game.events += [Rolled(roll, "Hint") for roll in rolls]
        if not all(roll.won for roll in rolls):
            game.emit(Note("Nothing comes clear."))
            return
        powers.narrate(game, demon, "hint", None)
        game.emit(Note("The answer is yes." if answer else "The answer is no.", "strong"))
        if question := header(game).questions.get(key):
            for effect in question.do:
                effect(game)
