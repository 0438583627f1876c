"""Ties a finding to the words that an author wrote."""

from typing import Any

from runner.story.diagnostics import Diagnostic, Mistake
from runner.story.reader import At
from runner.story.story import Story


def written(story: Story, at: At) -> Any:
    node = written(story, at[0]) if at else story.files.data
    return node[at[1]] if at and not isinstance(node, str) else node


def warning(story: Story, at: At, mistake: Mistake) -> Diagnostic:
    return story.files.diagnostic(at, mistake, at_key=True, severity="warning")
