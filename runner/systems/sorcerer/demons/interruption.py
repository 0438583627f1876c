"""A demon has broken into the scene, and wants an answer."""

from typing import Literal

from rules.sorcerer import humanity
from rules.sorcerer.demon import Demon
from runner.engine.events import Note
from runner.engine.game import Game
from runner.engine.prompt import Option, Prompt
from runner.systems.sorcerer import conscience
from runner.systems.sorcerer.declaring import Declaring
from runner.systems.sorcerer.demons import keeping, mind
from runner.systems.sorcerer.demons.dealing import has_time
from runner.systems.sorcerer.demons.opinion import Favour
from runner.systems.sorcerer.demons.voice import speak
from runner.systems.sorcerer.moves import Declared, Move
from runner.systems.sorcerer.state import demon_called, dice, state

Kind = Literal["demands", "haggles", "offers", "meddles", "feuds"]
_YES = ("Yes", "All right", "Do it", "Go on then", "Go ahead", "OK", "Please")
_NO = ("No", "Not now", "Stop that", "Later", "Shut up", "No thanks", "I stamp it out")


def offered_dice(demon: Demon) -> int:
    return max(demon.power - 1, 2)


class Interruption(Declaring, tag="interruption", kw_only=True):
    personal = True
    kind: Kind
    demon: str
    rival: str = ""

    def menu(self, game: Game, options: list[Option]) -> Prompt:
        return Prompt("demon", options)

    def moves(self, game: Game) -> list[Move]:
        demon = demon_called(game, self.demon)
        name, terms = demon.name, keeping.terms(demon, "need")
        promising = ("Tomorrow, I promise", "I swear I will", "It is a deal")
        match self.kind:
            case "demands":
                moves = keeping.feeding_moves(game, demon) if has_time(game) else []
                moves += [
                    Move("promise", f"Promise {terms}", examples=promising)
                ] * keeping.would_believe(game, demon)
                return [*moves, Move("brush_off", "Not now", examples=_NO)]
            case "haggles":
                deal = Move("deal", f"Agree: obedience, for {terms}", examples=promising + _YES)
                return [
                    deal,
                    Move("brush_off", "You do not haggle with your own demon", examples=_NO),
                ]
            case "offers":
                label = f"Take {name}'s help (+{offered_dice(demon)} dice, and a Humanity check)"
                return [
                    Move("accept", label, examples=_YES),
                    Move("decline", "Manage without", examples=_NO),
                ]
            case "meddles":
                allow = Move(
                    "allow", f"Let {name} get on with it (-1 die on your next roll)", examples=_YES
                )
                return [allow, Move("stop", "Put a stop to it", examples=_NO)]
        sides = [demon, demon_called(game, self.rival)]
        return [
            *(Move(f"side {each.key}", f"Side with {each.name}") for each in sides),
            Move("neither", "Tell them both to be quiet", examples=_NO),
        ]

    def commit(self, game: Game, declared: Declared) -> None:
        now, demon, words = state(game), demon_called(game, self.demon), declared.words
        answer, _, detail = declared.move.key.partition(" ")
        match answer:
            case "feed":
                keeping.feed(game, demon, detail)
            case "promise" | "deal":
                keeping.promise(game, demon, "need", words, truce=answer == "deal")
            case "brush_off":
                game.emit(speak(game, demon, "fobbed_off"))
                mind.remember(game, demon, "fobbed_off", words or "Not now")
            case "accept":
                game.emit(speak(game, demon, "offer_taken"))
                now.favours.append(
                    Favour(demon.key, offered_dice(demon), f"{demon.name}'s bargain")
                )
                game.events += conscience.checked(
                    game, humanity.check(now.hero, dice(game, "humanity"), demon)
                )
                mind.remember(game, demon, "indulged", words)
            case "decline":
                game.emit(speak(game, demon, "offer_declined"))
            case "allow":
                game.emit(speak(game, demon, "indulged"))
                now.favours.append(Favour(demon.key, -1, f"{demon.name}'s meddling"))
                mind.remember(game, demon, "indulged", words)
                mind.keep_promise(game, demon, "desire")
            case "stop":
                game.emit(speak(game, demon, "thwarted"))
                mind.remember(game, demon, "thwarted", words)
            case _:
                self._settle_feud(game, detail, words)
        now.last_moment = game.progress.turns
        game.finish()

    def _settle_feud(self, game: Game, favourite: str, words: str) -> None:
        for demon in (demon_called(game, key) for key in (self.demon, self.rival)):
            won = demon.key == favourite
            if favourite:
                game.emit(speak(game, demon, "likes" if won else "dislikes"))
            mind.remember(
                game, demon, "thanked" if won else "passed_over" if favourite else "thwarted", words
            )
        if not favourite:
            game.emit(Note("They stop. It is the first thing that they have agreed on."))
