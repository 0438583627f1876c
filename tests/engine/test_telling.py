"""The format, feature by feature. The Reader saves and reloads at every prompt."""

import pytest

from runner.engine.prompt import Look, Pick, Refusal
from runner.story.diagnostics import StoryFault
from tests.helpers import NIGHT_CLERK, Reader


def test_the_night_clerk_plays_as_written():
    reader = Reader(NIGHT_CLERK)
    assert reader.options == ["Wait for a chance at the register", "Talk to the clerk"]
    assert 'has put "a friend of Bobby"' in reader.choose("Wait for a chance at the register")
    assert reader.options == ["Go round to the fire escape under 412", "Talk to the clerk"]
    reader.choose("Go round to the fire escape under 412")
    assert reader.game.progress.ending == ("alley", "What She Left")


@pytest.mark.parametrize(
    ("expression", "told"),
    [
        ("7 / 2 + 7 % 2 * -n", "0"),
        ("'yes' if 1 < n <= 3 and not flag else 'no'", "yes"),
        ("name + '!'", "Bo!"),
        ("names + 'cy' + 'ann' - 'bo'", "ann and cy"),
        ("count(names) if 'bo' in names and 'cy' not in names else 0", "2"),
        ("mood if mood in (calm, 'angry') else 'none'", "calm"),
        ("capital(words(max(n, min(1, abs(-9)))))", "Three"),
        ("double", "6"),
        ("clock.weekday + ' ' + clock.time", "Friday 11:50 pm"),
        ("visits(a) + turns + turns_since(b)", "0"),
        ("random(4, 4)", "4"),
        ("if clock.time == '11:50 pm': late | early", "late"),
    ],
)
def test_values(write, expression, told):
    path = write(f"""
        clock: Friday 23:50
        variables: {{n: 3, flag: off, name: Bo, names: [ann, bo], mood: {{one_of: [calm, angry]}}}}
        definitions: {{double: n * 2}}
        scenes:
          a:
            text: |
              {{{expression}}}
            go: b
          b: {{ending: End}}
        """)
    assert Reader(path).text.splitlines()[0] == told


def tellings(write, text, times, seed=0):
    loop = "choices: {say: Again, do: n += 1, go: a}"
    reader = Reader(
        write(f"variables: {{n: 0}}\nscenes:\n  a:\n    text: {text}\n    {loop}"), seed
    )
    return [reader.text] + [reader.choose("Again") for _ in range(times - 1)]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("{sequence: [x, y]}", ["x", "y", "y", "y"]),
        ("{cycle: [x, y, z]}", ["x", "y", "z", "x"]),
        ("{once: [x, y]}", ["x", "y", "", ""]),
        ("'A {once: big} dog'", ["A big dog", "A dog", "A dog", "A dog"]),
        ("'{cycle: x | {if n > 2: big | small}}'", ["x", "small", "x", "big"]),
        ("{if: n == 1, text: x, else: y}", ["y", "x", "y", "y"]),
        ("{first: [{if: n > 2, text: x}, {if: n > 0, text: y}, z]}", ["z", "y", "y", "x"]),
        ("[x, {if: n > 2, text: y, glue: true}, z]", ["x\n\nz"] * 3 + ["x y\n\nz"]),
    ],
)
def test_text_varies(write, text, told):
    assert tellings(write, text, 4) == told


def test_a_shuffle_uses_every_variant_before_any_comes_again(write):
    games = [tellings(write, "{shuffle: [w, x, y, z]}", 8, seed) for seed in range(5)]
    assert all(sorted(told[:4]) == sorted(told[4:]) == list("wxyz") for told in games)
    assert len({tuple(told) for told in games}) > 1


def test_line_breaks(write):
    text = "|\n      one\n      two\n\n      three\\\n      four"
    assert tellings(write, text, 1) == ["one two\n\nthree\nfour"]


def test_a_conversation_nests_and_rejoins(write):
    reader = Reader(
        write("""
        scenes:
          a:
            text: Door.
            choices:
              - {say: Dog, id: dog, once: true, text: What dog., again: true}
              - say: Sorry
                text: She waits.
                choices: [{say: Mean it, text: Nod.}, {say: Shrug}]
                then: {text: Pause.}
            then:
              - {if: not chosen(dog), text: Woof.}
              - {text: Chain., choices: {say: Enter}}
            ending: In
        """)
    )
    assert reader.choose("Dog") == "What dog."
    assert reader.options == ["Sorry"]
    reader.choose("Sorry")
    assert reader.choose("Mean it") == "Nod.\nPause.\nChain."
    assert reader.choose("Enter") == "The end: In"


def test_a_menu_comes_back_until_its_fallback(write):
    reader = Reader(
        write("""
        scenes:
          a:
            text: Bar.
            choices:
              - {say: Gin, once: true, text: Ugh.}
              - {say: Rum, once: true, choices: {say: Neat, text: Ah.}}
              - {fallback: true, text: Closing time., ending: Out}
        """)
    )
    assert reader.choose("Gin") == "Ugh."
    reader.choose("Rum")
    assert reader.choose("Neat") == "Ah.\nClosing time.\nThe end: Out"


