"""Working one ritual on one demon: the preparations, the roll, and further tries."""

from msgspec import structs

from rules.pool import Pool
from rules.sorcerer import rituals
from rules.sorcerer.book import Score
from rules.sorcerer.contest import contest
from rules.sorcerer.demon import Demon
from rules.sorcerer.rituals import BINDING_SCORES, MINUTES, Pace, Ritual
from rules.sorcerer.sheet import Character
from runner.engine.events import Note
from runner.engine.game import Game
from runner.engine.prompt import Option, Prompt
from runner.systems.sorcerer import angles, conscience, pain
from runner.systems.sorcerer.angles import Angle
from runner.systems.sorcerer.declaring import Declared, Declaring, Move, count_try, repeated
from runner.systems.sorcerer.demons.voice import need_of
from runner.systems.sorcerer.header import setting
from runner.systems.sorcerer.rituals import outcomes
from runner.systems.sorcerer.rolls import Rolled, counted
from runner.systems.sorcerer.state import LastRoll, demon_called, dice, member, present, state

MOST_HITS = 6
_PACES: dict[Pace, str] = {
    "proper": "properly, in an hour and a half",
    "careful": "with every care, in eight hours",
    "snap": "in a snap",
}
_STRAY = " stray"


def paces_here(game: Game, demon: Demon | None = None) -> list[Pace]:
    """Nobody gets hours for a ritual with an opponent, or a new and loose demon, in the room."""
    busy = any(isinstance(a, Declaring) and not isinstance(a, Working) for a in game.progress.stack)
    loose = (
        demon and demon.key in state(game).summoned and not demon.contained and not demon.binding
    )
    return ["snap"] if busy or loose or setting(game).hurried else list(_PACES)


def forbidden(game: Game, ritual: Ritual) -> str | None:
    forbid = setting(game).forbid
    reason = forbid.get(ritual) or forbid.get("rituals")
    return reason(game) if reason else None


