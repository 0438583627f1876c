"""Trying the judge, and fetching its model."""

import json
import sys
from argparse import Namespace

from runner.cli.options import Commands, saves_folder, say
from runner.engine.prompt import Refusal
from runner.story.safe_text import typed_line


def register(commands: Commands) -> None:
    commands.add("judge", _judge, "path", "--json", "--saves").add_argument("scene")
    commands.add("model", _model).add_argument("action", choices=("fetch",))


def _judge(options: Namespace) -> None:
    """rule on each line of input, as the first in a scene's contest"""
    from runner.authoring import trying_lines
    from runner.story.loader import load
    from runner.systems import SYSTEMS
    from runner.terminal.model_offer import best_judge

    judge, story = best_judge(saves_folder(options)), load(options.path, SYSTEMS)
    offer = trying_lines.first_offer(story, options.scene)
    assert story.system is not None
    for line in sys.stdin:
        ruled = trying_lines.ruling_on(typed_line(line), offer, judge, story.system.worth)
        say(json.dumps(ruled) if options.json else "\n".join(trying_lines.describe(ruled)))
        sys.stdout.flush()
    if judge.trouble:
        print(judge.trouble, file=sys.stderr)


def _model(options: Namespace) -> None:
    """download the judge's model"""
    from runner.judge import download

    try:
        download.fetch(download.model_folder())
    except download.FetchError as error:
        raise Refusal(str(error)) from None
    print(f"The model is in {download.model_folder()}.")
