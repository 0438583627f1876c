"""The GM's screen comes down, and each demon gives its own account."""

from rules.sorcerer.demon import Demon
from runner.engine.events import Heading, Note
from runner.engine.game import Game
from runner.systems.sorcerer.demons import nature, stages
from runner.systems.sorcerer.demons.opinion import Mind
from runner.systems.sorcerer.demons.voice import choose, speak, utter
from runner.systems.sorcerer.state import state

GRIEVANCES_TOLD = 2
SECRETS_TOLD = 3
_STAGES = {
    "content": "was content",
    "brat": "had turned brat",
    "rebellious": "was rebellious",
    "vengeful": "was vengeful, whatever you were led to think",
    "true_rebellion": "was in true rebellion",
}


def lift_the_screen(game: Game) -> None:
    now = state(game)
    for demon in now.bound:
        assert demon.binding is not None
        now.mind(demon).strength = demon.binding.strength
        now.mind(demon).temperament = nature.temperament_name(game, demon)
    for key, mind in now.minds.items():
        if mind.strength is not None and (mind.memories or not now.kept_as or now.last):
            _account(game, now.demons[key], mind, mind.strength)


def _account(game: Game, demon: Demon, mind: Mind, strength: int) -> None:
    now = state(game)
    game.emit(Heading(f"Behind the screen: {demon.name}"))
    if now.kept_as and demon.serves(now.hero) and not now.hero.dead:
        binding = "The Binding stays secret, since it goes on"
    else:
        leaning = "in your favour" if strength >= 0 else "against you"
        binding = f"The Binding was {abs(strength)} {leaning}"
    game.emit(Note(f"{demon.name} {_STAGES[mind.stage]}. {binding}.", "plain"))
    if demon.in_world:
        game.emit(
            speak(game, demon, "bitter" if mind.grudge >= stages.BEGINS_AT["brat"] else "fond")
        )
    grievances = [deed for deed in mind.worst_grievances() if mind.grievances[deed] >= 1]
    for deed in grievances[:GRIEVANCES_TOLD] if demon.in_world else ():
        line = choose(game, demon, "resents", about=deed)
        if line.after or deed == grievances[0]:
            game.emit(utter(game, demon, "resents", line))
    if grievances:
        held = ", ".join(deed.replace("_", " ") for deed in grievances)
        game.emit(Note(f"Held against you, worst first: {held}."))
    game.events += [
        Note(f"Behind your back: {secret}", "plain") for secret in mind.secrets[-SECRETS_TOLD:]
    ]
