from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from tests.helpers import NIGHT_CLERK, Player

NASTY = "<script>x</script> [a](b) *bold* `tick` ``` Tom & Jerry #1 \\ ![i](j)"
LINE = f'I claim I lost my key. "{NASTY}"'


class Page(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("kind", ["md", "html"])
def test_a_journal_has_the_lines_and_rolls_and_no_markup_from_them(tmp_path, kind):
    player = Player(NIGHT_CLERK, tmp_path, seed=1)
    player.type("1", "/undo", "2", f"/note 1. {NASTY}", "/sheet", "1", LINE)
    player.type("", f"/journal {kind}")
    written = (player.table.slot.folder / f"journal.{kind}").read_text(encoding="utf-8")
    page = Page(MarkdownIt().render(written) if kind == "md" else written)
    assert LINE in page.text
    assert f"1. {NASTY}" in page.text
    assert "against Cover 3" in page.text
    assert "The register says" not in page.text  # it was undone
    assert page.tags.isdisjoint({"script", "a", "em", "img", "ol"})
