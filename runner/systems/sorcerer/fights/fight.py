"""A fight, round by round."""

import re
from typing import Literal

from transitions import Machine

from rules.sorcerer import abilities, combat, damage
from rules.sorcerer.demon import Demon
from rules.sorcerer.sheet import Character
from runner.engine.events import Listing, Row
from runner.engine.game import Game
from runner.engine.prompt import Option, Prompt, Refusal, Say
from runner.story.names import capital
from runner.systems.sorcerer import angles, pain, powers, wording
from runner.systems.sorcerer.angles import Angle
from runner.systems.sorcerer.declaring import Declared, Declaring, Move
from runner.systems.sorcerer.fights import options, resolving, tactics
from runner.systems.sorcerer.fights.block import FightBlock
from runner.systems.sorcerer.fights.field import Field, Plan, has_a_body
from runner.systems.sorcerer.fights.resolving import tell
from runner.systems.sorcerer.rituals.choosing import ChoosingRitual, require_any
from runner.systems.sorcerer.rolls import Rolled
from runner.systems.sorcerer.state import HERO, LastRoll, dice, state, who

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

    @classmethod
    def between(cls, game: Game, block: FightBlock, beat: str = "") -> "Fight":
        now = state(game)
        own = [d.key for d in powers.at_hand(game) if has_a_body(d) and d.key not in block.foes]
        loyal = {demon.key for demon in now.bound if now.mind(demon).stage != "vengeful"}
        foes = [key for key in block.foes if key not in loyal]
        friends = list(dict.fromkeys([HERO, *own, *block.allies]))
        forewarned = any(demon.has("link") for demon in powers.at_hand(game))
        unaware = {"foes": foes, "hero": [] if forewarned else friends, None: []}[block.surprised]
        for key in friends + foes:
            fighter = who(game, key)
            absent = isinstance(fighter, Demon) and fighter.contained
            now.fates[key] = "down" if absent or combat.is_out(fighter) else "standing"
            now.unrested.setdefault(key, fighter.lasting)
        now.last = now.last or LastRoll()
        field = Field(
            foes=foes,
            friends=friends,
            distant=list(block.distant),
            helpless=list(block.helpless),
            unaware=list(unaware),
            rows={who(game, key).key: row for key, row in block.rows.items()},
        )
        return cls(field=field, beat=beat)

    @property
    def others(self) -> list[str]:
        return self.field.foes + self.field.friends[1:]

    def beats(self) -> list[str]:
        return [self.beat] if self.beat else []

    def block(self, game: Game) -> FightBlock:
        block = game.story.beats[self.beat].block if self.beat else None
        return block if isinstance(block, FightBlock) else _UNSCRIPTED

    def advance(self, game: Game) -> Prompt | None:
        if self.phase == "planning":
            self._plan_round(game)
        elif self.phase == "acting":
            self._act(game)
        else:
            return super().advance(game)
        return None

    # The hero's say.

    def moves(self, game: Game) -> list[Move]:
        if self.phase == "threatened":
            carry_on = Move("on", "Carry on, and take your chances", examples=("I ignore it",))
            return [carry_on, options.defending(state(game).hero, "Drop your action and defend")]
        return [move for move, _ in self._options(game)]

    def menu(self, game: Game, options: list[Option]) -> Prompt:
        if self.phase == "threatened":
            attack = self.field.plans[self.field.queue[0]]
            faces = " ".join(map(str, attack.dice))
            threat = f"{capital(who(game, attack.who).name)} is faster, with {faces}."
            return Prompt("defence", options, panel=Listing([Row.of(threat, "bad")]))
        return Prompt(
            "fight", options, "What do you do, and what do you say?", panel=self._outlook(game)
        )

    def angles(self, game: Game) -> dict[str, Angle]:
        foes = self.field.standing(game, self.field.foes)
        unwritten = angles.unwritten(game, foes, powers.at_hand(game))
        return self.block(game).angles | unwritten | angles.fight_angles()

    def say(self, game: Game, said: Say) -> None:
        if self.phase == "declaring":
            self._aim_at_whoever_is_named(game, said.words)
        super().say(game, said)

    def commit(self, game: Game, declared: Declared) -> None:
        key, field = declared.move.key, self.field
        if self.phase == "threatened":
            if key == "defend":
                field.guarding.append(HERO)
                if declared.words:
                    field.plans[HERO].bonuses = declared.bonuses
            self.answered = True
            self._next("stance_taken")
        elif key == pain.MASTER:
            field.braced = True
            game.push(pain.Mastering())
        elif key.startswith(options.TURN_TO):
            field.target = key.removeprefix(options.TURN_TO)
        elif key == "yield":
            self._end(game, "surrender" if self.block(game).surrender else "lose")
        elif key == "ritual":
            self.begin_ritual(game)
        else:
            plan = next(plan for move, plan in self._options(game) if move.key == key and plan)
            plan.pool = declared.pool if declared.move.ours else None
            plan.against, plan.bonuses = declared.move.theirs, declared.bonuses
            plan.reasons = declared.reasons
            self._roll_for_all(game, plan)

    def begin_ritual(self, game: Game) -> None:
        """A snap ritual is the hero's action, and is worked when their one die says so."""
        hero = state(game).hero
        if self.phase != "declaring" or hero.stopped_by_pain or hero.held == 2:
            raise Refusal("You cannot begin a ritual just now.")
        require_any(game)
        self.start_over()
        one_die = combat.defence_pool(hero, "unaware")
        self._roll_for_all(game, Plan(who=HERO, action="ritual", pool=one_die))

    def receive(self, game: Game, result: str) -> None:
        if result == "failed" and state(game).hero.pain == "helpless":
            self._end(game, "lose")

    def _options(self, game: Game) -> options.Offered:
        return options.hero_options(game, self.field, self.block(game), self.beat)

    def _aim_at_whoever_is_named(self, game: Game, line: str) -> None:
        def words(text: str) -> set[str]:
            return {word for word in re.findall(r"\w+", text.lower()) if len(word) > 2}

        foes = self.field.standing(game, self.field.foes)
        for foe in foes:
            others = " ".join(other.name for other in foes if other is not foe)
            if (words(foe.name) - words(f"{others} the with one who")) & words(line):
                self.field.target = foe.key
                return

    # The round.

    def _next(self, trigger: str) -> None:
        _PHASES.events[trigger].trigger(self)

    def _plan_round(self, game: Game) -> None:
        field, hero = self.field, state(game).hero
        field.round += 1
        if field.round > MOST_ROUNDS:
            tell(game, "stalemate", hero)
            self._end(game, "flee" if self.block(game).flee else "lose")
            return
        for fighter in field.standing(game, field.friends + field.foes):
            fighter.mastered = 0
            self._struggle(game, fighter)
        if self._is_won(game):
            return
        if field.round > 1:
            field.unaware = []
        foes = field.standing(game, field.foes)
        if all(foe.key != field.target for foe in foes):
            field.target = foes[0].key
        field.plans, field.guarding, field.struck, field.braced = {}, [], [], False
        for fighter in field.standing(game, field.friends) + foes:
            if not fighter.player:
                field.plans[fighter.key] = tactics.plan(game, field, fighter)
        self._next("plans_made")
        if hero.confused or HERO in field.unaware:
            tell(game, "caught out", hero)
            self._roll_for_all(game, Plan(who=HERO, action="reel"))

    def _struggle(self, game: Game, fighter: Character) -> None:
        """The free rolls that open a round: against a Hold, a host, or another sorcerer's pain."""
        if fighter.held:
            roll = abilities.break_hold(fighter, dice(game, f"hold {fighter.key}"))
            if roll.won:
                tell(game, "breaks free", fighter)
                game.emit(Rolled(roll, brief=True))
        if isinstance(fighter, Demon) and fighter.host_subdued:
            roll = abilities.host_resists(fighter, dice(game, f"host {fighter.key}"))
            if roll.won:
                fighter.confused = True
                tell(game, "host resists", fighter)
                game.emit(Rolled(roll, brief=True))
        if fighter.sorcerer and not fighter.player and fighter.stopped_by_pain:
            will, cup = fighter.bare("will"), dice(game, f"pain {fighter.key}")
            if (
                not damage.master_pain(will, fighter, fighter.stamina, cup).won
                and fighter.pain == "helpless"
            ):
                state(game).fates[fighter.key] = "down"
                tell(game, "falls", fighter)

    def _roll_for_all(self, game: Game, heros: Plan) -> None:
        field, hero = self.field, state(game).hero
        if hero.pain == "helpless" and not hero.mastered and heros.action != "reel":
            self._end(game, "lose")
            return
        field.plans = {HERO: heros} | field.plans
        for key, plan in field.plans.items():
            if plan.action == "defend":
                field.guarding.append(key)
            elif plan.action != "reel":
                plan.pool = plan.pool or tactics.pool_for(game, plan)
                plan.dice = combat.roll_action(plan.pool, dice(game, f"action {key}"))
        for key in field.plans:
            # The penalty for the next action has now been paid, but the pain stays mastered.
            fighter = who(game, key)
            fighter.next_action, fighter.confused = 0, False
        field.queue = combat.order_of_play({key: plan.dice for key, plan in field.plans.items()})
        self._next("dice_down")

    def _act(self, game: Game) -> None:
        field, hero = self.field, state(game).hero
        if self._is_won(game):
            return
        if not field.queue:
            self._next("round_over")
            return
        plan = field.plans[field.queue[0]]
        if not resolving.still_stands(game, field, plan):
            field.queue.pop(0)
            return
        can_abort = HERO in field.queue and HERO not in field.guarding and not hero.held
        if (
            plan.target == HERO
            and resolving.is_an_attack(plan)
            and can_abort
            and not self.answered
            and field.plans[HERO].action != "reel"
        ):
            self._next("attack_comes")
            return
        field.queue.pop(0)
        self.answered = False
        if plan.action == "ritual":
            game.push(ChoosingRitual())
        elif outcome := resolving.carry_out(game, field, self.block(game), self.beat, plan):
            self._end(game, outcome)

    def _is_won(self, game: Game) -> bool:
        able = [f for f in self.field.standing(game, self.field.foes) if f.held < 2]
        hero = state(game).hero
        if any(
            not (
                isinstance(foe, Demon)
                and (
                    foe.contained
                    or (foe.serves(hero) and state(game).mind(foe).stage != "vengeful")
                )
            )
            for foe in able
        ):
            return False
        self._end(game, "win")
        return True

    def _end(self, game: Game, outcome: str) -> None:
        now = state(game)
        for key in self.others:
            if now.fates[key] == "standing" and combat.is_out(who(game, key)):
                now.fates[key] = "down"
        if outcome == "lose" and now.hero.stopped_by_pain:
            tell(game, "falls", now.hero)
        ways = {"lose": "down", "flee": "fled", "surrender": "yielded"}
        now.fates[HERO] = ways.get(outcome, "standing")  # type: ignore[assignment]
        for fighter in now.everyone():
            fighter.acted()
        if self.block(game).rest:
            pain.rest(game)
        game.finish(outcome)

    def _outlook(self, game: Game) -> Listing:
        """What everyone else is plainly about to do."""
        hero = state(game).hero
        rows = [Row.of(f"Round {self.field.round}. {_condition(hero)}".strip(), "strong")]
        for key, plan in self.field.plans.items():
            fighter = who(game, key)
            target = who(game, plan.target) if plan.target else None
            intent = (
                "held" if fighter.held else "unaware" if key in self.field.unaware else plan.action
            )
            blanks = wording.parts(fighter, target)
            told = wording.stock("fights")[f"means to {intent}"][0].format(**blanks)
            notes = [plan.weapon.name] if plan.weapon and plan.weapon.name != "fists" else []
            notes += [f"{-hurt}" for hurt in [fighter.lasting + fighter.next_action] if hurt]
            notes += ["out of reach"] * (key in self.field.distant)
            rows.append(
                Row(
                    (("plain", capital(told)), ("dim", f" ({', '.join(notes)})" * bool(notes))),
                    "  ",
                )
            )
        return Listing(rows)


def _condition(hero: Character) -> str:
    if hero.mastered:
        return f"You have the pain in hand, up to {hero.mastered} dice."
    return {
        "unhurt": "",
        "shaken": f"You are seeing stars ({-hero.lasting - hero.next_action}).",
        "crippled": "The pain has you. You can only defend until you master it.",
        "helpless": "You can barely see. Master the pain now, or you are finished.",
    }[hero.pain]
