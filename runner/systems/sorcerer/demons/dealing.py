"""/demon: what the player can say to a demon, or do about it, at a quiet moment."""

from typing import get_args

from rules.sorcerer import rebellion
from rules.sorcerer.demon import Demon
from runner.engine.events import Note
from runner.engine.game import Game
from runner.engine.prompt import Option, Prompt, Refusal
from runner.story.templates import spoken_list
from runner.systems.sorcerer import angles, powers
from runner.systems.sorcerer.angles import Angle
from runner.systems.sorcerer.declaring import Declaring
from runner.systems.sorcerer.demons import keeping, mind
from runner.systems.sorcerer.demons.calling import Calling
from runner.systems.sorcerer.demons.nature import Moment
from runner.systems.sorcerer.demons.opinion import Promised
from runner.systems.sorcerer.demons.voice import choose, speak, utter
from runner.systems.sorcerer.header import setting
from runner.systems.sorcerer.moves import Declared, Move, count_try, repeated
from runner.systems.sorcerer.rituals import choosing, outcomes
from runner.systems.sorcerer.rituals.working import forbidden
from runner.systems.sorcerer.state import demon_called, present, state

_LEAVE = Move(
    "leave", "Never mind", examples=("Nothing", "Forget it", "Nevermind", "Back", "Cancel")
)
_TALK = Move(
    "talk",
    "Ask how things stand",
    examples=(
        "How are you?",
        "How are you holding up?",
        "Are you hungry?",
        "I ask what is wrong",
        "I talk to it",
    ),
)
_PRAISE = Move(
    "praise",
    "Give thanks, or say sorry",
    examples=("Thank you", "You were magnificent", "I praise it", "I am sorry"),
)


def within_earshot(game: Game) -> list[Demon]:
    here = [each for each in present(game) if isinstance(each, Demon)]
    return here + [demon for demon in state(game).demons.values() if demon.contact_minutes]


def has_time(game: Game) -> bool:
    busy = any(isinstance(each, Declaring) and not each.personal for each in game.progress.stack)
    return not busy and not setting(game).hurried


class Dealing(Declaring, tag="dealing", kw_only=True):
    personal = True
    demon: str = ""
    page: str = ""  # a submenu: "promise", "order" or "harsh"
    opening: str = ""  # the words that led to it

    @classmethod
    def begin(cls, game: Game, name: str) -> "Dealing":
        if reason := setting(game).forbid.get("demons"):
            raise Refusal(reason(game))
        demons = within_earshot(game)
        if not demons:
            raise Refusal("There is no demon here. /ritual can Contact one.")
        typed = name.casefold()
        named = [
            d for d in demons if d.name.casefold().startswith(typed) or d.name.casefold() in typed
        ]
        if not named and " " in name:  # words for whoever is listening
            named = demons
        if not named:
            raise Refusal(
                f"'{name[:30]}' is not here. Try {spoken_list([d.name for d in demons], 'or')}."
            )
        return cls(demon=named[0].key if len(named) == 1 else "")

    def menu(self, game: Game, options: list[Option]) -> Prompt:
        name = demon_called(game, self.demon).name if self.demon else ""
        return Prompt(
            "demon", options, f"What do you say to {name}, or do?" if name else "Which demon?"
        )

    def angles(self, game: Game) -> dict[str, Angle]:
        return angles.unwritten(game, [], [demon_called(game, self.demon)]) if self.demon else {}

    def moves(self, game: Game) -> list[Move]:
        if not self.demon:
            return [
                *(Move(f"to {demon.key}", demon.name) for demon in within_earshot(game)),
                _LEAVE,
            ]
        demon = demon_called(game, self.demon)
        if not demon.serves(state(game).hero):
            moves = [Move("ask", f"Ask what {demon.name} wants", examples=("What do you want?",))]
            moves += [Move("hang_up", "End the Contact")] * bool(demon.contact_minutes)
        elif self.page:
            moves = {"promise": _promises, "order": _orders, "harsh": _harsh_measures}[self.page](
                game, demon
            )
        else:
            moves = _first_page(game, demon)
        return [*moves, *[Move("let_out", "Rub out the Contain")] * demon.contained, _LEAVE]

    def commit(self, game: Game, declared: Declared) -> None:
        deed, _, detail = declared.move.key.partition(" ")
        if deed == "to":
            self.demon = detail
        elif deed == "page":
            self.page, self.opening = detail, declared.words
        elif deed == "call":
            game.push(Calling.begin(game, demon_called(game, self.demon)))
        elif deed in ("punish", "banish"):
            game.finish()  # first, or the ritual would take this talk for something pressing
            game.push(choosing.begin(game, "punish" if deed == "punish" else "banish", self.demon))
        else:
            declared.words = declared.words or self.opening
            if deed != _LEAVE.key:
                _do(game, demon_called(game, self.demon), deed, detail, declared)
            state(game).considered_at = game.progress.turns  # it has had its say
            game.finish()

    def receive(self, game: Game, result: str) -> None:
        game.finish()


