"""What each condition and effect reads and writes, and what a condition comes to in doubt."""

import ast
from collections.abc import Callable, Iterator
from functools import cache

from msgspec import Struct

from runner.authoring.checking.facts import Blank, Doubt, Fact, InDoubt, StandIn
from runner.story.diagnostics import Mistake, StoryFault
from runner.story.expressions import Compiler, parse
from runner.story.names import section
from runner.story.story import Story
from runner.story.vocabulary import Evaluate

Truth = bool | Doubt
Test = Callable[[StandIn], Truth]

_READERS = {
    "has": "items", "knows": "clues", "visited": "visits", "visits": "visits",
    "chosen": "chosen", "times_chosen": "chosen",
}  # fmt: skip
_WRITERS = {"gain": "items", "lose": "items", "learn": "clues"}
_COUNTS = ("visits", "times_chosen")


class Use(Struct, frozen=True):
    """One reading of a fact."""

    fact: Fact
    against: int | None  # the fixed number that it is compared with, if that is all


class Change(Struct, frozen=True):
    writes: tuple[Fact, ...] = ()
    uses: tuple[Use, ...] = ()
    step: int | None = None  # what `+=` or `-=` adds, if fixed; 0 for `=` and a fixed number
    function: str = ""


class Formulas:
    def __init__(self, story: Story) -> None:
        self.vocabulary = story.vocabulary
        self._compiler = Compiler(story.vocabulary, may_draw=True)
        self._definitions = {
            name: tree(written)
            for name, written in section(story.files.data, "definitions").items()
        }
        self.written: dict[Evaluate, str] = {
            compiled: written
            for (kind, written), compiled in story.vocabulary.compiled.items()
            if kind in ("if", "do")
        }
        self.test = cache(lambda condition: self._test(tree(self.written[condition])))
        self.uses = cache(lambda written: tuple(self._uses(tree(written))))
        self.change = cache(self._change)

    def _test(self, node: ast.expr) -> Test:
        """Split at `and`, `or` and `not`, since a part that is known may settle the whole."""
        match node:
            case ast.Name(id=name) if name in self._definitions:
                return self._test(self._definitions[name])
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                inner = self._test(operand)
                return lambda game: found if isinstance(found := inner(game), Doubt) else not found
            case ast.BoolOp(op=joint, values=parts):
                return _joined([self._test(part) for part in parts], isinstance(joint, ast.And))
        read = self._compiler.value(node).read

        def test(game: StandIn) -> Truth:
            try:
                return bool(read(game))
            except InDoubt as raised:
                return raised.doubt
            except StoryFault:
                return Doubt.OUTSIDE

        return test

    def _uses(self, node: ast.AST, against: int | None = None) -> Iterator[Use]:
        match node:
            case ast.Name(id=name) if name in self.vocabulary.variables:
                yield Use(("values", name), against)
            case ast.Name(id=name) if name in self._definitions:
                yield from self._uses(self._definitions[name], against)
            case ast.Attribute():
                pass
            case ast.Call(func=ast.Name(id=name)) if name in _READERS:
                facts, uses = self._named(node, name, _READERS[name])
                yield from (Use(fact, against if name in _COUNTS else 0) for fact in facts)
                yield from uses
            case ast.Call(args=given, keywords=named):
                for child in (*given, *named):
                    yield from self._uses(child)
            case ast.Compare(left=left, comparators=[right]):
                yield from self._uses(left, self._number(right))
                yield from self._uses(right, self._number(left))
            case _:
                for part in ast.iter_child_nodes(node):
                    yield from self._uses(part)

    def _number(self, node: ast.expr) -> int | None:
        try:
            found = self._compiler.value(node).read(Blank())
        except (InDoubt, Mistake, StoryFault):
            return None
        return found if type(found) is int else None

    def _named(self, call: ast.Call, name: str, kind: str) -> tuple[list[Fact], list[Use]]:
        """The facts that a call such as has(key) may mean, and what decides between them."""
        (keys,) = self.vocabulary.functions[name].parameters.values()
        argument = call.args[0] if call.args else call.keywords[0].value
        try:
            return [(kind, self._compiler.of_type(keys, argument)(Blank()))], []
        except (InDoubt, StoryFault):
            words = () if isinstance(keys, str) else keys.words
            return [(kind, word) for word in words], list(self._uses(argument))

    def _change(self, effect: Evaluate) -> Change:
        match parse(self.written[effect]):
            case ast.Assign(targets=[ast.Name(id=name)], value=value):
                step = None if self._number(value) is None else 0
                return Change((("values", name),), tuple(self._uses(value)), step)
            case ast.AugAssign(target=ast.Name(id=name), op=sign, value=value):
                step = self._number(value) if isinstance(sign, ast.Add | ast.Sub) else None
                if step and isinstance(sign, ast.Sub):
                    step = -step
                return Change((("values", name),), tuple(self._uses(value)), step)
            case ast.Expr(value=ast.Call(func=ast.Name(id=name)) as call):
                if name not in _WRITERS:
                    return Change(uses=tuple(self._uses(call)), function=name)
                facts, uses = self._named(call, name, _WRITERS[name])
                return Change(tuple(facts), tuple(uses), function=name)
        raise AssertionError(self.written[effect])


def tree(written: str) -> ast.expr:
    statement = parse(written.strip())
    assert isinstance(statement, ast.Expr)
    return statement.value


def _joined(parts: list[Test], every: bool) -> Test:
    def test(game: StandIn) -> Truth:
        whole: Truth = every
        for part in parts:
            found = part(game)
            if found is (not every):
                return found
            if found is not every and whole is not Doubt.BLURRED:
                whole = found
        return whole

    return test
