"""Choosing a hero for a story that takes any, and making a new one."""

from functools import cache
from random import Random
from typing import Any
from zlib import crc32

import msgspec

from rules.dice import RuleError
from rules.sorcerer import book, creation, humanity
from rules.sorcerer.creation import Picks
from rules.sorcerer.rituals import BINDING_SCORES
from runner.engine.activity import Activity, Keepsake
from runner.engine.events import Listing, Note, Row
from runner.engine.game import Game
from runner.engine.prompt import Option, Prompt, Say
from runner.systems.sorcerer import casting, conscience, sheets, wording
from runner.systems.sorcerer.casting import Party
from runner.systems.sorcerer.state import dice, state

LONGEST_ANSWER = 300
LONGEST_NAME = 40
_OWN_NEED = " own"


class ChoosingHero(Activity, tag="choosing_hero", kw_only=True):
    roster: list[Keepsake] = []
    only_new: bool = False

    def advance(self, game: Game) -> Prompt:
        options, unfit = [], []
        for index, kept in enumerate([] if self.only_new else self.roster):
            try:
                lost = humanity.is_lost(Party.kept(kept).hero)
            except RuleError as error:
                unfit.append(Row.of(f"{kept.about} cannot be played: {error}", "bad"))
            else:
                label = f"{kept.about}, after long treatment" if lost else kept.about
                options.append(Option(f"kept {index}", label))
        for key in [] if self.only_new else casting.ready_mades(game):
            options.append(Option(f"ready {key}", casting.ready_party(game, key).about()))
        options.append(Option("make", "Make a sorcerer, step by step"))
        options.append(Option("random", "Roll one up at random"))
        return Prompt(
            "choice", options, "Who will you play?", panel=Listing(unfit) if unfit else None
        )

    def pick(self, game: Game, key: str) -> None:
        now = state(game)
        how, _, which = key.partition(" ")
        if how == "make":
            game.push(Creating())
            return
        if how == "random":
            names = wording.stock("creation")["names"]
            name = names[game.draw("name", len(names))]
            _create(game, creation.random_picks(name, Random(game.progress.seed)))
        elif how == "kept":
            party = Party.kept(self.roster[int(which)])
            humanity.treat(party.hero)
            casting.seat(game, now, party)
            now.kept_as = self.roster[int(which)].id
        else:
            casting.seat(game, now, casting.ready_party(game, which))
        self.receive(game, "")

    def receive(self, game: Game, result: str) -> None:
        state(game).cast_chosen = True
        game.finish()


class Creating(Activity, tag="creating", kw_only=True):
    answers: dict[str, str] = {}

    def advance(self, game: Game) -> Prompt:
        return self._question()[1]

    def _question(self) -> tuple[str, Prompt]:
        for name, prompt in _questions().items():
            if name not in self.answers:
                return name, prompt
            if name == "need" and self.answers[name] == _OWN_NEED:
                return name, Prompt(
                    "answer", question="What must it have, once a week?", default="a secret"
                )
        return "", Prompt("")

    def pick(self, game: Game, key: str) -> None:
        self.answers[self._question()[0]] = key
        if not self._question()[0]:
            answers: dict[str, Any] = {**self.answers, "spread": self.answers["spread"].split()}
            _create(game, msgspec.convert(answers, Picks, strict=False))
            game.finish()

    def say(self, game: Game, said: Say) -> None:
        name, prompt = self._question()
        if prompt.options:
            return super().say(game, said)
        longest = LONGEST_NAME if name == "name" else LONGEST_ANSWER
        return self.pick(game, said.words[:longest].strip() or prompt.default)


@cache
def _questions() -> dict[str, Prompt]:
    lists = book.choices()

    def choice(question: str, labels: dict[Any, str]) -> Prompt:
        return Prompt("choice", [Option(key, label) for key, label in labels.items()], question)

    def described(entries: dict[str, str]) -> dict[str, str]:
        return {key: f"{key.capitalize()}. {about}" for key, about in entries.items()}

    def demon(entry: book.DemonEntry) -> str:
        names = ", ".join(book.abilities()[name].name for name in entry.abilities)
        return f"{entry.name}, {entry.about}. Power {entry.power}: {names}"

    spreads = {
        "{} {} {}".format(*s): "Stamina {}, Will {}, Lore {}".format(*s) for s in lists.spreads
    }
    covers = {
        key: f"{c.name.capitalize()}, {c.age} (as good as your {c.score.title()})"
        for key, c in lists.covers.items()
    }
    return {
        "name": Prompt("answer", question="What is your name?", default="Sam"),
        "pronoun": choice("What do people call you?", {"she": "She", "he": "He", "they": "They"}),
        "spread": choice(
            "Stamina is the body, Will the mind, and Lore what you know of demons.", spreads
        ),
        "stamina_from": choice("Where does your Stamina come from?", described(lists.stamina)),
        "will_from": choice("And your Will?", described(lists.will)),
        "branch": choice(
            "You are an apprentice, and in debt to whoever taught you. In what?", lists.branches
        ),
        "cover": choice("What is your Cover? You can do whatever the job calls for.", covers),
        "demon": choice(
            "Which demon have you Bound?", {k: demon(e) for k, e in book.demons().items()}
        ),
        "need": choice(
            "What does it Need, every week?",
            {key: need.capitalize() for key, need in lists.needs.items()}
            | {_OWN_NEED: "Something else"},
        ),
        "binds_with": choice(
            "What did you Bind it with? More dice make a better Binding.",
            {s: s.title() for s in BINDING_SCORES},
        ),
        "price": choice(
            "What has sorcery cost you?",
            {k: f"{p.name.capitalize()}. {p.about}" for k, p in lists.prices.items()},
        ),
        "kicker": Prompt(
            "answer",
            question="Your Kicker: what threatens your life, goods, name or loved ones?",
            default=wording.stock("creation")["kickers"][0],
        ),
        "debt": Prompt("answer", question="Last, what do you owe your mentor?", default="A favour"),
    }


def _create(game: Game, picks: Picks) -> None:
    if not picks.kicker:
        kickers = wording.stock("creation")["kickers"]
        picks.kicker = kickers[game.draw("kicker", len(kickers))]
    made, now = creation.create(picks, dice(game, "creation")), state(game)
    casting.seat(game, now, Party(made.sorcerer, [made.demon]))
    now.kept_as = f"{game.progress.seed:x}-{crc32(msgspec.json.encode(picks)):x}"
    game.emit(Note(f"You Bind {made.demon.name}. The GM rolls, and does not say how well it took."))
    game.events += conscience.checked(game, made.humanity_check)
    game.emit(Listing(sheets.hero_sheet(game) + sheets.demon_sheets(game)))
