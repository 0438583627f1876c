"""The character sheet, the demons' sheets and the status bar."""

from rules.sorcerer import book
from rules.sorcerer.book import Score
from rules.sorcerer.demon import Demon
from rules.sorcerer.sheet import Character
from runner.engine.events import Row
from runner.engine.game import Game
from runner.systems.sorcerer.demons.voice import need_of
from runner.systems.sorcerer.rolls import counted, ledger
from runner.systems.sorcerer.state import state, weapon

# A vengeful demon has stopped showing it.
_MANNER = {
    "content": "easy",
    "brat": "sulking",
    "rebellious": "fractious",
    "vengeful": "easy",
    "true_rebellion": "fractious",
}


_IN_THE_BAR: tuple[tuple[str, Score], ...] = (
    ("Sta", "stamina"),
    ("Will", "will"),
    ("Lore", "lore"),
)
_PROMISED = {"need": "its Need", "desire": "its Desire", "rest": "a rest"}


def _line(label: str, text: str) -> Row:
    return Row.of(text, lead=f"  {label:<10}")


def _score(who: Character, score: Score, note: str = "") -> Row:
    changes = ledger(who.bare(score)).removeprefix(f"{score.title()} ")
    return _line(score.title(), f"{changes}  {note}".strip())


def wounds(who: Character) -> str:
    parts = [f"-{who.lasting} lasting"] * bool(who.lasting)
    parts += [f"-{who.next_action} next action"] * bool(who.next_action)
    return ", ".join(parts) or "unhurt"


def hero_sheet(game: Game) -> list[Row]:
    now = state(game)
    hero = now.hero
    rows = [
        Row.of(hero.name, "strong"),
        _score(hero, "stamina", hero.stamina_from),
        _score(hero, "will", hero.will_from),
        _score(hero, "lore", book.choices().branches[hero.branch].split(".")[0]),
        _score(hero, "cover", hero.cover_name),
        _score(hero, "humanity"),
        _line("Wounds", wounds(hero) + ", Marked" * bool(hero.marked_by)),
    ]
    if hero.price:
        rows.append(_line("Price", f"{hero.price.name.capitalize()}. {hero.price.about}".strip()))
    gear = [weapon(game, now.weapon).name] * (now.weapon != "fists")
    gear += [hero.armour.name] if hero.armour else []
    rows += [_line("Gear", ", ".join(gear))] if gear else []
    rows += [_line("Owes", hero.debt)] if hero.debt else []
    return rows + ([_line("Kicker", hero.kicker)] if hero.kicker else [])


def _hunger(demon: Demon) -> str:
    days = demon.days_until_need
    if days > 0:
        return f"due in {counted(days, 'day', 'days')}"
    return f"{counted(-days, 'day', 'days')} overdue" if days else "due now"


def demon_sheets(game: Game) -> list[Row]:
    now, rows = state(game), []
    for demon in now.bound:
        entry = demon.entry
        manner = _MANNER[now.mind(demon).stage]
        rows += [
            Row((("strong", demon.name), ("plain", f", {entry.about}" * bool(entry.about)))),
            _line(
                "Type",
                entry.type
                + f", in {demon.host}" * (entry.type == "possessor" and bool(demon.host))
                + ", with no host" * demon.hostless,
            ),
            _line(
                "Scores", f"Stamina {demon.score('stamina')}, Will {demon.will}, Lore {demon.lore}"
            ),
            _score(demon, "power"),
            _line("Need", f"{need_of(demon)}, {_hunger(demon)}"),
            _line("Desire", entry.desire),
            _line("Seems", ", ".join([manner, wounds(demon)] + ["tired"] * bool(demon.fatigue))),
        ]
        if promise := now.mind(demon).promise:
            days = promise.due - game.day
            left = "today is the last day" if days <= 0 else f"{counted(days, 'day', 'days')} to go"
            rows.append(_line("Promised", f"{_PROMISED[promise.what]}; {left}"))
        for name, ability in entry.abilities.items():
            about = f": {ability.about}" if ability.about else ""
            rows.append(Row((("demon", book.abilities()[name].name), ("plain", about)), "  - "))
    rows = rows or [Row.of("You have no demon.")]
    for demon in now.demons.values():
        if demon.contained:
            rows.append(Row.of(f"{demon.name} is Contained."))
        elif demon.outside and demon.contacted:
            rows.append(Row.of(f"{demon.name} has been Contacted, and can be Summoned."))
    waiting = [f"{each.pool.size} dice" for each in now.contains if not each.holding]
    return rows + ([Row.of(f"Contains prepared: {', '.join(waiting)}.")] if waiting else [])


def status(game: Game) -> list[str]:
    now = state(game)
    if not now.cast_chosen:
        return []
    hero = now.hero
    scores = "  ".join(f"{short} {hero.score(score)}" for short, score in _IN_THE_BAR)
    hurt = f"hurt -{hero.lasting + hero.next_action}" if hero.pain != "unhurt" else "unhurt"
    moods = []
    for demon in now.bound:
        stage = now.mind(demon).stage
        hungry = demon.days_until_need <= 1 and _MANNER[stage] == "easy"
        moods.append(f"{demon.name}: {'hungry' if hungry else _MANNER[stage]}")
    return [scores, f"Humanity {hero.score('humanity')}", hurt, *moods]
