"""Sorcerer's slash commands."""

from rules.sorcerer.rituals import RITUALS
from runner.engine.activity import SlashCommand
from runner.engine.events import Listing, Note
from runner.engine.game import Game
from runner.engine.prompt import Refusal
from runner.engine.telling import Telling
from runner.story.diagnostics import Mistake, suggest
from runner.systems.sorcerer import angles, sheets
from runner.systems.sorcerer.contest import Contest
from runner.systems.sorcerer.declaring import Declaring
from runner.systems.sorcerer.demons import mind, nature
from runner.systems.sorcerer.demons.dealing import Dealing
from runner.systems.sorcerer.fights.fight import Fight
from runner.systems.sorcerer.header import sides_of
from runner.systems.sorcerer.rituals import choosing
from runner.systems.sorcerer.rolls import Aside
from runner.systems.sorcerer.state import state


def _require_hero(game: Game) -> None:
    if not state(game).cast_chosen:
        raise Refusal("First settle who you are.")


def _require_a_free_hand(game: Game) -> None:
    _require_hero(game)
    top = game.progress.stack[-1]
    if not isinstance(top, Telling | Contest):
        raise Refusal("Finish what you are in the middle of first.")
    if isinstance(top, Contest):
        top.start_over()  # the options may be different afterwards


def _declaring(game: Game, otherwise: str) -> Declaring:
    top = game.progress.stack[-1]
    if not isinstance(top, Declaring):
        raise Refusal(otherwise)
    return top


def _sheet(game: Game, argument: str) -> None:
    _require_hero(game)
    game.emit(Listing(sheets.hero_sheet(game)))


def _demons(game: Game, argument: str) -> None:
    _require_hero(game)
    game.emit(Listing(sheets.demon_sheets(game)))
    now = state(game)
    for demon in now.bound:
        assert demon.binding is not None
        opinion, temper = now.mind(demon), nature.temperament_name(game, demon)
        facts = f"{temper}, {opinion.stage}, Binding {demon.binding.strength:+}"
        grudge = f"grudge {opinion.grudge:.1f} ({mind.reasons(game, demon)})"
        game.emit(Aside(f"{demon.name}: {facts}, {grudge}."))


def _demon(game: Game, name: str) -> None:
    if isinstance(game.progress.stack[-1], Fight):
        raise Refusal("There is no time to talk. In a fight, an order is one of your options.")
    _require_a_free_hand(game)
    game.push(Dealing.begin(game, name))


def _ritual(game: Game, name: str) -> None:
    ritual = next((ritual for ritual in RITUALS if ritual == name.lower()), None)
    if name and not ritual:
        raise Refusal(f"There is no ritual called '{name}'. {suggest(name, RITUALS)}")
    if ritual and (reason := choosing.obstacle(game, ritual)):
        raise Refusal(f"No {ritual.title()}: {reason}")
    top = game.progress.stack[-1]
    if isinstance(top, Fight):
        top.begin_ritual(game, ritual)
    else:
        _require_a_free_hand(game)
        choosing.require_any(game)
        game.push(choosing.ChoosingRitual(ritual=ritual))


def _meant(game: Game, argument: str) -> None:
    _declaring(game, "/meant mends how a described action was read, before its roll.").amend()


def _hint(game: Game, argument: str) -> None:
    found = _declaring(game, "Nothing is being rolled for here. Choose what you want most.")
    spent = state(game).spent
    unspent = {name: a for name, a in found.open_angles(game).items() if name not in spent}
    game.emit(Note(angles.hint(game, unspent), "plain"))


def _sides(game: Game, written: str) -> None:
    if any(isinstance(activity, Fight) for activity in game.progress.stack):
        raise Refusal("Change dice after the fight: some are already on the table.")
    try:
        state(game).sides = sides_of(written or str(state(game).sides))
    except Mistake as mistake:
        raise Refusal(f"{mistake.message} {mistake.fix}") from None
    game.emit(Note(f"The dice are d{state(game).sides}."))


def _fix(game: Game, argument: str) -> None:
    _require_a_free_hand(game)
    hero = state(game).hero
    if not hero.price or "craving" not in hero.price.tags:
        raise Refusal("That is not your Price.")
    hero.minutes_since_fix = 0
    game.emit(Note("You have your fix. It costs you a die for an hour, then buys you eleven."))


COMMANDS = {
    "meant": SlashCommand("mend a misreading, or claim an idea on your honour", _meant),
    "hint": SlashCommand("a nudge toward bonus dice", _hint),
    "sheet": SlashCommand("your character", _sheet),
    "demons": SlashCommand("your demons", _demons),
    "demon": SlashCommand("talk to a demon, feed it, or call on it", _demon, listens=True),
    "ritual": SlashCommand("Contact, Summon, Bind, Punish, Banish or Contain", _ritual),
    "sides": SlashCommand("change the dice, from d4 to d20", _sides),
    "fix": SlashCommand("feed a habit, if that is your Price", _fix),
}
