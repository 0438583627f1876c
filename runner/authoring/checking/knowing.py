"""Tests conditions and applies effects on what is known, by running their compiled forms."""

from collections.abc import Iterable

from runner.authoring.checking.facts import Doubt, Fact, Facts, InDoubt, NeedsDraw, StandIn
from runner.authoring.checking.formulas import Truth
from runner.authoring.checking.outline import Outline
from runner.story.diagnostics import StoryFault
from runner.story.vocabulary import Evaluate

MOST_DRAWS = 40  # ways for one beat's random(...) calls to fall, beyond which they are a doubt


class Knowing:
    def __init__(self, outline: Outline, *, rough_counters: bool) -> None:
        self.outline, self.rough_counters = outline, rough_counters
        self.game = StandIn(outline.starting)

    def holds(self, condition: Evaluate | None, facts: Facts) -> Truth:
        if condition is None:
            return True
        self.game.facts = facts
        return self.outline.formulas.test(condition)(self.game)

    def lacks(self, fact: Fact, facts: Facts) -> Truth:
        value = self.game.value(facts, fact)
        return value if isinstance(value, Doubt) else not value

    def changed(self, facts: Facts, changes: Facts) -> Facts:
        outline = self.outline
        for fact, value in changes.items():
            if fact in outline.bits and fact not in outline.never_known:
                if type(value) is int and fact[0] not in ("items", "clues"):
                    value = outline.counted(fact, value, roughly=self.rough_counters)
                facts = facts | {fact: value}
                if value == outline.starting.get(fact, 0):
                    del facts[fact]
        return facts

    def one_more(self, fact: Fact, facts: Facts) -> Facts:
        count = facts.get(fact, 0)
        if isinstance(count, Doubt):
            if self.outline.compared.get(fact) != {0}:
                return facts
            count = 0  # all that is ever asked is whether it has happened
        return self.changed(facts, {fact: count + 1})

    def after(self, effects: Iterable[Evaluate], facts: Facts) -> list[Facts]:
        """One result for each way that chance can fall."""
        results = [facts]
        for effect in effects:
            writes = self.outline.formulas.change(effect).writes
            if any(fact in self.outline.bits for fact in writes):
                room = MOST_DRAWS // len(results)
                results = [new for old in results for new in self._run(effect, old, (), room)]
        return results

    def _run(
        self, effect: Evaluate, facts: Facts, draws: tuple[int, ...], room: int
    ) -> list[Facts]:
        game, doubt = self.game, Doubt.OUTSIDE
        game.facts, game.written, game.draws_ahead = facts, {}, draws
        try:
            effect(game)
            return [self.changed(facts, game.written)]
        except NeedsDraw as needed:
            if needed.count <= room:
                return [
                    result
                    for drawn in range(needed.count)
                    for result in self._run(effect, facts, (*draws, drawn), room // needed.count)
                ]
        except InDoubt as raised:
            doubt = raised.doubt
        except StoryFault:
            pass
        return [self.doubting([effect], facts, doubt)]

    def doubting(self, effects: Iterable[Evaluate], facts: Facts, doubt: Doubt) -> Facts:
        """After effects that may or may not have happened, or whose result is not known."""
        writes = (f for effect in effects for f in self.outline.formulas.change(effect).writes)
        return self.changed(facts, dict.fromkeys(writes, doubt))
