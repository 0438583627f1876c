"""Working one ritual on one demon: the pace, the roll, and further tries."""

from msgspec import structs

from rules.pool import Pool
from rules.sorcerer import humanity, rituals
from rules.sorcerer.contest import contest
from rules.sorcerer.demon import Demon
from rules.sorcerer.rituals import MINUTES, Pace, Ritual
from rules.sorcerer.sheet import Character
from runner.engine.events import Note
from runner.engine.game import Game
from runner.engine.prompt import Option, Prompt
from runner.systems.sorcerer import angles, conscience, pain
from runner.systems.sorcerer.angles import Angle
from runner.systems.sorcerer.declaring import Declaring
from runner.systems.sorcerer.demons import mind
from runner.systems.sorcerer.header import setting
from runner.systems.sorcerer.moves import Declared, Move, count_try, repeated
from runner.systems.sorcerer.rituals import outcomes, preparing
from runner.systems.sorcerer.rituals.preparing import Preparations, Preparing
from runner.systems.sorcerer.rolls import Rolled, counted
from runner.systems.sorcerer.state import LastRoll, demon_called, dice, state

_PACES: dict[Pace, str] = {
    "proper": "properly, in 90 minutes",
    "careful": "with every care, in eight hours",
    "snap": "in a snap",
}
_WEARING: tuple[Ritual, ...] = ("contact", "summon")  # each further try takes its toll
_TOLL = ("trying again", "stimulants")  # the reasons that the rules give its modifiers
_ASK, _STOP = "ask", "stop"


