"""An adventure's files: found, kept inside its folder, and merged into one set of data."""

from pathlib import Path
from typing import Any

from runner.story.diagnostics import AdventureError, Diagnostic, Mistake, Severity, suggest
from runner.story.reader import At
from runner.story.safe_text import without_controls
from runner.story.source import Source

BUNDLED = Path(__file__).resolve().parents[2] / "adventures"
MOST_FILES = 500
LONGEST_PASSAGE = 100  # lines searched for the very words at fault
_SUFFIXES = (".yaml", ".yml")


def bundled() -> dict[str, Path]:
    return {path.parent.name: path for path in sorted(BUNDLED.glob("*/adventure.yaml"))}


def summary(path: Path) -> dict[str, Any]:
    """A bundled adventure's top keys, without the cost of loading all of it."""
    top: dict[str, Any] = Source(path).data
    return top


def find(name: str | Path) -> Path:
    """The main file of an adventure, given a file, a folder or a bundled name."""
    path = Path(name)
    try:
        if path.is_file():
            return path
        files = [file for file in sorted(path.glob("*")) if file.suffix.lower() in _SUFFIXES]
    except (OSError, ValueError):
        files = []
    main = [file for file in files if file.stem.lower() == "adventure"] or files
    if len(main) == 1 and _is_inside(main[0], path):
        return main[0]
    if str(name) in bundled():
        return bundled()[str(name)]
    if main:
        message = "This folder has no main file of its own."
        fix = "Call the main file adventure.yaml, or name the file itself."
    else:
        message = "There is no adventure there, and none of that name comes with Tallow."
        fix = suggest(str(name), bundled(), "Or give the path of a YAML file.")
    shown = without_controls(str(name))
    raise AdventureError([Diagnostic(shown, 1, 1, "error", "unreadable", message, fix)])


def _is_inside(path: Path, folder: Path) -> bool:
    try:
        return path.resolve().is_relative_to(folder.resolve()) and path.is_file()
    except (OSError, RuntimeError):  # a link that leads to itself
        return False


class Files:
    def __init__(self, main: Path) -> None:
        self.main = Source(main)
        self.sources = [self.main]
        self.problems = list(self.main.problems)
        self._homes: dict[tuple[str | int, ...], Source] = {}
        self.data: Any = self.main.data
        if isinstance(self.data, dict):
            included = self.data.get("include", [])
            for index, pattern in enumerate(included if isinstance(included, list) else [included]):
                if isinstance(pattern, str):
                    self._include(pattern.strip(), (((), "include"), index))

    @property
    def complete(self) -> bool:
        """Whether all of it could be read. If not, any name might be in the missing part."""
        unread = any(problem.code == "bad-include" for problem in self.problems)
        return not unread and all(source.data is not None for source in self.sources)

    def diagnostic(
        self, at: At, mistake: Mistake, *, at_key: bool = False, severity: Severity = "error"
    ) -> Diagnostic:
        path: list[str | int] = []
        while at:
            at, step = at
            path.insert(0, step)
        source = self._homes.get(tuple(path[:2])) or self._homes.get(tuple(path[:1]), self.main)
        line, column = source.locate(path, at_key=at_key)
        if mistake.near and source.lines[line][column : column + 1] in ("|", ">"):
            below = enumerate(source.lines[line : line + LONGEST_PASSAGE], line)
            found = ((n, text.index(mistake.near)) for n, text in below if mistake.near in text)
            line, column = next(found, (line, column))
        return source.diagnostic(line, column, mistake, severity)

    def is_an_echo(self, found: Diagnostic) -> bool:
        """Whether it is about a line that was only read by guessing what its author meant."""
        return any(
            str(source.path) == found.file and found.line - 1 in source.mended_lines
            for source in self.sources
        )

    def _include(self, pattern: str, at: At) -> None:
        folder, wanted = self.main.path.parent, Path(pattern.replace("\\", "/"))
        outside = bool(wanted.anchor) or ".." in wanted.parts
        try:
            paths = [] if outside else sorted(folder.glob(wanted.as_posix()))
        except (OSError, ValueError, IndexError):
            paths = []
        if outside or not all(_is_inside(path, folder) for path in paths):
            message, fix = f"'{pattern}' is not a file inside this folder.", "Move it inside."
        elif not paths:
            nearby = [file.name for file in folder.glob("*.y*ml")]
            message, fix = f"No file matches '{pattern}'.", suggest(pattern, nearby)
        elif len(self.sources) + len(paths) > MOST_FILES:
            message, fix = f"An adventure has at most {MOST_FILES} files.", "Join some."
        else:
            already = {source.path.resolve() for source in self.sources}
            for path in paths:
                if path.resolve() not in already:
                    self._merge(Source(path))
            return
        self.problems.append(self.diagnostic(at, Mistake("bad-include", message, fix)))

    def _merge(self, source: Source) -> None:
        self.sources.append(source)
        self.problems += source.problems

        def refuse(path: list[str], code: str, message: str, fix: str) -> None:
            place = source.locate(path, at_key=True)
            self.problems.append(source.diagnostic(*place, Mistake(code, message, fix)))

        if source.data and not isinstance(source.data, dict):
            refuse([], "bad-include", "This file has no keys.", "Start it with 'scenes:'.")
            return
        for part, entries in (source.data or {}).items():
            if self.data.get(part, "") == "":
                self.data[part], self._homes[part,] = {}, source
            if not isinstance(entries, dict) or not isinstance(self.data[part], dict):
                if entries != "":
                    message = f"'{part}' cannot go in an included file in this form."
                    refuse([part], "bad-include", message, "Only named entries can, like scenes.")
                continue
            for name, entry in entries.items():
                if name in self.data[part]:
                    other = self._homes.get((part, name), self.main).path.name
                    refuse(
                        [part, name], "repeated-key", f"'{name}' is also in {other}.", "Rename one."
                    )
                else:
                    self.data[part][name], self._homes[part, name] = entry, source
