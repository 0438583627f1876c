"""Opposition for a task that nobody resists, graded against the score that attempts it."""

from typing import Literal, get_args

Grade = Literal["routine", "distracting", "tricky", "hard", "extreme", "impossible"]
GRADES: tuple[Grade, ...] = get_args(Grade)


def foregone(grade: Grade) -> bool | None:
    """Whether the task succeeds, where it needs no roll."""
    return {"routine": True, "impossible": False}.get(grade)


def difficulty(grade: Grade, score: int) -> int:
    """The opposing dice. The two grades that need no roll have none."""
    match grade:
        case "distracting":
            return 1
        case "tricky":  # between one die and the score, where there is room
            return max(score // 2 + 1, 2) if score > 2 else 1
        case "hard":
            return score
        case "extreme":
            return score + 2
    return 0
