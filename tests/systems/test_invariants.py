"""What holds in any game, tried on seeded random play with the demons left to themselves."""

from functools import cache
from random import Random

import pytest

from rules.sorcerer import book
from rules.sorcerer.demon import Binding
from runner.engine.events import visible
from runner.engine.game import Game
from runner.engine.prompt import Invoke, Pick, Refusal, Say
from runner.story.loader import load
from runner.systems import SYSTEMS
from runner.systems.sorcerer.fights.fight import Fight
from runner.table.asking import asking
from tests.systems.playing import GAUNTLET, IDLING, THUG, Play, foe, loses, story, wins

STEPS = 150
TEMPERAMENTS = ["professional", "brute", "coward", "fanatic", "killer"]


@cache
def gauntlet():
    return load(GAUNTLET, SYSTEMS)


def step(game, random):
    """Take any option, which must never be refused, or now and then a command, which may be."""
    if game.progress.world.cast_chosen and random.random() < 0.12:
        before = game.snapshot()
        try:
            return game.send(Invoke(random.choice(["ritual", "demon"])))
        except Refusal:
            game.restore(before)
    options = [o for o in game.prompt.options if o.label != "Leave"]
    return game.send(Pick(random.choice(options).key) if options else Say())


def wander(seed):
    game, random = Game(gauntlet()), Random(seed)
    game.start(seed)
    for _ in range(STEPS):
        if game.prompt:
            yield game, step(game, random)


def test_scores_stay_in_range_and_no_option_is_refused():
    for seed in range(100):
        for game, events in wander(seed):
            visible(events)
            world = game.progress.world
            for each in world.everyone():
                assert min(each.lasting, each.next_action, each.humanity, each.dazed) >= 0, seed
                assert each.stamina >= 1 and each.will >= 1 and 0 <= each.held <= 2, seed
            for demon in world.demons.values():
                assert 0 <= demon.power <= demon.entry.power, seed
                assert 0 <= demon.score("stamina") <= demon.stamina, seed
                assert demon.in_world or not (demon.binding or demon.contained), seed


def test_a_game_restored_at_every_prompt_is_the_same_as_an_unbroken_one():
    phases = set()
    for seed in range(20):
        broken, random = Game(gauntlet()), Random(seed)
        broken.start(seed)
        for whole, events in wander(seed):
            snapshot, broken = broken.snapshot(), Game(gauntlet())
            broken.restore(snapshot)
            assert broken.snapshot() == snapshot, seed
            assert visible(step(broken, random)) == visible(events), seed
            assert broken.snapshot() == whole.snapshot(), seed
            if whole.prompt:
                assert asking(broken.prompt) == asking(whole.prompt), seed
            phases |= {each.phase for each in whole.progress.stack if isinstance(each, Fight)}
    assert phases == {"declaring", "threatened", "acting"}  # so the middle of a round was tried


@pytest.mark.parametrize("demon", book.demons())
def test_every_fight_ends_even_for_a_hero_who_never_gives_up(demon):
    random = Random(demon)
    for _ in range(4):
        cast = [
            foe(
                f"stamina: {random.randint(1, 9)}, weapon: {random.choice([*book.arms().weapons])},"
                f"temperament: {random.choice(TEMPERAMENTS)}, sorcerer: {random.random() < 0.4}",
                key,
            )
            for key in ("thug", "buddy", "pal")
        ]
        cast.append(f"it: {{demon: {random.choice([*book.demons()])}, master: thug}}")
        foes = random.choice(["thug", "thug, buddy", "it, thug", "buddy, thug, it"])
        keys = random.choice(["", "allies: pal", "distant: thug", "surprised: hero"])
        scene = f"fight: {{foes: [{foes}], {keys}}}, ending: Over"
        game = Game(story(scene, cast=", ".join(cast), demons=f"{demon}: {{}}"))
        for seed in range(8):
            game.start(seed)
            for _ in range(1000):
                if not game.prompt:
                    break
                options = game.prompt.options
                options = [o for o in options if o.label != "Give up"] or options
                visible(game.send(Pick(random.choice(options).key) if options else Say()))
            assert game.progress.ending, (cast, scene, seed)


