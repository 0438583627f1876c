"""The graph, its traffic and its layout."""

from itertools import combinations

import pytest

from runner.authoring.mapping.graph import Graph
from runner.authoring.mapping.layout import NODE_WIDTH, lay_out
from runner.authoring.mapping.ranking import ranks
from runner.authoring.mapping.traffic import add_traffic, share
from runner.authoring.playtesting.playtest import playtest
from runner.story.loader import load
from runner.systems import SYSTEMS

EVERY_KIND = """
variables: {coins: 0}
menus:
  common:
    - {say: Give up, ending: Beaten}
scenes:
  a:
    text: [Rain., {if: coins > 5, text: Rich., else: Poor.}]
    do: coins = 1
    call: aside
    draw: aside
    go: [{if: coins > 5, go: a}, b]
  aside: {return: true}
  card: {storylet: {deck: aside, if: coins == 1}, return: true}
  alarm: {when: coins == 1, return: true}
  b:
    choices:
      - {say: Left, go: c}
      - {say: Right, go: c}
      - {say: Wait, text: Nothing comes.}
      - menu: common
    go: d
  c: {ending: Home}
  d: {ending: Late}
"""


def edges_of(graph):
    return {(s[1], t[1], kind): edge for (s, t, kind), edge in graph.edges.items()}


@pytest.fixture
def graph(write):
    return Graph(load(write(EVERY_KIND), SYSTEMS))


@pytest.fixture(scope="module")
def bobby():
    graph = Graph(load("bobbys-kicker", SYSTEMS))
    add_traffic(graph, 30, 0)
    return graph


def test_each_edge_has_its_kind_and_the_words_that_take_it(graph):
    assert {key: edge.labels for key, edge in edges_of(graph).items()} == {
        ("a", "aside", "call"): [],
        ("a", "aside", "draw"): [],
        ("aside", "card", "draw"): ["if coins == 1"],
        ("", "alarm", "when"): ["coins == 1"],
        ("a", "a", "go"): ["if coins > 5"],
        ("a", "b", "go"): ["otherwise"],
        ("b", "c", "go"): ["Left", "Right"],
        ("b", "d", "go"): ["Wait"],
        ("b", "Beaten", "go"): ["Give up"],
    }
    assert graph.numbers["deck", "aside"] != graph.numbers["scene", "aside"]


def test_a_scene_keeps_every_variant_of_its_text(graph):
    assert graph.nodes[graph.start].text == [
        ("", ["Rain.", "[if coins > 5] Rich.", "[otherwise] Poor."])
    ]
    assert ("Wait", ["Nothing comes."]) in graph.nodes[graph.numbers["scene", "b"]].text


def test_traffic_follows_every_kind_of_edge(graph):
    add_traffic(graph, 40, 0)
    edges = edges_of(graph)
    assert edges.pop(("a", "a", "go")).games == 0
    last = [edges.pop(("b", name, "go")) for name in ("c", "d", "Beaten")]
    assert {edge.games for edge in edges.values()} == {40}
    assert sum(edge.games for edge in last) == 40
    assert all(graph.nodes[edge.target].games == edge.games > 0 for edge in last)
    left, right = last[0].ways
    assert left.games and right.games and left.games + right.games == last[0].games


def test_traffic_agrees_with_the_playtest(bobby):
    endings = {node.name: node.games for node in bobby.nodes if node.ending and node.games}
    assert endings == playtest(bobby.story, 30, 0).endings
    entered = {edge.target for edge in bobby.edges.values() if edge.games}
    scenes = {n for n, node in enumerate(bobby.nodes) if node.shape == "scene" and node.games}
    assert scenes - entered == {bobby.start}


def test_outcomes_and_the_scenes_that_the_rules_jump_to_are_drawn(bobby):
    assert edges_of(bobby)["registrar", "bench", "go"].labels == ["lose"]
    assert edges_of(bobby)["", "bled_out", "when"].labels == ["death"]


def test_a_jump_by_the_rules_is_counted(write):
    path = write("""
        system: sorcerer
        hero: bobby
        humanity_lost: gone
        scenes:
          a: {choices: [{say: Sink, do: unpardonable(), text: Lower.}]}
          gone: {ending: Gone}
    """)
    graph = Graph(load(path, SYSTEMS))
    add_traffic(graph, 2, 0)
    assert edges_of(graph)["", "gone", "when"].ways[0].games == 2


def test_rounding_hides_neither_a_rare_game_nor_a_rare_miss():
    shown = [share(games, 1000) for games in (0, 1, 500, 999, 1000)]
    assert shown == ["0%", "<1%", "50%", ">99%", "100%"]


def test_no_scene_covers_another_and_edges_join_their_own_scenes(bobby):
    layout = lay_out(bobby)
    for (x, y), (other_x, other_y) in combinations(layout.nodes, 2):
        assert y != other_y or abs(x - other_x) >= NODE_WIDTH
    for edge, route in zip(bobby.edges.values(), layout.routes, strict=True):
        assert (route[0], route[-1]) == (layout.nodes[edge.source], layout.nodes[edge.target])


def test_a_long_loop_is_ranked_in_order():
    assert ranks(5000, [(n, (n + 1) % 5000) for n in range(5000)], 0) == list(range(5000))


def test_edges_back_to_a_hub_do_not_cost_the_square_of_the_story(write):
    scenes = "".join(
        f"  s{n}: {{choices: [{{say: Onward, go: s{n + 1}}}, {{say: Back, go: a}}]}}\n"
        for n in range(300)
    )
    path = write(f"scenes:\n  a: {{go: s0}}\n{scenes}  s300: {{ending: Out}}\n")
    assert sum(map(len, lay_out(Graph(load(path, SYSTEMS))).routes)) < 15_000
