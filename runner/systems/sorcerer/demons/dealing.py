"""/demon: talking to a demon, feeding it, and asking things of it."""

from rules.sorcerer import abilities
from rules.sorcerer.demon import Demon
from rules.sorcerer.sheet import Modifier
from runner.engine.activity import Activity
from runner.engine.events import Note, Text
from runner.engine.game import Game
from runner.engine.prompt import Option, Prompt, Refusal
from runner.systems.sorcerer import wording
from runner.systems.sorcerer.demons import mind
from runner.systems.sorcerer.demons.calling import Calling
from runner.systems.sorcerer.demons.voice import need_of, speak
from runner.systems.sorcerer.header import setting
from runner.systems.sorcerer.rituals import choosing, outcomes
from runner.systems.sorcerer.rituals.choosing import NEVER_MIND
from runner.systems.sorcerer.rituals.working import forbidden, paces_here
from runner.systems.sorcerer.state import demon_called, present, state

FEEDING_MINUTES = 60


def within_earshot(game: Game) -> list[Demon]:
    here = [each for each in present(game) if isinstance(each, Demon)]
    return here + [demon for demon in state(game).demons.values() if demon.contact_minutes]


def has_time(game: Game) -> bool:
    return paces_here(game) != ["snap"]


def feed(game: Game, demon: Demon) -> None:
    scene = f"feed {demon.need}"
    scene = scene if scene in wording.stock("voices") else "feed other"
    game.emit(Text(wording.line(game, "voices", scene, demon=demon.name, need=need_of(demon))))
    game.emit(speak(game, demon, "fed"))
    if demon.need == "blood":
        state(game).hero.modifiers.append(Modifier("stamina", -1, "blood given", days=1))
    mind.feed(game, demon)
    game.wait(FEEDING_MINUTES)


class Dealing(Activity, tag="dealing", kw_only=True):
    demon: str = ""

    @classmethod
    def begin(cls, game: Game, name: str) -> "Dealing":
        if reason := setting(game).forbid.get("demons"):
            raise Refusal(reason(game))
        demons = within_earshot(game)
        if not demons:
            raise Refusal("There is no demon here. /ritual can Contact one.")
        named = [demon for demon in demons if demon.name.lower().startswith(name.lower())]
        if not named:
            raise Refusal(f"'{name}' is not here. Try {', '.join(d.name for d in demons)}.")
        return cls(demon=named[0].key if len(named) == 1 else "")

    def advance(self, game: Game) -> Prompt:
        if not self.demon:
            options = [Option(demon.key, demon.name) for demon in within_earshot(game)]
            return Prompt("choice", [*options, NEVER_MIND], "Which demon?")
        demon = demon_called(game, self.demon)
        if demon.serves(state(game).hero):
            deeds = {"talk": "Ask how things stand", "praise": "Praise it"}
            if has_time(game):
                deeds["feed"] = f"Feed its Need: {need_of(demon)} (an hour)"
            deeds["call"] = "Call on an ability"
            deeds |= {r: f"{r.title()} it" for r in ("punish", "banish") if not forbidden(game, r)}
            deeds["release"] = "Release it from the Binding"
        else:
            deeds = {"ask": "Ask what it wants"}
        deeds |= {"hang up": "End the Contact"} if demon.contact_minutes else {}
        deeds |= {"let out": "Rub out its Contain"} if demon.contained else {}
        options = [Option(key, label) for key, label in deeds.items()]
        return Prompt("choice", [*options, NEVER_MIND], f"{demon.name}:")

    def pick(self, game: Game, key: str) -> None:
        if not self.demon and key != NEVER_MIND.key:
            self.demon = key
        elif key == "call":
            game.push(Calling.begin(game, demon_called(game, self.demon)))
        elif key in ("punish", "banish"):
            game.push(choosing.begin(game, "punish" if key == "punish" else "banish", self.demon))
        else:
            if key != NEVER_MIND.key:
                self._do(game, demon_called(game, self.demon), key)
            game.finish()

    def receive(self, game: Game, result: str) -> None:
        game.finish()

    def _do(self, game: Game, demon: Demon, deed: str) -> None:
        now = state(game)
        match deed:
            case "talk":
                game.emit(speak(game, demon, f"feels {now.mind(demon).stage}"))
            case "praise":
                game.emit(speak(game, demon, "praised"))
                mind.remember(game, demon, "praised")
            case "feed":
                feed(game, demon)
            case "ask":
                outcomes.understand(game, demon)
            case "hang up":
                demon.contact_minutes = 0
                game.emit(Note("The Contact is closed."))
            case "let out":
                outcomes.release(game, demon)
                game.emit(Note(f"{demon.name} is no longer Contained."))
            case "release":
                free(game, demon)
                now.summoned.append(demon.key)
                game.emit(Note(f"{demon.name} has no master now, and will not stay long."))


def free(game: Game, demon: Demon) -> None:
    abilities.end_boost(demon, state(game).hero)
    demon.binding = None
    if demon.entry.type == "parasite":
        demon.host = ""


class Demanding(Activity, tag="demanding", kw_only=True):
    """A demon in Need breaks into the scene."""

    demon: str

    def advance(self, game: Game) -> Prompt:
        demon = demon_called(game, self.demon)
        feeding = Option("feed", f"Give {demon.name} {need_of(demon)} now (an hour)")
        return Prompt("choice", [feeding, Option("later", "Not now")])

    def pick(self, game: Game, key: str) -> None:
        demon = demon_called(game, self.demon)
        if key == "feed":
            feed(game, demon)
        else:
            game.emit(speak(game, demon, "fobbed off"))
            mind.remember(game, demon, "fobbed off")
        game.finish()


def demand(game: Game) -> bool:
    """Once a day, at a moment when there would be time to answer, a demon asks for its Need."""
    now = state(game)
    for demon in now.bound:
        opinion = now.mind(demon)
        if demon.in_need and not opinion.demanded and opinion.stage != "vengeful":
            if not has_time(game) or "demons" in setting(game).forbid:
                return False
            opinion.demanded = True
            game.emit(speak(game, demon, "demands"))
            game.push(Demanding(demon=demon.key))
            return True
    return False
