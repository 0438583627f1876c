"""Small Sorcerer adventures, played on the real engine with loaded dice."""

import tempfile
from collections import defaultdict, deque
from pathlib import Path

import yaml

from runner.engine.events import visible
from runner.engine.game import Game
from runner.engine.prompt import Invoke, Pick, Say
from runner.engine.ruling import Award, Ruling
from runner.story.loader import load
from runner.systems import SYSTEMS
from runner.table.asking import asking

GAUNTLET = Path(__file__).parents[1] / "gauntlet.yaml"
IDA = "name: Ida, pronoun: she, stamina: 4, will: 4, lore: 2, cover: 3, humanity: 4"
THUG = "thug: {name: the thug, pronoun: he, stamina: 4, will: 3, temperament: fanatic}"
ENDS = "win: won, lose: lost"
IDLING = """choices: [
    {say: Wait an hour, do: wait(hours=1)}, {say: Wait a day, do: wait(days=1)},
    {say: Wait a week, do: wait(days=7)}, {say: Rest, do: rest()},
    {say: Again, go: a}, {say: Move on, go: elsewhere}, {say: End, ending: Done}]"""


def _mapping(entries):
    return yaml.load(f"{{{entries}}}", yaml.CSafeLoader)


def write_story(path, scene=IDLING, *, cast=THUG, hero="", demons="", top="", scenes=""):
    """Each argument is the inside of a YAML mapping. Every scene but the first only idles."""
    others = {name: _mapping(IDLING) for name in ("won", "lost", "away", "elsewhere")}
    story = {
        **_mapping("format: 1, title: T, system: sorcerer, hero: ida, start: a"),
        "clock": "Monday 9:00 am",
        "heroes": {"ida": _mapping(IDA) | _mapping(hero) | {"demons": _mapping(demons)}},
        "cast": _mapping(cast),
        "scenes": {"a": _mapping(scene)} | others | _mapping(scenes),
    } | _mapping(top)
    path.write_text(yaml.dump(story, Dumper=yaml.CSafeDumper, sort_keys=False), encoding="utf-8")
    return path


def story(*scene, **parts):
    with tempfile.TemporaryDirectory() as folder:
        return load(write_story(Path(folder) / "story.yaml", *scene, **parts), SYSTEMS)


def best(victories):
    """Dice that beat an unscripted opponent by so many."""
    return [10] * victories


def wins(victories=1):
    """Both sides of a roll, which the first wins."""
    return [best(victories), [5]]


def loses(victories=1):
    return [[5], best(victories)]


class Cup:
    """Dice by what they are rolled for. A scripted roll gives the top dice, and the rest are 1s.

    Unscripted, the first side wins by one, except that nothing in a fight hits or breaks free.
    """

    def __init__(self, script=None):
        self.script = defaultdict(deque, {k: deque(rolls) for k, rolls in (script or {}).items()})
        self.counts = defaultdict(list)  # the size of every pool rolled, by purpose
        self.by_hand = []  # and of those that a player with real dice would be asked for

    def __call__(self, occasion, sides):
        return _Loaded(self, occasion.split("/")[2])


class _Loaded:
    def __init__(self, cup, purpose):
        self.cup, self.purpose, self.rolls = cup, purpose, 0

    def roll(self, count, *, player=False):
        self.cup.counts[self.purpose].append(count)
        self.cup.by_hand += [count] if player else []
        script = self.cup.script[self.purpose]
        top = script.popleft() if script else self._unscripted()
        assert len(top) <= count, f"{top} is scripted for a pool of {count} at '{self.purpose}'"
        self.rolls += 1
        return [*top, *[1] * (count - len(top))]

    def _unscripted(self):
        kind = self.purpose.split()[0]
        if kind == "action":
            return [3] if self.purpose == "action hero" else [2]
        if kind == "answer":
            return [5]
        struggling = self.purpose.startswith(("hold ", "host "))
        return (loses() if struggling else wins())[self.rolls % 2]


class Play:
    """Options are found by words in their labels. `text` is what the last step showed."""

    def __init__(self, *scene, dice=None, **parts):
        self.cup = Cup(dice)
        self.game = Game(story(*scene, **parts), self.cup)
        self.text = self._read(self.game.start(0))

    def _read(self, events):
        return "\n".join(shown.text for shown in visible(events))

    def __getitem__(self, key):
        return self.state.people.get(key) or self.state.demons[key]

    @property
    def state(self):
        return self.game.progress.world

    @property
    def hero(self):
        return self.state.hero

    @property
    def scene(self):
        return self.game.progress.scene

    @property
    def minutes(self):
        return self.game.progress.now - 9 * 60

    @property
    def labels(self):
        return [option.label for option in self.game.prompt.options]

    @property
    def panel(self):
        return asking(self.game.prompt).panel.text

    def offers(self, words):
        return any(words in label for label in self.labels)

    def option(self, words):
        found = [option for option in self.game.prompt.options if words in option.label]
        assert found, f"'{words}' is not among {self.labels}"
        return found[0]

    def pools(self, words):
        stakes = self.option(words).stakes
        return stakes.ours.size, stakes.theirs.size if stakes.theirs else None

    def load(self, purpose, *rolls):
        self.cup.script[purpose] += rolls
        return self

    def rolled(self, purpose):
        return self.cup.counts[purpose]

    def send(self, command):
        self.text = self._read(self.game.send(command))
        return self

    def slash(self, name, argument=""):
        return self.send(Invoke(name, argument))

    def do(self, *labels, earning=()):
        """Take each option in turn, with words that earn these awards or with none."""
        told = []
        for words in labels:
            told.append(self.send(Pick(self.option(words).key)).text)
            if self.game.prompt and self.game.prompt.kind == "say":
                if earning:
                    awards = tuple(Award(*kind.split(":")) for kind in earning)
                    self.send(Say("Well said.", Ruling(awards=awards)))
                told.append(self.send(Say()).text)
        self.text = "\n".join(told)
        return self

    def call_on(self, ability):
        """Open /demon, wherever it keeps the abilities, and ask for one."""
        self.slash("demon")
        if not self.offers("Call on"):
            self.do("order")
        self.do("Call on")
        return self.do(ability) if ability else self


def fight(keys="", *, foes="thug", scene="", **parts):
    return Play(f"fight: {{foes: [{foes}], {ENDS}, {keys}}}, {scene}", **parts)


def contest(approach, *, keys="against: thug", scene="", **parts):
    approaches = f"approaches: {{way: {{label: Try, {approach}}}}}"
    return Play(f"contest: {{{approaches}, {ENDS}, {keys}}}, {scene}", **parts)


def ritual(perform, demon, keys="", *, scene="", **parts):
    return Play(f"ritual: {{perform: {perform}, demon: {demon}, {ENDS}, {keys}}}, {scene}", **parts)


def doing(effects, **parts):
    """An adventure that opens with these effects, and then idles."""
    return Play(f"do: {effects!r}, {IDLING}", **parts)


def foe(more="", key="thug"):
    """A cast entry: a fanatic with Stamina 4 and Will 3, but for what is given."""
    entry = _mapping(THUG)["thug"] | {"name": f"the {key}"} | _mapping(more)
    return f"{key}: {yaml.safe_dump(entry, default_flow_style=True, width=999).strip()}"


def stabbed(victories, **parts):
    """The hero attacks and misses, and is then knifed."""
    play = fight(cast=foe("weapon: knife, stamina: 8"), **parts)
    return play.load("action thug", best(victories)).do("Attack", "Carry on")