def _first_page(game: Game, demon: Demon) -> list[Move]:
    moves = [_TALK, _PRAISE]
    if has_time(game):
        moves += [*keeping.feeding_moves(game, demon), keeping.indulging_move(demon)]
    if keeping.would_believe(game, demon):
        examples = (
            "I promise I will feed you tomorrow",
            "I swear it",
            "Let us make a deal",
            "I bargain with it",
        )
        moves.append(Move("page promise", "Make a promise, or bargain", examples=examples))
    return [
        *moves,
        Move(
            "page order",
            "Give an order",
            examples=("I order it to obey", "Be quiet", "Tell me the truth"),
        ),
        Move(
            "page harsh",
            "Punish, Banish or release",
            examples=("I punish it", "I banish it", "I set it free"),
        ),
    ]


def _contested(game: Game, demon: Demon, key: str, label: str, example: str, *tags: str) -> Move:
    ours, theirs = rebellion.order_pools(state(game).hero, demon, tags)
    return Move(key, label, repeated(game, ours, f"{key} {demon.key}"), theirs, (example,))


def _promises(game: Game, demon: Demon) -> list[Move]:
    moves = [
        Move(f"promise {what}", f"Promise {keeping.terms(demon, what)}")
        for what in get_args(Promised)
    ]
    if mind.balks(game, demon):
        label = f"Bargain: obedience now, for {keeping.terms(demon, 'need')}"
        moves.append(_contested(game, demon, "bargain", label, "I offer it a deal", "persuasion"))
    return moves


def _orders(game: Game, demon: Demon) -> list[Move]:
    willing = any(each is demon for each in powers.at_hand(game))
    return [
        *[Move("call", "Call on an ability", examples=("I use its power",))] * willing,
        _contested(game, demon, "confess", "Demand the truth", "Tell me what you have done"),
        _contested(
            game, demon, "hush", "Demand peace for the rest of today", "Shut up and leave me alone"
        ),
    ]


def _harsh_measures(game: Game, demon: Demon) -> list[Move]:
    moves = [Move("punish", f"Punish {demon.name}")] * (
        demon.power > 1 and not forbidden(game, "punish")
    )
    moves += [Move("banish", f"Banish {demon.name}")] * (not forbidden(game, "banish"))
    return [
        *moves,
        Move("release", f"Release {demon.name} from the Binding", examples=("I let it go",)),
    ]


def _do(game: Game, demon: Demon, deed: str, detail: str, declared: Declared) -> None:
    now = state(game)
    match deed:
        case "talk":
            closed = now.mind(demon).stage == "vengeful" and not mind.is_biding(game, demon)
            hungry = demon.days_until_need <= 1 and now.mind(demon).stage == "content"
            game.emit(speak(game, demon, "silent" if closed else "demands" if hungry else "talk"))
        case "praise":
            game.emit(speak(game, demon, "thanked"))
            if not mind.remember(game, demon, "thanked", declared.words):
                game.emit(Note("You have said so once today, and once is what counts."))
        case "feed":
            keeping.feed(game, demon, detail)
        case "indulge":
            keeping.indulge(game, demon)
        case "promise":
            what = next(what for what in get_args(Promised) if what == detail)
            keeping.promise(game, demon, what, declared.words)
        case "bargain" | "confess" | "hush":
            _press(game, demon, deed, declared)
        case "ask":
            outcomes.understand(game, demon)
        case "hang_up":
            demon.contact_minutes = 0
            game.emit(Note("The Contact is closed."))
        case "let_out":
            outcomes.release(game, demon)
            game.emit(Note(f"{demon.name} is no longer Contained."))
        case "release":
            game.emit(speak(game, demon, "released"))
            keeping.free(game, demon)
            now.summoned.append(demon.key)
            game.emit(Note(f"{demon.name} has no master now, and will not stay long."))


def _press(game: Game, demon: Demon, deed: str, declared: Declared) -> None:
    """Will against Will, for a truce, for the truth or for some peace."""
    opinion, won = state(game).mind(demon), declared.roll(game, deed).won
    count_try(game, f"{deed} {demon.key}", won)
    if not won:
        game.emit(speak(game, demon, "silent" if deed == "confess" else "refuses"))
    elif deed == "bargain":
        keeping.promise(game, demon, "need", declared.words, truce=True)
    elif deed == "hush":
        game.emit(speak(game, demon, "gives_in"))
        opinion.did["hushed"] = game.day
    elif opinion.stage == "vengeful":  # no order gets the truth from it now
        game.emit(speak(game, demon, "talk"))
    else:
        worst = next(iter(opinion.worst_grievances()), None)
        moment: Moment = "resents" if worst else "talk"
        game.emit(utter(game, demon, moment, choose(game, demon, moment, about=worst)))
        game.events += [Note(secret, "demon") for secret in opinion.secrets[-1:]]
    if won and deed != "bargain":
        mind.remember(game, demon, "forced", declared.words)
