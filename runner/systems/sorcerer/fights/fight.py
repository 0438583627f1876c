"""A fight as an activity: it asks the hero, and moves the round from phase to phase."""

from typing import Literal

from transitions import Machine

from rules.pool import Entry
from rules.sorcerer import combat
from rules.sorcerer.rituals import Ritual
from runner.engine.events import Listing, Row
from runner.engine.game import Game
from runner.engine.prompt import Option, Prompt, Refusal, Say
from runner.engine.ruling import Offer
from runner.story.names import capital
from runner.systems.sorcerer import angles, pain, powers
from runner.systems.sorcerer.angles import Angle
from runner.systems.sorcerer.declaring import Declaring
from runner.systems.sorcerer.demons import mind
from runner.systems.sorcerer.fights import naming, narration, options, resolving, rounds
from runner.systems.sorcerer.fights.block import FightBlock
from runner.systems.sorcerer.fights.field import Field, Plan
from runner.systems.sorcerer.fights.narration import tell
from runner.systems.sorcerer.moves import Declared, Move
from runner.systems.sorcerer.rituals import choosing
from runner.systems.sorcerer.rituals.choosing import ChoosingRitual, Rite
from runner.systems.sorcerer.rolls import counted
from runner.systems.sorcerer.state import HERO, Fate, LastRoll, state, who

MOST_ROUNDS = 20  # then the hero gives ground, so that every fight ends
_UNSCRIPTED = FightBlock(foes=())

_PHASES = Machine(
    model=None,
    states=["planning", "declaring", "acting", "threatened"],
    transitions=[
        ["plans_made", "planning", "declaring"],
        ["dice_down", "declaring", "acting"],
        ["attack_comes", "acting", "threatened"],
        ["stance_taken", "threatened", "acting"],
        ["round_over", "acting", "planning"],
    ],
    initial="planning",
    auto_transitions=False,
    model_attribute="phase",
)


