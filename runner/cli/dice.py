"""One contest, and its odds."""

import json
from argparse import Namespace

from runner.cli.options import Commands


def register(commands: Commands) -> None:
    commands.add("roll", _roll, "first", "second", "--sides", "--seed", "--json")
    commands.add("odds", _odds, "first", "second", "--sides", "--json")


def _roll(options: Namespace) -> None:
    """roll one contest"""
    from rules.dice import RandomDice
    from rules.pool import Pool
    from rules.sorcerer.contest import contest, require_rollable
    from runner.engine.events import visible
    from runner.systems.sorcerer.rolls import Rolled
    from runner.terminal.starting import front_end

    require_rollable(options.first, options.second, options.sides)
    ours = Pool("You", Pool.of(options.first, "Dice").entries, player=True)
    roll = contest(
        ours, Pool.of(options.second, "dice", "They"), RandomDice(options.sides, options.seed)
    )
    front_end(json=options.json).show(visible([Rolled(roll)]))


def _odds(options: Namespace) -> None:
    """the exact odds of one contest"""
    from rules.sorcerer.odds import odds

    found = odds(options.first, options.second, options.sides)
    if options.json:
        print(json.dumps({"win": found.win, "victories": found.victories}))
        return
    print(f"{options.first} against {options.second} on d{options.sides} wins {found.win:.2%}.\n")
    likeliest = max(found.victories.values())
    for margin, chance in sorted(found.victories.items(), reverse=True):
        if chance >= 0.00005:
            bar = "#" * round(20 * chance / likeliest)
            print(f"{'win' if margin > 0 else 'lose':>6} by {abs(margin):<2} {chance:7.2%} {bar}")