def paces_here(game: Game, demon: Demon | None = None) -> list[Pace]:
    """Nobody gets hours for a ritual with an opponent, or a new and loose demon, in the room."""
    busy = any(isinstance(a, Declaring) and not isinstance(a, Working) for a in game.progress.stack)
    loose = demon is not None and outcomes.is_loose(game, demon)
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
    in_fight: bool = False  # which keeps its own count of pain and actions

    ready: Preparations = Preparations()
    tried: bool = False
    braced: bool = False

    @property
    def others(self) -> list[str]:
        return [self.demon] if self.demon else []

    def beats(self) -> list[str]:
        return [self.beat] if self.beat else []

    def angles(self, game: Game) -> dict[str, Angle]:
        block = game.story.beats[self.beat].block if self.beat else None
        written: dict[str, Angle] = getattr(block, "angles", {})
        demons = [demon_called(game, key) for key in self.others]
        return written | angles.unwritten(game, demons, [])

    def usual_move(self, game: Game) -> str:
        return self.paces[0]

    def menu(self, game: Game, options: list[Option]) -> Prompt:
        return Prompt("ritual", options, "How do you work it, and what do you say?")

    def obstacle(self, game: Game) -> str | None:
        if not self.demon:
            return None
        return rituals.obstacle(self.ritual, state(game).hero, demon_called(game, self.demon))

    def moves(self, game: Game) -> list[Move]:
        moves = [*self._tries(game), *self._preparations(game)]
        if not self.braced and not self.in_fight:
            moves += pain.mastering_move(state(game).hero)
        if self.optional or self.tried:
            moves.append(Move(_STOP, "Give it up" if self.tried else "Think better of it"))
        return moves

    def _tries(self, game: Game) -> list[Move]:
        hero = self._as_worn(game)
        if self._is_a_further_try(game) and rituals.collapse(hero, self.ready.hits):
            return [Move(self.paces[0], "Try again as you are, and collapse for four hours")]
        title = "Draw the Contain"
        if self.demon:
            title = f"{self.ritual.title()} {demon_called(game, self.demon).name}"
        moves = []
        for pace in self.paces:
            ours, theirs = self._pools(game, hero, pace)
            label = f"{title} {_PACES[pace]}"
            moves.append(Move(pace, label, ours, theirs, in_fight=self.in_fight, tags=("ritual",)))
        return moves

    def _pools(self, game: Game, hero: Character, pace: Pace) -> tuple[Pool, Pool | None]:
        if self.ritual == "contain":  # rolled only when it is tested
            return rituals.paced(hero, hero.bare("lore"), pace), None
        demon = demon_called(game, self.demon)
        ours, theirs = rituals.pools(self.ritual, hero, demon, pace, self.ready.score)
        ours = self.ready.added_to(game, ours)
        if self.ritual == "bind":
            return rituals.behind_the_screen(ours), theirs
        return ours if self.ritual in _WEARING else repeated(game, ours, self._task), theirs

    @property
    def _task(self) -> str:
        return f"{self.ritual} {self.demon}"

    @property
    def _hurried(self) -> bool:
        return self.paces == ["snap"]

    def _is_a_further_try(self, game: Game) -> bool:
        return self.ritual in _WEARING and self._task in state(game).tries

    def _as_worn(self, game: Game) -> Character:
        """The hero as they will be once this try has begun."""
        hero = state(game).hero
        if self._is_a_further_try(game):
            hero = structs.replace(hero, modifiers=list(hero.modifiers))
            rituals.try_again(self.ritual, hero, stimulants=self.ready.stimulants)
        return hero

    def _preparations(self, game: Game) -> list[Move]:
        now, ready, moves = state(game), self.ready, list[Move]()
        if self.ritual == "contact":
            moves += preparing.hallucinogens(ready)
        if self._is_a_further_try(game):
            moves += preparing.stimulants(ready)
        if self.ritual == "summon":
            moves += preparing.victims(game, ready, time_to_look=not self._hurried)
        if self.ritual == "bind":
            demon = demon_called(game, self.demon)
            if demon.key in now.understood:
                moves += preparing.terms(ready, demon)
            else:
                moves.append(Move(_ASK, f"Ask what {demon.name} wants"))
            if not self._hurried:  # a snap is one die, whatever the score
                moves += preparing.scores(ready, now.hero)
        return moves

    def commit(self, game: Game, declared: Declared) -> None:
        move = declared.move
        if isinstance(move, Preparing):
            self.ready = move.result
        elif move.key == pain.MASTER:
            self.braced = True
            game.push(pain.Mastering())
        elif move.key == _ASK:
            outcomes.understand(game, demon_called(game, self.demon))
        elif move.key == _STOP:
            self._come_down(game)  # what has been swallowed is paid for
            game.finish("lose" if self.tried else "declined")
        else:
            self._try(game, next(pace for pace in self.paces if pace == move.key), declared)

    def _try(self, game: Game, pace: Pace, declared: Declared) -> None:
        hero = state(game).hero
        if self._is_a_further_try(game):
            rituals.try_again(self.ritual, hero, stimulants=self.ready.stimulants)
            if how := rituals.collapse(hero, self.ready.hits):
                self._collapse(game, how)
                return
        # The hours go first, or a ritual that ran past midnight would age what it had just made.
        game.wait(MINUTES[pace])
        if pace != "snap":
            outcomes.tell(game, f"hours {hero.branch}")
        game.break_news()
        if problem := self.obstacle(game):
            game.emit(Note(f"You are too late. {problem}"))
            game.finish("lose")
            return
        won = self._roll(game, pace, declared)
        self._come_down(game)
        count_try(game, self._task, won)
        if not self.in_fight:
            hero.acted()
        self.tried, self.braced, self.ready = True, False, Preparations()
        may_go_on = self.ritual in _WEARING and not self._hurried and not humanity.is_lost(hero)
        if won or not may_go_on:
            game.finish("win" if won else "lose")

    def _collapse(self, game: Game, how: str) -> None:
        now = state(game)
        outcomes.tell(game, how)
        self._come_down(game)
        # The hero sleeps the tries off, and would otherwise wake with a score of nothing.
        now.hero.modifiers = [each for each in now.hero.modifiers if each.reason not in _TOLL]
        now.tries.pop(self._task)
        game.wait(rituals.COLLAPSE_MINUTES)
        game.finish("lose")

    def _roll(self, game: Game, pace: Pace, declared: Declared) -> bool:
        now = state(game)
        if self.ritual == "contain":
            stands = outcomes.contain(game, declared.pool, self.demon or self.demon_type, pace)
            now.last = LastRoll(stands, line=declared.words)
            return stands
        demon = demon_called(game, self.demon)
        if self.ritual == "bind":
            assert declared.move.theirs is not None
            cup, theirs = dice(game, "bind"), declared.move.theirs
            roll = contest(declared.pool, theirs, cup, in_fight=self.in_fight)
            now.last = LastRoll(True, line=declared.words)
            outcomes.bind(game, demon, roll, self.ready.score)
            return True
        if victim := self.ready.sacrifice(game):
            outcomes.tell(game, "sacrifice", victim=victim.name)
            check = rituals.sacrifice(now.hero, victim, demon, dice(game, "humanity"))
            game.events += conscience.checked(game, check)
            mind.witness(game, "death", "cruelty")
        roll = declared.roll(game, self._task)
        outcomes.AFTER[self.ritual](game, demon, roll)
        return roll.won

    def _come_down(self, game: Game) -> None:
        if hits := self.ready.hits:
            roll = rituals.come_down(state(game).hero, hits, dice(game, "drugs"))
            game.emit(Rolled(roll, f"Coming down from {counted(hits, 'hit', 'hits')}"))
            if not roll.won:
                ruinous = roll.victories >= rituals.RUINOUS_TRIP
                how_long = "for good" if ruinous else "for three weeks"
                game.emit(Note(f"You lose a point of Will, {how_long}.", "bad"))