class Fight(Declaring, tag="fight", kw_only=True):
    """Finishes with "win", "lose", "flee", "surrender" or "goal NAME"."""

    field: Field
    beat: str = ""  # none for a fight that the GM sets up in play
    phase: Literal["planning", "declaring", "acting", "threatened"] = "planning"
    answered: bool = False  # the hero has chosen how to meet the attack that is next
    rite: Rite | None = None  # the snap ritual that is the hero's action in this round

    @classmethod
    def between(cls, game: Game, block: FightBlock, beat: str = "") -> "Fight":
        now = state(game)
        now.last = now.last or LastRoll()
        return cls(field=rounds.line_up(game, block), beat=beat)

    @property
    def others(self) -> list[str]:
        return self.field.foes + self.field.wielded + self.field.friends[1:]

    def beats(self) -> list[str]:
        return [self.beat] if self.beat else []

    def block(self, game: Game) -> FightBlock:
        block = game.story.beats[self.beat].block if self.beat else None
        return block if isinstance(block, FightBlock) else _UNSCRIPTED

    def advance(self, game: Game) -> Prompt | None:
        if self.phase == "planning":
            self._open_round(game)
        elif self.phase == "acting":
            self._act(game)
        else:
            return super().advance(game)
        return None

    # The hero's say.

    def moves(self, game: Game) -> list[Move]:
        if self.phase == "declaring":
            return options.hero_moves(game, self.field, self.block(game), self.beat)
        hero = state(game).hero
        busy = combat.defence_pool(hero, "busy", self.field.plans[HERO].bonuses)
        label = f"Carry on, defending with {counted(max(busy.size, 1), 'die', 'dice')}"
        carry_on = Move(
            "on", label, examples=("I ignore it", "I take the hit", "Keep going", "Carry on")
        )
        return [carry_on, options.defending(hero, "Drop your action and defend")]

    def menu(self, game: Game, options: list[Option]) -> Prompt:
        if self.phase == "threatened":
            return Prompt("defence", options, panel=self._threat(game))
        panel = narration.outlook(game, self.field)
        return Prompt("fight", options, "What do you do, and what do you say?", panel=panel)

    def _threat(self, game: Game) -> Listing:
        attack, own = self.field.plans[self.field.queue[0]], self.field.plans[HERO]
        threat = f"{capital(who(game, attack.who).name)} is faster, and coming for you."
        dice = f"The attack: {' '.join(map(str, attack.dice))}"
        if own.pool and not own.pool.secret:
            dice += f"    Your own action: {' '.join(map(str, own.dice))}"
        return Listing([Row.of(threat, "bad"), Row.of(dice, "plain", "    ")])

    def angles(self, game: Game) -> dict[str, Angle]:
        foes = self.field.standing(game, self.field.foes)
        unwritten = angles.unwritten(game, foes, powers.at_hand(game))
        return self.block(game).angles | unwritten | angles.fight_angles()

    def offer(self, game: Game) -> Offer | None:
        offer = super().offer(game)
        return offer and naming.with_names(offer, self.field.standing(game, self.field.foes))

    def say(self, game: Game, said: Say) -> None:
        field = self.field
        may_aim = self.phase == "declaring" and not self.named
        if may_aim and (foe := naming.named_in(said.words, field.standing(game, field.foes))):
            field.target = foe.key
        super().say(game, said)

    def commit(self, game: Game, declared: Declared) -> None:
        if self.phase == "threatened":
            self._meet_attack(declared)
            return
        assert isinstance(declared.move, options.FightMove)
        plan = declared.move.plan
        if plan.action == "master":
            self.field.braced = True
            if declared.move.ours:
                self.receive(game, pain.master(game, declared))
            else:
                game.push(pain.Mastering())
        elif plan.action == "turn":
            self.field.target = plan.target
        elif plan.action == "yield":
            tell(game, "yield", state(game).hero)
            mind.witness(game, "ducking")
            self._end(game, "surrender" if self.block(game).surrender else "lose", "yielded")
        elif plan.action == "ritual":
            self.begin_ritual(game)
        else:
            plan.against, plan.bonuses = declared.move.theirs, _earned(declared)
            plan.pool = declared.pool if declared.move.ours else None
            plan.reasons, plan.words = declared.reasons, declared.words
            self._roll(game, plan)

    def _meet_attack(self, declared: Declared) -> None:
        if declared.move.ours:  # the action is cancelled, and so is what its words earned
            self.field.guarding.append(HERO)
            self.field.plans[HERO].bonuses = _earned(declared)
        self.answered = True
        self._next("stance_taken")

    def begin_ritual(self, game: Game, ritual: Ritual | None = None) -> None:
        hero = state(game).hero
        if self.phase != "declaring":
            raise Refusal("Your action for this round is already declared.")
        if hero.stopped_by_pain:
            raise Refusal("You are in too much pain for a ritual. Master it first.")
        choosing.require_any(game)
        self.start_over()
        game.push(ChoosingSnap(ritual=ritual))

    def receive(self, game: Game, result: str) -> None:
        if result == "rite chosen":
            self._roll(game, Plan(who=HERO, action="ritual"))
        elif result == "failed" and state(game).hero.pain == "helpless":
            tell(game, "falls", state(game).hero)
            self._end(game, "lose", "down")

    # The round.

    def _next(self, trigger: str) -> None:
        _PHASES.events[trigger].trigger(self)

    def _open_round(self, game: Game) -> None:
        field, hero = self.field, state(game).hero
        field.round += 1
        if field.round > MOST_ROUNDS:
            tell(game, "stalemate", hero)
            way_out = bool(self.block(game).flee)
            self._end(game, "flee" if way_out else "lose", "fled" if way_out else "yielded")
            return
        rounds.struggle(game, field)
        if self._is_over(game):
            return
        rounds.make_plans(game, field)
        self._next("plans_made")
        if hero.confused or HERO in field.unaware:
            tell(game, "stopped by confusion" if hero.confused else "caught out", hero)
            self._roll(game, Plan(who=HERO, action="reel"))

    def _roll(self, game: Game, heros: Plan) -> None:
        if heros.action == "defend":
            tell(game, "defends", state(game).hero)
        rounds.roll_for_all(game, self.field, heros)
        self._next("dice_down")

    def _act(self, game: Game) -> None:
        field, hero = self.field, state(game).hero
        if self._is_over(game):
            return
        if not field.queue:
            rounds.close(game, field)
            self.rite = None
            self._next("round_over")
            return
        plan = field.plans[field.queue[0]]
        stands = resolving.still_stands(game, field, plan)
        threatens = stands and plan.is_an_attack and plan.target == HERO
        if threatens and not self.answered and field.can_abort(hero):
            self._next("attack_comes")
            return
        field.queue.pop(0)
        self.answered = False
        if stands and plan.action == "ritual":
            self._work_rite(game)
        elif stands and (
            outcome := resolving.carry_out(game, field, self.block(game), self.beat, plan)
        ):
            self._end(game, outcome, "fled" if outcome == "flee" else "standing")

    def _work_rite(self, game: Game) -> None:
        if self.rite and choosing.is_still_possible(game, self.rite):
            game.push(self.rite)
        else:
            tell(game, "no target", state(game).hero)
        self.rite = None

    def _is_over(self, game: Game) -> bool:
        rounds.count_the_fallen(game, self.field)
        if state(game).hero.dead:
            self._end(game, "lose", "down")
        elif rounds.is_won(game, self.field):
            self._end(game, "win", "standing")
        else:
            return False
        return True

    def _end(self, game: Game, outcome: str, heros_fate: Fate) -> None:
        now = state(game)
        now.fates[HERO] = heros_fate
        for fighter in now.everyone():
            fighter.acted()
        if self.block(game).rest:
            pain.rest(game)
        game.finish(outcome)


class ChoosingSnap(ChoosingRitual, tag="choosing_snap", kw_only=True):
    """The ritual is chosen with the other declarations, and worked when the hero's turn comes."""

    def start(self, game: Game, rite: Rite) -> None:
        fight = game.progress.stack[-2]
        assert isinstance(fight, Fight)
        fight.rite = choosing.under_attack(rite)
        game.finish("rite chosen")


def _earned(declared: Declared) -> tuple[Entry, ...]:
    """What was added to a move after it was priced. A defence is priced again at each blow."""
    assert isinstance(declared.move, options.FightMove)
    priced = declared.move.plan.pool
    return declared.pool.entries[len(priced.entries) :] if priced else ()
