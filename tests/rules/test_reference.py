import doctest
import re
from pathlib import Path

import pytest

from rules.reference import RULING, look_up, sections, topics
from rules.sorcerer import book
from rules.sorcerer.contest import BONUS
from rules.sorcerer.odds import odds

ROOT = Path(__file__).parents[2]
PAGES = ROOT / "rules" / "sorcerer" / "reference"


def ask(query):
    return look_up("sorcerer", query)


def headings(query):
    return re.findall(r"^## (.*)", ask(query), re.MULTILINE)


def table(query):
    rows = [line for line in ask(query).splitlines() if line.startswith("|")]
    return [[cell.strip() for cell in row.strip("|").split("|")] for row in rows[2:]]


def test_an_empty_query_lists_every_page_and_the_rulings():
    listed = re.findall(r"^- (\w+):", ask(" "), re.MULTILINE)
    assert listed == topics("sorcerer")
    assert {*listed, "README"} == {page.stem for page in PAGES.glob("*.md")} | {"rulings"}


def test_every_link_in_the_index_leads_to_a_file():
    links = re.findall(r"\]\((.*?)\)", (PAGES / "README.md").read_text())
    assert links and all((PAGES / link).is_file() for link in links)


@pytest.mark.parametrize("query", ["rituals", "Ritual", " RITUALS ", "rituasl"])
def test_a_topics_name_gives_its_whole_page(query):
    assert ask(query) == (PAGES / "rituals.md").read_text()


def test_every_heading_finds_its_own_section():
    assert [s.heading for s in sections("sorcerer") if s.text not in ask(s.heading)] == []


@pytest.mark.parametrize(
    ("query", "heading"),
    [
        ("hold", "Hold"),
        ("REGIN", "Regin"),
        ("kevlar", "Armour: Kevlar and mail"),
        ("bansih", "Banish"),
        ("sacrifices", "Sacrifice"),
        ("summoning", "Summon"),
        ("psychic_force", "Psychic Force"),
        ("how do I heal?", "Recovery and healing"),
    ],
)
def test_a_heading_is_found_despite_case_endings_and_typos(query, heading):
    assert headings(query) == [heading]


def test_a_name_with_two_meanings_gives_both():
    assert re.findall(r"Topic: (\w+)", ask("cover")) == ["characters", "abilities"]


@pytest.mark.parametrize(
    ("query", "heading"),
    [("hospitals", "Dying and death"), ("stimulents", "Trying again"), ("/fix", "Price")],
)
def test_other_words_give_the_best_few_sections(query, heading):
    assert headings(query)[0] == heading


def test_a_common_word_gives_no_more_than_three_sections():
    assert len(headings("stamina")) == 3


@pytest.mark.parametrize(
    "query", ["[magenta]xyzzy[/]", "# <b>qqq</b>", "\x1b[2J", "?!", "z" * 9999]
)
def test_a_miss_lists_the_topics_and_never_echoes_the_query(query):
    assert ask(query) == f"Nothing found. The topics are: {', '.join(topics('sorcerer'))}.\n"


@pytest.mark.parametrize("game", ["chess", "", "sorcerer/../sorcerer"])
def test_a_game_with_no_pages_is_told_so(game):
    assert look_up(game, "dice") == "There are no rules pages for this game.\n"


def test_the_rulings_page_gathers_every_marked_paragraph():
    text = "\n\n".join(page.read_text() for page in PAGES.glob("*.md"))
    marked = [each.strip() for each in text.split("\n\n") if each.startswith(RULING)]
    assert len(marked) == text.count("**Ruling") > 0
    assert all(each.removeprefix(RULING) in ask("rulings") for each in marked)


def test_the_manuals_rulings_are_in_step():
    mend = "Run: python -m rules.reference sorcerer rulings > docs/rulings.md"
    assert (ROOT / "docs" / "rulings.md").read_text() == ask("rulings"), mend


@pytest.mark.parametrize("query", ["", "rulings"])
def test_the_author_is_credited_and_the_project_called_unofficial(query):
    assert "Ron Edwards" in ask(query) and "unofficial" in ask(query)


def test_everything_fits_a_terminal_of_80_by_24():
    for query in ["", *topics("sorcerer")]:
        assert [line for line in ask(query).splitlines() if len(line) > 80] == []
    assert [s.heading for s in sections("sorcerer") if len(s.text.splitlines()) > 22] == []


def test_all_24_abilities_have_a_section():
    names = {rule.name for rule in book.abilities().values()}
    assert len(names) == 24 and names <= set(headings("abilities"))


def test_the_table_of_demons_agrees_with_the_data():
    assert table("the twelve") == [
        [d.name, d.type, *map(str, (d.stamina, d.will, d.lore, d.power))]
        for d in book.demons().values()
    ]


@pytest.mark.parametrize("key", book.demons())
def test_each_demons_section_agrees_with_the_data(key):
    demon, text = book.demons()[key], ask(key)
    scores = f"Stamina {demon.stamina}, Will {demon.will}, Lore {demon.lore}, Power {demon.power}."
    assert scores in text
    assert f"Desire: {demon.desire}. Need: {book.choices().needs[demon.need]}." in text
    listed = re.findall(r"^- \*\*(.*?)\*\*", text, re.MULTILINE)
    assert listed == [book.abilities()[name].name for name in demon.abilities]


def test_the_damage_table_agrees_with_the_data():
    def written(column):
        victories = {0: "", 1: "X"}.get(column.per_victory, f"{column.per_victory}X")
        return " + ".join(
            str(part) for part in (victories, column.flat, "P" * column.power) if part
        )

    assert table("damage table") == [
        [name.replace("_", " "), written(row.next_action), written(row.lasting)]
        for name, row in book.arms().rows.items()
    ]


def test_the_table_of_weapons_agrees_with_the_data():
    def extras(arm):
        notes = {
            f"+{arm.bonus} to hit": arm.bonus,
            f"P{arm.power}": arm.power,
            "ranged": arm.ranged,
        }
        return ", ".join(note for note, applies in notes.items() if applies)

    assert table("weapons") == [
        [arm.name, arm.row.replace("_", " "), extras(arm)] for arm in book.arms().weapons.values()
    ]


def test_the_lists_of_character_creation_agree_with_the_data():
    lists, page = book.choices(), ask("characters")
    assert [tuple(map(int, row)) for row in table("scores")] == list(lists.spreads)
    assert [row[0] for row in table("price")] == [price.name for price in lists.prices.values()]
    covers = [c.name + " (Stamina)" * (c.score == "stamina") for c in lists.covers.values()]
    named = [*covers, *lists.needs.values(), *lists.stamina, *lists.will]
    assert [name for name in named if name not in page] == []


def test_the_tables_of_odds_and_bonus_dice_agree_with_the_rules():
    assert all(f"{odds(int(a), int(b)).win:.0%}" == chance for a, b, chance in table("odds"))
    assert [int(dice) for _, dice in table("bonus dice")] == list(BONUS.values())


def test_the_library_pages_examples_run_as_written():
    # A closing fence would be read as part of the expected output.
    text = (ROOT / "docs" / "library.md").read_text().replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, "library.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted and not failed
