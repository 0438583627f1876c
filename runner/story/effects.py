"""The lines under `do`: assignments, and calls that change the game."""

import ast
from typing import Any

from runner.story.diagnostics import Mistake, StoryFault, suggest
from runner.story.expressions import Compiler, parse
from runner.story.vocabulary import Evaluate, Vocabulary

LARGEST = 10**12
LONGEST_TEXT = 10_000


def effect(written: str, vocabulary: Vocabulary) -> Evaluate:
    if ("do", written) not in vocabulary.compiled:
        vocabulary.compiled["do", written] = _compile(written, Compiler(vocabulary, may_draw=True))
    compiled: Evaluate = vocabulary.compiled["do", written]
    return compiled


def _compile(written: str, compiler: Compiler) -> Evaluate:
    match parse(written):
        case ast.Assign(targets=[target], value=value):
            return _assignment(target, value, compiler)
        case ast.AugAssign(target=target, op=sign, value=value):
            return _assignment(target, ast.BinOp(target, sign, value), compiler)
        case ast.Expr(value=ast.Call(func=ast.Name(id=name)) as call):
            function, run = compiler.call(name, call)
            if function.returns is None:
                return run
    fix = "Write it like: found = true, minutes += 5 or gain(key). One = sets; == only compares."
    raise Mistake("bad-expression", f"'{written}' changes nothing.", fix)


def _assignment(target: ast.expr, value: ast.expr, compiler: Compiler) -> Evaluate:
    name, variables = ast.unparse(target), compiler.vocabulary.variables
    if name not in variables:
        compiler.value(target)  # an unknown name has a better message there
        fix = suggest(name, variables, "The format reference lists the effects that change it.")
        raise Mistake("bad-expression", f"'{name}' can be read, but not set.", fix)
    kind = variables[name]
    read = compiler.of_type(kind, value)

    def assign_number(game: Any) -> None:
        number = read(game)
        if not -LARGEST <= number <= LARGEST:
            raise StoryFault(f"'{name}' has grown past {LARGEST:,}.")
        game.progress.values[name] = number

    def assign(game: Any) -> None:
        new = read(game)
        if kind != "truth" and len("".join(new) if kind == "list" else new) > LONGEST_TEXT:
            raise StoryFault(f"'{name}' has grown past {LONGEST_TEXT:,} characters.")
        game.progress.values[name] = new

    return assign_number if kind == "number" else assign
