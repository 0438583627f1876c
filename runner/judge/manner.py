"""Evidence about a line as a whole: whether it is a quip, a bare move, a look or a cheat."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np

from runner.judge import grammar
from runner.judge.heads import Evidence
from runner.judge.line import WHOLE, Line
from runner.judge.parsing import Word
from runner.judge.vectors import Array, top
from runner.judge.wording import Wording

ECHO = 4  # words in a row; a deed can share fewer with the scene by chance


def manner_evidence(wording: Wording, angles: Array, approaches: Array) -> Evidence:
    line, spoken, deeds = wording.line, wording.spoken, wording.deeds
    words, study = line.words, line.study
    content = [word for word in words if word.is_content]
    quoted = [word for word in words if word.quoted]
    scores = line.scores()
    sizes = np.array([len(clause.words) for clause in line.clauses])
    is_quoted = np.array([clause.quoted for clause in line.clauses])
    speech = np.where(is_quoted, 1.0, 1 / (1 + np.exp(-spoken)))
    speaking = line.parts[int((speech * np.sqrt(sizes)).argmax())]
    explained = line.likeness.plain.max(axis=0, initial=0)
    touched = scores["spelling"][study.angles, WHOLE] > 0.15
    named = {
        "words": np.log(len(words)),
        "content": np.log1p(len(content)),
        "short": len(content) <= 2,
        "detail": min(len([word for word in content if word.entry.stem not in study.stems]), 4),
        "content share": len(content) / len(words),
        "longest run": min(longest_run(words), 8),
        "verbs": np.mean([word.entry.tag in "VGDZ" for word in words]),
        "clauses": np.log(len(line.clauses)),
        "strange": strangeness(words),
        "strange speech": strangeness(quoted),
        "echo": echo(words, line),
        "from the offer": sum(w.entry.stem in study.stems for w in content) / (len(content) + 1),
        "explained": explained @ line.whole.weights / (line.whole.weights.sum() + 0.5),
        "table talk": min(sum(word.text in grammar.TABLE_TALK for word in words), 3),
        "saying": any(word.text in grammar.SAYING for word in words),
        "question": words[0].text in grammar.QUESTIONS or line.clauses[-1].ending == "?",
        "looking": any(word.text in grammar.LOOKING for word in words[:2]),
        "refuses": line.refused.any(),
        "has quotes": bool(quoted),
        "quoted": np.log1p(len(quoted)),
        "all quoted": len(quoted) == len(words),
        "most spoken": spoken.max(),
        "introduced": np.log1p(sizes @ [clause.introduced for clause in line.clauses]),
        "you": any(word.text in grammar.CLASSES["listener"] for word in words),
        "speech from the offer": np.mean([w.entry.stem in study.stems for w in speaking.words]),
        "most deed": deeds.max(),
        "least deed": deeds.min(),
        "least spoken": spoken.min(),
        "spoken words": np.log1p(speech @ sizes),
        "speech fits the scene": top(study.scene_meanings @ speaking.meaning),
        "fits the scene": top(study.scene_meanings @ line.whole.meaning),
        "fits the topic": study.topic @ line.whole.meaning,
        "angles touched": min(int(touched.sum()), 4),
        "angle": top(angles),
        "angles": min(float(angles.sum()), 3),
        "approach": top(approaches),
        **{f"style {name}": score for name, score in wording.styles.items()},
    }
    for name in ("meaning", "plain", "explains plain"):
        named[f"approach {name}"] = top(scores[name][study.approaches])
        named[f"angle {name}"] = top(scores[name][study.angles])
    return Evidence(named)


def longest_run(words: Sequence[Word]) -> int:
    """The most words in a row with no "the", "to" or "and" among them."""
    groups = groupby(words, key=lambda word: word.is_content)
    return max((len(list(run)) for is_content, run in groups if is_content), default=0)


def strangeness(words: Sequence[Word]) -> float:
    """The share that is not English; a word that had to be mended counts for half."""
    odd = sum(0.5 if word.mended else not word.is_known for word in words)
    return odd / max(len(words), 1)


def echo(words: Sequence[Word], line: Line) -> float:
    """The share that is copied from the scene."""
    texts = [word.text for word in words]
    if len(texts) < (2 if words and words[0].quoted else ECHO):
        return 0.0
    stretches = [" ".join(texts[at : at + ECHO]) for at in range(max(len(texts) - ECHO, 0) + 1)]
    return sum(f" {each} " in line.study.prose for each in stretches) / len(stretches)