def test_a_shared_menu_remembers_across_scenes(write):
    reader = Reader(
        write("""
        menus:
          pockets: [{say: Gum, once: true, text: Mint.}, {say: Home, go: c}]
        scenes:
          a: {choices: [{menu: pockets}, {say: Onward, go: b}]}
          b: {choices: {menu: pockets}}
          c: {ending: Home}
        """)
    )
    reader.choose("Gum")
    reader.choose("Onward")
    assert reader.options == ["Home"]
    assert reader.choose("Home") == "The end: Home"


def test_a_called_scene_returns_even_after_going_on(write):
    reader = Reader(
        write("""
        scenes:
          a: {text: Before., call: b, then: {text: After.}, go: d}
          b: {choices: {say: Dream, go: c}}
          c: {text: Wake., return: true}
          d: {ending: End}
        """)
    )
    assert reader.choose("Dream") == "Wake.\nAfter.\nThe end: End"


def test_calls_that_never_return_do_not_pile_up(write):
    reader = Reader(write("scenes: {a: {call: b, go: a}, b: {choices: {say: Again, go: a}}}"))
    for _ in range(150):
        reader.choose("Again")
    assert len(reader.game.progress.stack) == 2


def test_storylets_go_by_condition_then_priority(write):
    reader = Reader(
        write("""
        scenes:
          a: {draw: news, then: {choices: {say: More, go: a}}}
          low: {storylet: news, text: Low., return: true}
          high: {storylet: {deck: news, priority: 2}, text: High., return: true}
          late: {storylet: {deck: news, if: turns > 2, once: false}, text: Late., return: true}
        """)
    )
    told = [reader.text] + [reader.choose("More") for _ in range(4)]
    assert told == ["High.", "Low.", "", "Late.", "Late."]


def test_when_interrupts_once_and_spares_an_uninterrupted_scene(write):
    reader = Reader(
        write("""
        scenes:
          a: {uninterrupted: true, choices: {say: Go, go: b}}
          b: {text: Hall., choices: {say: Stay, go: b}}
          phone: {when: visited(a), text: Ring., return: true}
        """)
    )
    assert [reader.text, reader.choose("Go"), reader.choose("Stay")] == [
        "",
        "Hall.\nRing.",
        "Hall.",
    ]


def test_items_clues_and_the_clock(write):
    reader = Reader(
        write("""
        clock: Sunday 11:30 pm
        items: {key: a brass key, hat: {name: a hat, held: true}}
        clues: {lie: He lied.}
        scenes:
          a:
            title: Porch
            do: [gain(key), lose(hat), learn(lie), wait(minutes=45), wait(days=1)]
            text: Day {clock.day}.
            choices:
              - {say: Hat, if: has(hat), go: a}
              - {say: Key, if: has(key) and knows(lie), do: wait_until(8), go: b}
          b: {title: Hall, ending: End}
        """)
    )
    assert [line.strip() for line in reader.text.splitlines()] == [
        "Porch (Tuesday, 12:15 am)",
        "Day 3.",
        "You have: a brass key",
        "You no longer have: a hat",
        "Clue: He lied.",
    ]
    assert reader.options == ["Key"]
    assert reader.choose("Key").startswith("Hall (Tuesday, 8:00 am)")


@pytest.mark.parametrize(("day", "time"), [(3, "Wednesday, 8:30 am"), (1, "Monday, 9:00 am")])
def test_an_appointment_that_has_passed_moves_no_clock(write, day, time):
    scene = f"a:\n    title: T\n    do: wait_until(8, 30, day={day})\n    ending: End"
    assert time in Reader(write(f"clock: Monday 9:00\nscenes:\n  {scene}")).text


@pytest.mark.parametrize(("typed", "name"), [("", "Sam"), ("{n} [/b]", "{n} [/b]")])
def test_an_answer_is_kept_as_text(write, typed, name):
    path = write("""
        variables: {name: Sam}
        scenes:
          a: {ask: {question: Name, into: name}, then: {text: "Hello, {name}."}, ending: End}
        """)
    assert Reader(path).say(typed).startswith(f"Hello, {name}.")


def test_looking_is_answered_from_the_story_and_costs_no_turn(write):
    path = write("""
        scenes:
          a:
            text: A trolley stands by. The railing hangs by a bolt.
            look: {"trolley, cart": Cold eggs.}
            choices: {say: Go, ending: End}
        """)
    reader = Reader(path)
    assert reader.send(Look("what's on the cart?")) == "Cold eggs."
    assert reader.send(Look("look at the railings")).endswith("The railing hangs by a bolt.")
    assert "nothing" in reader.send(Look("examine the moon"))
    assert reader.game.progress.turns == 0


def test_a_closed_choice_cannot_be_taken():
    with pytest.raises(Refusal):
        Reader(NIGHT_CLERK).send(Pick("lobby/alley"))


@pytest.mark.parametrize(
    ("scene", "fault"),
    [
        ("{go: a}", "without a prompt"),
        ("{call: a, ending: End}", "100 deep"),
        ("{choices: {say: Never, if: n > 5, go: a}}", "no choices left"),
        ("{do: n = 1 / (n - 2), ending: End}", "divided by zero"),
        ("{do: n *= n, go: a}", "grown past"),
        ("{do: word += word, go: a}", "grown past"),
        ("{do: wait(days=99999), ending: End}", "ten years"),
    ],
)
def test_a_runaway_story_is_stopped(write, scene, fault):
    with pytest.raises(StoryFault, match=fault):
        Reader(write(f"variables: {{n: 2, word: ha}}\nscenes:\n  a: {scene}"))
