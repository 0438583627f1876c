"""Conditions and values: a small part of Python's syntax, checked at load, compiled to closures.

Only the forms named here are understood, and nothing is ever handed to `eval`.
"""

import ast
import operator
import re
import warnings
from collections.abc import Callable
from functools import cache
from itertools import pairwise
from typing import Any

from runner.story.diagnostics import Mistake, StoryFault, suggest
from runner.story.vocabulary import Evaluate, Function, Keys, Name, Type, Vocabulary, describe

LONGEST = 500
DEEPEST = 25
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
_CURLY = re.compile(r"""("[^"]*"|'[^']*')|“([^”]*)”|‘([^’]*)’""")
_HINTS = (
    (r"^I[fF] ", "Write 'if' in small letters."),
    (r"^\w+(?: (?!and |or |not |in )\w+)+$", "A name has no spaces. Join its words with _."),
    (r"\S\n\S", "Give each its own line, with a dash before it and no |."),
    (r"\((?:pass|class|in|is|from|with|for|return|break)\)", "Put that name in quotes."),
    (r"^[^(]*\)|\([^)]*$", "Close each bracket. In a [list], a comma splits it: use dashes."),
    (r"&&", "Write 'and' for &&."),
    (r"\|\|", "Write 'or' for ||."),
    (r"!(?!=)", "Write 'not' for !."),
    (r"\b0\d", "Leave off the leading zero."),
    (r"\d:\d", "Put a time in quotes, or compare clock.hour."),
    (r"=>|=<", "Write >= or <=."),
    (r"\+\+|--", "Write += 1 or -= 1."),
    (r"(?<![=!<>+*-])=(?!=)", "To compare, write ==. A single = belongs under 'do'."),
)
_ORDER: dict[type, Callable[[Any, Any], bool]] = {
    ast.Lt: operator.lt, ast.LtE: operator.le, ast.Gt: operator.gt, ast.GtE: operator.ge,
}  # fmt: skip
_EQUALITY: dict[type, Callable[[Any, Any], bool]] = {ast.Eq: operator.eq, ast.NotEq: operator.ne}


def _dividing(divide: Callable[[int, int], int]) -> Callable[[int, int], int]:
    def checked(number: int, by: int) -> int:
        if not by:
            raise StoryFault("A number was divided by zero.")
        return divide(number, by)

    return checked


_ARITHMETIC: dict[type, Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: _dividing(operator.floordiv),
    ast.FloorDiv: _dividing(operator.floordiv),
    ast.Mod: _dividing(operator.mod),
}


def parse(written: str) -> ast.stmt:
    if len(written) > LONGEST:
        message = f"An expression may be at most {LONGEST} characters long."
        raise Mistake("too-big", message, "Name its parts under 'definitions'.")
    straight = _CURLY.sub(lambda quoted: quoted[1] or repr(quoted[2] or quoted[3] or ""), written)
    try:
        with warnings.catch_warnings(action="error"):
            (statement,) = ast.parse(straight.replace("\n", " ").strip()).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise unreadable(written) from None
    level: list[ast.AST] = [statement]
    for _ in range(DEEPEST):
        level = [child for node in level for child in ast.iter_child_nodes(node)]
    if level:
        raise Mistake("too-big", "This is nested too deeply.", "Name its parts in 'definitions'.")
    return statement


def unreadable(written: str) -> Mistake:
    hints = (hint for pattern, hint in _HINTS if re.search(pattern, written))
    fix = next(hints, "Write it like: minutes < 20 and not has(key). Text goes in quotes.")
    return Mistake("bad-expression", f"'{written}' cannot be read.", fix)


def value(written: str, vocabulary: Vocabulary, *, may_draw: bool = False) -> Name:
    statement = parse(written)
    if not isinstance(statement, ast.Expr):
        raise unreadable(written)
    vocabulary.expressions.add(written)
    return Compiler(vocabulary, may_draw).value(statement.value)


def condition(written: str, vocabulary: Vocabulary) -> Evaluate:
    if ("if", written) not in vocabulary.compiled:
        vocabulary.compiled["if", written] = _as_truth(value(written, vocabulary), written)
    compiled: Evaluate = vocabulary.compiled["if", written]
    return compiled


def _as_truth(found: Name, written: str) -> Evaluate:
    if found.type != "truth":
        example = "> 0" if found.type == "number" else "== 'something'"
        message = f"'{written}' is {describe(found.type)}, where true or false is needed."
        raise Mistake("wrong-type", message, f"Compare it, as in: {written} {example}")
    return found.read


