"""A round as the player reads it: what everyone means to do, and then what they do."""

from msgspec import Struct

from rules.sorcerer.book import Weapon
from rules.sorcerer.combat import Blow
from rules.sorcerer.contest import Roll
from rules.sorcerer.demon import Demon
from rules.sorcerer.sheet import Character
from runner.engine.events import Event, Role, Row, Span
from runner.engine.game import Game
from runner.story.names import capital
from runner.systems.sorcerer import wording
from runner.systems.sorcerer.fights.field import ON_ONESELF, Field, Plan
from runner.systems.sorcerer.rolls import Rolled, counted
from runner.systems.sorcerer.state import HERO, state, who

HARD_HIT = 3  # victories
MOST_LISTED = 2  # more fighters than this share a paragraph, to leave room for the options
CROWD = 4  # with more fighters than this, only the hero's exchanges show their dice
_STOP: Span = ("plain", ". ")


class Deed(Event):
    """One line of a round."""

    type = "deed"
    text: str
    cost: str = ""
    role: Role = "plain"

    def rows(self) -> list[Row]:
        return [Row((("plain", self.text), (self.role, f" ({self.cost})" if self.cost else "")))]


class Exchange(Rolled):
    """The dice under a deed, and what they cost its target."""

    cost: str = ""
    welcome: bool = True  # to the player, who may be on neither side of it

    def rows(self) -> list[Row]:
        role: Role = "good" if self.welcome else "bad"
        *rows, last = super().rows()
        spans = [(role if was in ("good", "bad") else was, text) for was, text in last.spans]
        if self.cost:
            spans.append((role, f" ({self.cost})"))
        return [*rows, Row(tuple(spans), last.lead)]


def tell(
    game: Game, moment: str, actor: Character, target: Character | None = None, **more: str
) -> None:
    game.emit(Deed(wording.line(game, "fights", moment, **wording.parts(actor, target), **more)))


def show_dice(game: Game, field: Field, plan: Plan, roll: Roll, cost: str = "") -> None:
    """A miss between two others is left at its one line, so that a round fits the screen."""
    if roll.won or HERO in (plan.who, plan.target):
        welcome = roll.won == (plan.who in field.friends)
        game.emit(Exchange(roll, brief=True, reasons=plan.reasons, cost=cost, welcome=welcome))


def tell_blow(game: Game, field: Field, plan: Plan, weapon: Weapon, blow: Blow) -> None:
    actor, target = who(game, plan.who), who(game, plan.target)
    kind = "mind" if plan.ability else _kind(weapon)
    how = "hits hard" if blow.victories >= HARD_HIT else "hits" if blow.victories else "misses"
    blanks = wording.parts(actor, target)
    article = blanks["his"] if isinstance(actor, Demon) else "the"
    named = weapon.name if weapon.name[:1].isupper() else f"{article} {weapon.name}"
    text = wording.line(game, "fights", f"{kind} {how}", **blanks, weapon=named)
    role: Role = "good" if plan.who in field.friends else "bad"
    in_a_crowd = len(field.plans) > CROWD and HERO not in (plan.who, plan.target)
    if in_a_crowd and blow.victories:
        game.emit(Deed(text, f"-{blow.damage.lasting} lasting", role))
        return
    game.emit(Deed(text))
    if blow.roll:
        show_dice(game, field, plan, blow.roll, _cost(blow))
    else:
        game.emit(Deed("With no defence, that is a Total Victory.", _cost(blow), role))


def _cost(blow: Blow) -> str:
    hit = blow.damage
    softened = f", after {hit.softened_by}" if hit.softened_by else ""
    return (
        f"-{hit.next_action} next action, -{hit.lasting} lasting{softened}" if hit.lasting else ""
    )


def _kind(weapon: Weapon) -> str:
    if weapon.harm == "blunt":
        return "blunt" if weapon.name == "fists" else "weapon"
    return "force" if weapon.harm == "other" else weapon.harm


class Intent(Struct):
    fighter: Character
    target: Character | None
    moment: str
    weapon: Weapon | None
    distant: bool

    def spans(self) -> tuple[Span, ...]:
        fighter, blanks = self.fighter, wording.parts(self.fighter, self.target)
        told = wording.stock("fights")[f"means to {self.moment}"][0].format(**blanks)
        notes = [self.weapon.name] if self.weapon and self.weapon.name != "fists" else []
        if penalties := fighter.lasting + fighter.next_action:
            notes.append(f"hurt -{penalties}")
        if fighter.dazed:
            notes.append("Dazed")
        if self.distant:
            notes.append("out of reach")
        return ("plain", capital(told)), ("dim", f" ({', '.join(notes)})" if notes else ""), _STOP


class Outlook(Event):
    """What everyone else is plainly about to do."""

    type = "listing"
    round: int
    hero: Character
    intents: list[Intent]

    def rows(self) -> list[Row]:
        title = Row.of(f"Round {self.round}. {_condition(self.hero)}".strip(), "strong")
        each = [intent.spans() for intent in self.intents]
        if len(each) > MOST_LISTED:
            return [title, Row(tuple(span for spans in each for span in spans), "  ")]
        return [title, *(Row(spans, "  ") for spans in each)]


def outlook(game: Game, field: Field) -> Outlook:
    intents = []
    for key, plan in field.plans.items():
        fighter, target = who(game, key), who(game, plan.target) if plan.target else None
        moment = _moment(field, fighter, plan)
        intents.append(Intent(fighter, target, moment, plan.weapon, key in field.distant))
    return Outlook(field.round, state(game).hero, intents)


def _moment(field: Field, fighter: Character, plan: Plan) -> str:
    if fighter.held:
        return "held"
    if fighter.key in field.unaware:
        return "unaware"
    return "grow" if plan.ability in ON_ONESELF else plan.action


def _condition(hero: Character) -> str:
    said = []
    if hero.held:
        said.append("You are Held, and cannot move" + (" or speak." if hero.held > 1 else "."))
    if hero.dazed:
        said.append(f"You are Dazed (-{hero.dazed} to attack).")
    if hero.mastered:
        said.append(f"You have the pain in hand, up to {counted(hero.mastered, 'die', 'dice')}.")
    elif hero.pain != "unhurt":
        penalties = hero.lasting + hero.next_action
        said.append(wording.stock("fights")[f"feels {hero.pain}"][0].format(n=penalties))
    if hero.lasting > 4 * hero.stamina:  # still over twice Stamina, once rest has halved it
        said.append("Wounds like these can kill.")
    return " ".join(said)
