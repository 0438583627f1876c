"""Names every beat, joins the beats up, and finds where a story would stop dead.

A save refers to a beat by its name, so a name never depends on a position in a list.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec import structs

from runner.story.format import Adventure, Beat, Block, Choice, Scene
from runner.story.reader import Reading

_ENDS = "Add 'go:' with a scene, 'ending:' with a title, 'choices:', or 'return: true'."


class Linker:
    def __init__(self, adventure: Adventure, reading: Reading) -> None:
        self.adventure, self.reading = adventure, reading
        self.beats: dict[str, Beat] = {}
        self.exits: dict[str, list[Beat]] = {}  # by scene: the beats that go, call or draw
        self._menu_exits: dict[str, list[Beat]] = {}
        self._owner = ""
        self._found: list[Beat] = []

    def link(self) -> None:
        for name, choices in self.adventure.menus.items():
            self._owner, self._found = f"{name} ", self._menu_exits.setdefault(name, [])
            self._children(f"menu {name}", choices, way_on=True, in_menu=True)
            for choice in choices:
                if choice.menu:
                    self._report(choice, "wrong-shape", "Menus do not nest.", "List both menus.")
        self._owner = ""
        for name, scene in self.adventure.scenes.items():
            self._found = self.exits[name] = []
            self._beat(scene, name, way_on=False, in_menu=False)
        self._find_returns()

    def _report(self, beat: Beat | Block, code: str, message: str, fix: str) -> None:
        if not beat.flawed:  # otherwise this is likely an echo of what has been reported
            self.reading.report(beat.at, code, message, fix, at_key=True)

    def _beat(self, beat: Beat, name: str, *, way_on: bool, in_menu: bool) -> None:
        """`way_on` is whether something outside the beat carries on after it."""
        beat.name = name
        if self.beats.setdefault(name, beat) is not beat:
            message = f"The name '{name}' is used twice."
            self.reading.report(beat.at, "repeated-key", message, "Change an 'id'.", at_key=True)
        blocks = [block for block in structs.astuple(beat.blocks) if block] if beat.blocks else []
        beat.block = blocks[0] if blocks else None
        self._check_parts(beat, len(blocks), in_menu)
        if beat.go or beat.call or beat.draw or beat.returns:
            beat.trigger = f"{self._owner}exit {len(self._found)}"
            self._found.append(beat)

        way_on = bool(way_on or beat.go or beat.ending or beat.returns or beat.again or beat.flawed)
        if beat.then:
            self._steps(beat, way_on, in_menu)
            way_on = True
        if beat.choices:
            beat.loops = not way_on
            self._menu(beat)
        elif beat.block:
            for outcome, beats in beat.block.outcomes().items():
                self._branches(beat, outcome, beats, way_on or beat.block.flawed, in_menu)
        elif beat.branch:
            self._branches(beat, "branch", beat.branch, way_on, in_menu)
        elif not way_on:
            self._report(beat, "dead-end", "The story stops here without an ending.", _ENDS)

    def _check_parts(self, beat: Beat, blocks: int, in_menu: bool) -> None:
        if blocks + bool(beat.choices) + bool(beat.branch) + bool(beat.draw) + bool(beat.ask) > 1:
            message = "Only one menu, branch, draw, question, contest or the like fits here."
            self._report(beat, "wrong-shape", message, "Put the second under 'then:'.")
        if bool(beat.go) + bool(beat.ending) + beat.returns + beat.again > 1:
            message = "This has more than one of 'go', 'ending', 'return' and 'again'."
            self._report(beat, "wrong-shape", message, "Keep one, or choose with 'branch:'.")
        if beat.again and not in_menu:
            self._report(beat, "dead-end", "'again' has no menu to go back to.", "Use 'go:'.")
        if beat.go and (beat.go[-1].condition or not all(way.condition for way in beat.go[:-1])):
            fix = "Give each way an 'if', except the last."
            self._report(beat, "dead-end", "This 'go' must always lead to exactly one scene.", fix)

    def _menu(self, beat: Beat) -> None:
        own = [choice for choice in beat.choices if not choice.menu]
        self._children(beat.name, own, way_on=True, in_menu=True)
        for choice in own:
            if beat.loops and self.reading.written(choice.at).keys() <= {"say", "if"}:
                self._report(
                    choice, "dead-end", "This choice does nothing.", "Add 'go:' or 'text:'."
                )
        if len(own) < len(beat.choices):
            choices: list[Choice] = []
            for choice in beat.choices:
                choices += self.adventure.menus.get(choice.menu, ()) if choice.menu else [choice]
                self._found += self._menu_exits.get(choice.menu or "", ())
            beat.choices = tuple(choices)

    def _steps(self, beat: Beat, way_on: bool, in_menu: bool) -> None:
        last = beat.then[-1]
        if last.condition and not way_on:
            self._report(last, "dead-end", "Nothing follows when this 'if' fails.", "Add a step.")
        names = self._names(f"{beat.name}/then", beat.then)
        for step, following, name in zip(beat.then, [*beat.then[1:], None], names, strict=True):
            step.next_step = following
            self._beat(step, name, way_on=way_on or step is not last, in_menu=in_menu)

    def _branches(
        self, beat: Beat, outcome: str, beats: Sequence[Beat], way_on: bool, in_menu: bool
    ) -> None:
        if not way_on and (not beats or beats[-1].condition):
            message = f"The story can stop dead after '{outcome}'."
            fix = f"Give '{outcome}' somewhere to go in every case, or add a 'go:' after it all."
            self._report(beat.block or beat, "dead-end", message, fix)
        for earlier, later in pairwise(beats):
            if not earlier.condition and not earlier.flawed:
                message = "This is never played: the one above it has no 'if', and always wins."
                self._report(later, "dead-end", message, "To play both, put this under 'then:'.")
        self._children(f"{beat.name}/{outcome}", beats, way_on=way_on, in_menu=in_menu)

    def _children(self, parent: str, beats: Sequence[Beat], *, way_on: bool, in_menu: bool) -> None:
        for beat, name in zip(beats, self._names(parent, beats), strict=True):
            self._beat(beat, name, way_on=way_on, in_menu=in_menu)
        if once := [beat for beat in beats if isinstance(beat, Choice) and beat.once]:
            words = Counter(map(self._words, beats))
            for choice in once:
                unique = words[self._words(choice)] == 1
                choice.alias = f"{parent}/'{self._words(choice)}'" if unique else choice.name

    def _names(self, parent: str, beats: Sequence[Beat]) -> Iterator[str]:
        """A beat is known by its id, or else by where it goes, or else by its words."""
        targets = [beat.go[-1].go if beat.go else "" for beat in beats]
        seen = Counter[str]()
        for beat, target in zip(beats, targets, strict=True):
            if beat.id:
                yield beat.id if isinstance(beat, Choice) else f"{parent}/{beat.id}"
            elif target and targets.count(target) == 1:
                yield f"{parent}/{target}"
            elif len(beats) == 1 and not isinstance(beat, Choice):
                yield f"{parent}/"
            else:
                words = self._words(beat)
                seen[words] += 1
                yield f"{parent}/'{words}'" + "+" * (seen[words] - 1)

    def _words(self, beat: Beat) -> str:
        written = self.reading.written(beat.at)
        if isinstance(written, dict):
            written = written.get("say") or written.get("if") or written.get("text") or written
        return " ".join(re.findall(r"\w+", str(written)[:120].lower())[:10])

    def _find_returns(self) -> None:
        """Mark the scenes from which a `return` can be reached, and refuse one with no caller."""
        scenes = self.adventure.scenes
        waiting = [name for name, exits in self.exits.items() if any(b.returns for b in exits)]
        if not waiting:
            return
        entrances: dict[str, list[str]] = {}
        for name, exits in self.exits.items():
            for way in (way for beat in exits for way in beat.go):
                entrances.setdefault(way.go, []).append(name)
        toward = dict.fromkeys(waiting, "")
        for name in waiting:
            scenes[name].can_return = True
            for earlier in entrances.get(name, ()):
                if earlier not in toward:
                    toward[earlier] = name
                    waiting.append(earlier)
        if (name := self.adventure.start) in toward:
            while toward[name]:
                name = toward[name]
            stray: Scene = scenes[name]
            message = "This scene can be reached by 'go' alone, and then has nowhere to return to."
            self._report(stray, "dead-end", message, "Reach it with 'call:', or end it with 'go:'.")
