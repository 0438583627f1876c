from collections import Counter

from runner.engine.chance import SeededDice
from tests.helpers import NIGHT_CLERK, Reader


def bluff(seed, *detour):
    reader = Reader(NIGHT_CLERK, seed)
    for label in (*detour, "Talk to the clerk", "Bluff your way up"):
        reader.choose(label)
    return reader.say().splitlines()[1:3]


def test_a_detour_does_not_roll_a_contest_afresh_but_another_seed_does():
    assert bluff(1) == bluff(1, "Wait for a chance at the register") != bluff(2)


def test_a_bonus_die_joins_the_same_roll():
    assert SeededDice("x", 10).roll(6)[:5] == SeededDice("x", 10).roll(5)


def test_every_face_comes_up_about_as_often():
    faces = Counter(die for n in range(2000) for die in SeededDice(str(n), 6).roll(6))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(1850 < count < 2150 for count in faces.values())