def _seen(play, steps):
    """All that reaches a front end, step by step."""
    seen = []
    for words in steps:
        if words.startswith("/"):
            command = Invoke(*words[1:].split())
        else:
            command = Pick(play.option(words).key) if words else Say()
        seen.append(visible(play.game.send(command)))
        seen += [asking(play.game.prompt), play.state.status(play.game)]
    return seen


_ECHO = f"won: {{text: '{{roll.victories}} {{if roll.total: total}}', {IDLING}}}"
_CONTEST = "contest: {against: demon, approaches: {a: {label: Try, roll: will vs will}}}, go: won"
_DUEL = """fight: {foes: [imp], goals: {a: {label: Try, roll: will vs will}}}, go: won"""


@pytest.mark.usefixtures("tame_demons")
@pytest.mark.parametrize("outcome", [wins, loses])
@pytest.mark.parametrize(
    ("scene", "steps", "purpose"),
    [
        (_CONTEST, ["Try", ""], "contest"),
        (IDLING, ["/ritual banish", "Wahoo", "properly", ""], "banish wahoo"),
        (IDLING, ["/ritual contain", "For Wahoo", "snap", "", "Wait a day"], "challenge wahoo"),
        (f"present: imp, {IDLING}", ["/ritual banish", "Strase", "properly", ""], "banish imp"),
        (f"present: imp, {IDLING}", ["/ritual punish", "Strase", "properly", ""], "punish imp"),
        (f"present: spike, {IDLING}", ["/ritual bind", "Spike", "properly", ""], "bind"),
        (_DUEL, ["Face", ""], "fight"),
        (_DUEL, ["Try", ""], "fight"),
    ],
)
def test_nothing_shown_depends_on_the_bindings_strength_or_the_margin(
    scene, steps, purpose, outcome
):
    def seen(strength, margin):
        cast = f"{THUG}, spike: {{demon: spike}},"
        cast += f"imp: {{demon: strase, master: thug, binding: {strength}}}"
        ours, theirs = outcome(1 if purpose == "challenge wahoo" else margin)
        dice = (
            {"action hero": [ours], "answer": [theirs]}
            if purpose == "fight"
            else {purpose: [ours, theirs]}
        )
        demons = f"wahoo: {{binding: {strength}}}"
        play = Play(
            IDLING,
            cast=cast,
            demons=demons,
            dice=dice,
            hero="will: 8",
            scenes=f"{_ECHO}, elsewhere: {{{scene}}}",
        )
        if purpose == "fight":  # only a vengeful demon will fight its master
            play["imp"].binding.master, play["wahoo"].binding = "hero", None
            play.state.mind(play["imp"]).stage = "vengeful"
        found = _seen(play, ["Move on", *steps, "/sheet", "/demons"])
        return (found, play.cup.by_hand), dict(play.cup.counts), play["spike"].binding

    (weak, *weak_facts), (strong, *strong_facts) = seen(-1, 1), seen(3, 2)
    assert weak_facts != strong_facts  # so the Binding did take part
    assert weak == strong


@pytest.mark.usefixtures("tame_demons")
def test_the_heros_secret_dice_stay_hidden_when_an_attack_comes_first():
    scene = "elsewhere: {fight: {foes: [imp]}, go: won}"
    play = Play(cast="imp: {demon: yahoo, host: someone}", scenes=scene)
    play["imp"].binding, play.state.mind(play["imp"]).stage = Binding("hero", 2), "vengeful"
    play.load("action imp", [9]).do("Move on", "Face")
    assert "The attack: 9" in play.panel
    assert "3" not in play.panel  # the hero's best die


def test_no_dice_or_odds_are_shown_in_random_play_where_the_binding_takes_part():
    rolls = options = 0
    for seed in range(60):
        for game, events in wander(seed):
            for event in events:
                if getattr(event, "roll", None) and event.roll.secret:
                    (shown,) = visible([event])
                    assert not {"dice", "victories"} & set(shown.fields), seed
                    assert "victor" not in shown.text and "the Binding " not in shown.text, seed
                    rolls += 1
            for index, option in enumerate(game.prompt.options if game.prompt else ()):
                if option.stakes and option.stakes.ours.secret:
                    assert asking(game.prompt).options[index].chance is None, seed
                    options += 1
    assert rolls > 10 and options > 10


def test_the_epilogue_gives_the_figure():
    assert "3 in your favour" in Play(demons="regin: {binding: 3}").do("End").text