class Working(Declaring, tag="ritual", kw_only=True):
    """Finishes with "win", "lose" or "declined"."""

    ritual: Ritual
    demon: str = ""  # none for a Contain that is not for one demon
    demon_type: str | None = None
    paces: list[Pace]
    beat: str = ""  # where an author set it up
    optional: bool = True

    score: Score = "will"
    terms: list[str] = []
    hits: int = 0
    victim: str = ""
    stimulants: bool = False
    tried: bool = False
    braced: bool = False

    @property
    def others(self) -> list[str]:
        return [self.demon] if self.demon else []

    def beats(self) -> list[str]:
        return [self.beat] if self.beat else []

    def angles(self, game: Game) -> dict[str, Angle]:
        written: dict[str, Angle] = (
            getattr(game.story.beats[self.beat].block, "angles", {}) if self.beat else {}
        )
        return written | angles.unwritten(
            game, [demon_called(game, key) for key in self.others], []
        )

    def usual_move(self, game: Game) -> str:
        return self.paces[0]

    def menu(self, game: Game, options: list[Option]) -> Prompt:
        return Prompt("ritual", options, "How do you work it, and what do you say?")

    def moves(self, game: Game) -> list[Move]:
        name = demon_called(game, self.demon).name if self.demon else ""
        title = f"{self.ritual.title()} {name}".strip()
        moves = [
            Move(pace, f"{title} {_PACES[pace]}", *self._pools(game, pace)) for pace in self.paces
        ]
        moves += self._preparations(game)
        if not self.braced:
            moves += pain.mastering_move(state(game).hero)
        if self.optional or self.tried:
            moves.append(Move("stop", "Give it up" if self.tried else "Think better of it"))
        return moves

    def _pools(self, game: Game, pace: Pace) -> tuple[Pool, Pool | None]:
        hero = self._as_worn(game)
        if self.ritual == "contain":  # rolled only when it is tested
            return rituals.paced(hero, hero.bare("lore"), pace), None
        demon = demon_called(game, self.demon)
        ours, theirs = rituals.pools(self.ritual, hero, demon, pace, self.score)
        ours = ours.plus(self.hits, "hallucinogens")
        if victim := self._victim(game):
            ours = ours.plus(victim.score("stamina"), "the sacrifice")
        for term in self.terms:
            ours = ours.plus(1, f"terms that serve its {term}")
        if self.ritual in ("punish", "banish"):
            ours = repeated(game, ours, self._task)
        return rituals.behind_the_screen(ours) if self.ritual == "bind" else ours, theirs

    @property
    def _task(self) -> str:
        return f"{self.ritual} {self.demon}"

    def _is_a_further_try(self, game: Game) -> bool:
        return self.ritual in ("contact", "summon") and self._task in state(game).tries

    def _as_worn(self, game: Game) -> Character:
        """The hero as they will be once this try has begun."""
        hero = state(game).hero
        if self._is_a_further_try(game):
            hero = structs.replace(hero, modifiers=list(hero.modifiers))
            rituals.try_again(self.ritual, hero, stimulants=self.stimulants)
        return hero

    def _victim(self, game: Game) -> Character | None:
        if self.victim == _STRAY:
            return Character(key=_STRAY, name="a stray dog", stamina=2, will=1)
        return state(game).people.get(self.victim)

    def _preparations(self, game: Game) -> list[Move]:
        now, moves = state(game), []
        if self.ritual == "contact" and self.hits < MOST_HITS:
            taken = f", on top of {self.hits}" if self.hits else ""
            moves.append(
                Move("hit", f"Take a hit of hallucinogen{taken} (+1, at a risk to your Will)")
            )
        if self._is_a_further_try(game):
            left = self._as_worn(game).score("stamina")
            if not self.stimulants:
                moves.append(
                    Move("stimulants", f"Take stimulants (this try leaves you Stamina {left})")
                )
        if self.ritual == "summon" and self.victim:
            moves.append(Move("victim ", "Spare the sacrifice"))
        elif self.ritual == "summon":
            victims = [
                (c.key, c.name, c.stamina) for c in present(game) if member(game, c.key).victim
            ]
            victims += [(_STRAY, "a stray dog", 2)] * (self.paces != ["snap"])
            moves += [
                Move(f"victim {key}", f"Sacrifice {name} (+{stamina}, at a risk to your Humanity)")
                for key, name, stamina in victims
            ]
        if self.ritual == "bind":
            demon = demon_called(game, self.demon)
            known = demon.key in now.understood
            promises = {"Need": need_of(demon), "Desire": demon.entry.desire}
            moves += [
                Move(f"term {term}", f"Promise {promise}, for its {term} (+1)")
                for term, promise in promises.items()
                if known and term not in self.terms
            ]
            moves += [] if known else [Move("ask", f"Ask what {demon.name} wants")]
            moves += [
                Move(f"score {score}", f"Bind by {score.title()} ({now.hero.score(score)}) instead")
                for score in BINDING_SCORES
                if score != self.score and self.paces != ["snap"]
            ]
        return moves

    def commit(self, game: Game, declared: Declared) -> None:
        key = declared.move.key
        choice, _, detail = key.partition(" ")
        if key == pain.MASTER:
            self.braced = True
            game.push(pain.Mastering())
        elif key == "stop":
            game.finish("lose" if self.tried else "declined")
        elif key == "ask":
            outcomes.understand(game, demon_called(game, self.demon))
        elif key == "hit":
            self.hits += 1
        elif key == "stimulants":
            self.stimulants = True
        elif choice == "victim":
            self.victim = detail
        elif choice == "term":
            self.terms.append(detail)
        elif choice == "score":
            self.score = next(score for score in BINDING_SCORES if score == detail)
        else:
            self._work(game, next(pace for pace in self.paces if pace == key), declared)

    def _work(self, game: Game, pace: Pace, declared: Declared) -> None:
        now = state(game)
        hero = now.hero
        if self._is_a_further_try(game):
            rituals.try_again(self.ritual, hero, stimulants=self.stimulants)
            if state_of := rituals.collapse(hero, self.hits):
                outcomes.tell(game, state_of)
                self._come_down(game)
                game.wait(rituals.COLLAPSE_MINUTES)
                game.finish("lose")
                return
        won = self._roll(game, pace, declared)
        self._come_down(game)
        count_try(game, self._task, won)
        hero.acted()
        game.wait(MINUTES[pace] if self.ritual != "contact" or not won else 0)
        in_a_hurry = self.paces == ["snap"]
        self.tried, self.braced, self.stimulants, self.victim = True, False, False, ""
        if won or in_a_hurry or self.ritual not in ("contact", "summon") or hero.humanity <= 0:
            game.finish("win" if won else "lose")

    def _roll(self, game: Game, pace: Pace, declared: Declared) -> bool:
        now = state(game)
        if self.ritual == "contain":
            now.last = LastRoll(True, line=declared.words)
            return outcomes.contain(game, declared.pool, self.demon or self.demon_type, pace)
        demon = demon_called(game, self.demon)
        if self.ritual == "bind":
            assert declared.move.theirs is not None
            roll = contest(declared.pool, declared.move.theirs, dice(game, "bind"))
            now.last = LastRoll(True, line=declared.words)
            outcomes.bind(game, demon, roll, self.score)
            return True
        if victim := self._victim(game):
            outcomes.tell(game, "sacrifice", victim=victim.name)
            check = rituals.sacrifice(now.hero, victim, demon, dice(game, "humanity"))
            game.events += conscience.checked(game, check)
        roll = declared.roll(game, self._task)
        if self.ritual == "contact" and roll.won:
            game.wait(MINUTES[pace])  # first, so that the ritual does not eat the Contact's hours
        outcomes.AFTER[self.ritual](game, demon, roll)
        return roll.won

    def _come_down(self, game: Game) -> None:
        if self.hits:
            roll = rituals.come_down(state(game).hero, self.hits, dice(game, "drugs"))
            game.emit(Rolled(roll, f"Coming down from {counted(self.hits, 'hit', 'hits')}"))
            if not roll.won:
                how_long = (
                    "for good" if roll.victories >= rituals.RUINOUS_TRIP else "for three weeks"
                )
                game.emit(Note(f"You lose a point of Will, {how_long}.", "bad"))
            self.hits = 0
