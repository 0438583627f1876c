"""Sorcerer's answers to the engine's hooks."""

import re
from collections.abc import Mapping, Sequence
from typing import ClassVar

import msgspec

from rules.sorcerer import humanity
from rules.sorcerer.rebellion import STAGES
from runner.engine.activity import Keepsake, SlashCommand
from runner.engine.events import Note, Text
from runner.engine.game import Game
from runner.engine.prompt import Invoke, Pick, Prompt
from runner.systems.sorcerer import casting, days, pain, sheets, wording
from runner.systems.sorcerer.casting import Party
from runner.systems.sorcerer.commands import COMMANDS
from runner.systems.sorcerer.creating import ChoosingHero
from runner.systems.sorcerer.demons import initiative
from runner.systems.sorcerer.demons.epilogue import lift_the_screen
from runner.systems.sorcerer.header import bundled_heroes, header
from runner.systems.sorcerer.rolls import Rolled
from runner.systems.sorcerer.state import State, dice

UNNAMED = ("any", "new")
# Answers to a demon that has broken in, by the first word of their keys.
_PRUDENCE = {"feed": 1, "allow": 1, "decline": 1, "brush_off": -1, "stop": -1, "accept": -1}


class SorcererWorld(State):
    milestones_title: ClassVar[str] = "Stages of rebellion reached"

    @classmethod
    def begin(cls, game: Game, roster: Sequence[Keepsake]) -> "SorcererWorld":
        top = header(game)
        # Until the player has chosen, a ready-made hero keeps the seat warm.
        party = casting.ready_party(
            game, next(iter(bundled_heroes())) if top.hero in UNNAMED else top.hero
        )
        world = cls(hero=party.hero, sides=top.dice, cast_chosen=top.hero not in UNNAMED)
        casting.fill_cast(game, world)
        casting.seat(game, world, party)
        if not world.cast_chosen:
            game.push(ChoosingHero(roster=list(roster), only_new=top.hero == "new"))
        return world

    def resume(self, game: Game) -> None:
        casting.fill_cast(game, self)

    def scene_changes(self, game: Game) -> None:
        for someone in self.everyone():
            someone.end_scene()
        for demon in (self.demons[key] for key in dict.fromkeys(self.summoned)):
            if demon.in_world and not demon.binding and not demon.contained:
                game.emit(Note(f"{demon.name} has gone, masterless, into the world."))
        self.spent, self.refusing, self.summoned = [], [], []
        self.disarmed = self.offered_hospital = False

    def time_passes(self, game: Game, minutes: int) -> None:
        days.pass_minutes(game, minutes)

    def day_dawns(self, game: Game) -> None:
        days.dawn(game)

    def intervene(self, game: Game, quiet: bool) -> bool:
        if self.doomed:
            return False
        if humanity.is_lost(self.hero):
            told = f"lost {self.hero.branch}"
            return self._doom(
                game, header(game).humanity_lost, told, "humanity_lost", "Nobody Home"
            )
        if not self.hero.dead and not pain.is_dying(game):
            self.minutes_to_live = None
            return initiative.take(game, quiet)
        if self.minutes_to_live is None:
            self.minutes_to_live = pain.MINUTES_TO_LIVE
        if self.hero.dead or self.minutes_to_live <= 0:
            self.hero.dead = True
            return self._doom(game, header(game).death, "death", "death", "Dead of Your Wounds")
        if quiet and not self.offered_hospital:
            self.offered_hospital = True
            game.push(pain.Dying())
            return True
        return False

    def _doom(self, game: Game, scene: str | None, told: str, name: str, title: str) -> bool:
        self.doomed = True
        if scene:
            game.divert(scene)
        else:
            game.emit(Text(wording.line(game, "rituals", told)))
            game.end(name, title)
        return True

    def epilogue(self, game: Game) -> None:
        pain.rest(game)
        game.break_news()
        lift_the_screen(game)
        if self.kept_as and self.last and not self.hero.dead and not humanity.is_lost(self.hero):
            for score, roll in humanity.improve(self.hero, dice(game, "improvement")).items():
                rises = f"{score.title()} rises to {self.hero.base(score)}."
                game.emit(
                    Note(rises, "good") if roll.won else Note(f"{score.title()} stays as it is.")
                )
                game.emit(Rolled(roll, f"{score.title()} against Humanity", brief=True))

    def keepsake(self) -> Keepsake | None:
        if not self.kept_as:
            return None
        party = Party(
            self.hero, self.bound, {d.key: self.mind(d).carried_over() for d in self.bound}
        )
        party = msgspec.convert(msgspec.to_builtins(party), Party)  # a copy, to tidy
        for someone in [party.hero, *party.demons]:
            someone.end_scene()
        for demon in party.demons:
            demon.contained = False
        return Keepsake(
            self.kept_as, party.about(), msgspec.to_builtins(party), retired=self.hero.dead
        )

    def milestones(self) -> dict[str, int]:
        return {stage: int(stage in self.stages_seen) for stage in STAGES[1:]}

    def measures(self) -> dict[str, int | str]:
        found: dict[str, int | str] = {"Humanity at the end": self.hero.humanity}
        if self.kept_as and (demon := self.demons.get(self.first_demon)):
            found["The hero's first demon"] = demon.name
        return found

    def won(self, outcome: str) -> bool | None:
        if outcome == "declined":
            return None
        return outcome.split()[-1] == "win" or outcome.startswith("goal ")

    def prudence(self, prompt: Prompt, key: str) -> int:
        return _PRUDENCE.get(key.partition(" ")[0], 0) if prompt.kind == "demon" else 0

    def random_hero(self) -> Pick | None:
        return None if self.cast_chosen else Pick("random")

    def roster(self, game: Game) -> Sequence[Keepsake]:
        return next((a.roster for a in game.progress.stack if isinstance(a, ChoosingHero)), ())

    def addressed(self, line: str) -> Invoke | None:
        words = set(re.findall(r"\w+", line.casefold()))
        for demon in self.bound:
            if demon.name.casefold() in words or "demon" in words:
                return Invoke("demon", demon.name)
        return None

    def status(self, game: Game) -> list[str]:
        return sheets.status(game)

    def commands(self) -> Mapping[str, SlashCommand]:
        return COMMANDS