class Compiler:
    def __init__(self, vocabulary: Vocabulary, may_draw: bool) -> None:
        self.vocabulary = vocabulary
        # A menu is built afresh after every load, so nothing that builds it may be random.
        self.may_draw = may_draw
        # A part is looked at once for its type and again for its use, at every depth.
        self.value = cache(self._value)

    def _value(self, node: ast.expr) -> Name:
        match node:
            case ast.Constant(value=bool() | int() | str() as fixed):
                return constant(fixed)
            case ast.Name(id=name):
                return self._name(name)
            case ast.Attribute(value=ast.Name(id=subject), attr=attribute):
                return self._attribute(subject, attribute)
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                truth = self.of_type("truth", operand)
                return Name("truth", lambda game: not truth(game))
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                number = self.of_type("number", operand)
                return Name("number", lambda game: -number(game))
            case ast.BoolOp(op=joint, values=parts):
                return _joined([self.of_type("truth", p) for p in parts], type(joint) is ast.And)
            case ast.Compare(left=left, ops=signs, comparators=rest):
                pairs = zip(signs, pairwise([left, *rest]), strict=True)
                return _joined([self._compare(sign, *sides) for sign, sides in pairs], True)
            case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _ARITHMETIC:
                return self._arithmetic(left, sign, right)
            case ast.IfExp(test=test, body=body, orelse=other):
                holds, first = self.of_type("truth", test), self.value(body)
                kind = "text" if isinstance(first.type, Keys) else first.type
                one, two = first.read, self.of_type(kind, other)
                return Name(kind, lambda game: one(game) if holds(game) else two(game))
            case ast.List(elts=items) | ast.Tuple(elts=items):
                words = [self.of_type("text", item) for item in items]
                return Name("list", lambda game: list(dict.fromkeys(w(game) for w in words)))
            case ast.Call(func=ast.Name(id=name)):
                function, call = self.call(name, node)
                if function.returns is None:
                    message = f"'{name}' changes something, and has no value."
                    raise Mistake("bad-expression", message, "Put it under 'do'.")
                return Name(function.returns, call)
        fix = "Use names, whole numbers, text in quotes, + - * / %, comparisons, and, or, not."
        raise Mistake("bad-expression", f"'{ast.unparse(node)}' is not allowed here.", fix)

    def of_type(self, wanted: Type, node: ast.expr) -> Evaluate:
        if isinstance(wanted, Keys):
            return self._key(wanted, node)
        found = self.value(node)
        if wanted == "truth":
            return _as_truth(found, ast.unparse(node))
        if describe(found.type) != describe(wanted):
            message = f"'{ast.unparse(node)}' is {describe(found.type)}, not {describe(wanted)}."
            fix = "A variable keeps the type of its starting value. Text goes in quotes."
            raise Mistake("wrong-type", message, fix)
        return found.read

    def call(self, name: str, node: ast.Call) -> tuple[Function, Evaluate]:
        function = self.vocabulary.functions.get(name)
        if function is None:
            fix = suggest(name, self.vocabulary.functions, "The format reference lists them.")
            raise Mistake("unknown-name", f"There is no function called '{name}'.", fix)
        if function.draws and not self.may_draw:
            fix = "Draw it under 'do', as in: luck = random(1, 6). Then test the variable."
            raise Mistake("bad-expression", f"'{name}' would change each time it is read.", fix)
        names = list(function.parameters)
        given = dict(zip(names, node.args, strict=False))
        given |= {str(word.arg): word.value for word in node.keywords}
        needed = set(names[: len(names) - function.optional])
        if len(given) < len(node.args + node.keywords) or not needed <= given.keys() <= set(names):
            message = f"'{ast.unparse(node)}' has the wrong things in its brackets."
            raise Mistake("bad-expression", message, f"Write {name}({', '.join(names)}).")
        arguments = {n: self.of_type(function.parameters[n], given[n]) for n in given}
        run = function.call
        return function, lambda game: run(game, **{n: read(game) for n, read in arguments.items()})

    def _key(self, keys: Keys, node: ast.expr) -> Evaluate:
        """One of a fixed set of words, which needs no quotes."""
        if isinstance(node, ast.BinOp):  # a name with hyphens in it, to its author
            return constant(keys.require(ast.unparse(node).replace(" ", ""))).read
        match node:
            case ast.Constant(value=str(word)):
                return constant(keys.require(word)).read
            case ast.Name(id=word) if word in keys.words or word not in self.vocabulary.variables:
                return constant(keys.require(word)).read
            case ast.IfExp(test=test, body=body, orelse=other):
                holds = self.of_type("truth", test)
                one, two = self._key(keys, body), self._key(keys, other)
                return lambda game: one(game) if holds(game) else two(game)
        found = self.value(node)
        if not isinstance(found.type, Keys) or not set(found.type.words) <= set(keys.words):
            message = f"'{ast.unparse(node)}' is not the name of any {keys.what}."
            raise Mistake("wrong-type", message, "Write the name, in quotes if it has a hyphen.")
        return found.read

    def _name(self, name: str) -> Name:
        known = self.vocabulary
        if name in known.variables:
            return Name(known.variables[name], lambda game: game.progress.values[name])
        if name in known.names:
            return known.names[name]
        if name.lower() in _TRUTHS:
            return constant(_TRUTHS[name.lower()])
        if name in known.broken:
            raise Mistake("", "")
        fix = suggest(name, [*known.variables, *known.names], "Declare it under 'variables'.")
        for what, function in (("item", "has"), ("clue", "knows"), ("scene", "visited")):
            if name in known.keys[what].words:
                fix = f"For the {what}, write {function}({name})."
        if hyphenated := next((s for s in known.subjects if s.startswith(f"{name}-")), None):
            fix = f"A hyphen means minus here. Rename '{hyphenated}' with _ in its place."
        if name in known.subjects:
            fix = f"Add what you want to know, as in {name}.{next(iter(known.subjects[name]))}."
        raise Mistake("unknown-name", f"There is no variable called '{name}'.", fix)

    def _attribute(self, subject: str, name: str) -> Name:
        subjects = self.vocabulary.subjects
        attributes = subjects[Keys("character or subject", subjects).require(subject)]
        attribute = attributes[Keys(f"part of '{subject}'", attributes).require(name)]
        read = attribute.read
        return Name(attribute.type, lambda game: read(game, subject))

    def _compare(self, sign: ast.cmpop, left: ast.expr, right: ast.expr) -> Evaluate:
        if isinstance(sign, ast.In | ast.NotIn):
            return self._among(left, right, isinstance(sign, ast.In))
        if type(sign) in _ORDER:
            kind: Type = "number"
        elif type(sign) in _EQUALITY:
            kind = self.value(right if isinstance(left, ast.Constant) else left).type
        else:
            raise Mistake("bad-expression", "'is' does not compare.", "Write == or !=.")
        compare = (_ORDER | _EQUALITY)[type(sign)]
        one, two = self.of_type(kind, left), self.of_type(kind, right)
        if kind == "list":
            return lambda game: compare(set(one(game)), set(two(game)))
        return lambda game: compare(one(game), two(game))

    def _among(self, left: ast.expr, right: ast.expr, wanted: bool) -> Evaluate:
        if isinstance(right, ast.List | ast.Tuple):
            found = self.value(left)
            read, options = found.read, [self.of_type(found.type, item) for item in right.elts]
            return lambda game: (read(game) in [option(game) for option in options]) is wanted
        word, words = self.of_type("text", left), self.of_type("list", right)
        return lambda game: (word(game) in words(game)) is wanted

    def _arithmetic(self, left: ast.expr, sign: ast.operator, right: ast.expr) -> Name:
        first = self.value(left)
        one, adding = first.read, isinstance(sign, ast.Add)
        if first.type == "list" and isinstance(sign, ast.Add | ast.Sub):
            several = self.value(right).type == "list"
            two = self.of_type("list", right if several else ast.List([right], ast.Load()))
            if adding:
                return Name("list", lambda game: list(dict.fromkeys(one(game) + two(game))))
            return Name("list", lambda game: _without(one(game), two(game)))
        kind: Type = "text" if adding and describe(first.type) == "text" else "number"
        if describe(first.type) != describe(kind):
            self.of_type(kind, left)
        two, work = self.of_type(kind, right), _ARITHMETIC[type(sign)]
        return Name(kind, lambda game: work(one(game), two(game)))


def constant(fixed: bool | int | str) -> Name:
    kinds: dict[type, Type] = {bool: "truth", int: "number", str: "text"}
    return Name(kinds[type(fixed)], lambda game: fixed)


def _without(words: list[str], unwanted: list[str]) -> list[str]:
    return [word for word in words if word not in unwanted]


def _joined(parts: list[Evaluate], every: bool) -> Name:
    if len(parts) == 1:
        return Name("truth", parts[0])

    def read(game: Any) -> bool:
        for part in parts:
            if part(game) != every:
                return not every
        return every

    return Name("truth", read)
