"""Story time, counted in minutes from a Monday's first moment."""

import re

from runner.story.diagnostics import Mistake

DAY = 24 * 60
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
DEFAULT_START = 9 * 60
_TIME = re.compile(rf"(?:({'|'.join(WEEKDAYS)}),? +)?(\d\d?)[:.](\d\d) *([ap]m)?", re.IGNORECASE)


def starting_time(written: str) -> int:
    if found := _TIME.fullmatch(written):
        weekday, hour, minute, half = found[1] or "Monday", int(found[2]), int(found[3]), found[4]
        if minute < 60 and (1 <= hour <= 12 if half else hour < 24):
            hour = hour % 12 + 12 * (half.lower() == "pm") if half else hour
            return WEEKDAYS.index(weekday.title()) * DAY + hour * 60 + minute
    fix = "Write it like: Thursday 11:40 pm. Or: Thursday 23:40."
    raise Mistake("wrong-type", f"'{written}' is not a day and a time.", fix)


def weekday(now: int) -> str:
    return WEEKDAYS[now // DAY % 7]


def time_of_day(now: int) -> str:
    hour, minute = divmod(now % DAY, 60)
    return f"{hour % 12 or 12}:{minute:02} {'pm' if hour >= 12 else 'am'}"
