"""Places a graph in rows. Labels and passing edges get places too, so that nothing covers them."""

from itertools import pairwise

from msgspec import Struct

from runner.authoring.mapping.graph import Edge, Graph
from runner.authoring.mapping.ranking import ranks

NODE_WIDTH, LABEL_WIDTH = 164, 132
_ROW_HEIGHT, _TALLEST_ROW = 72, 260  # rows of nodes and rows of labels alternate
_LETTER_WIDTH, _NARROWEST_LABEL = 8, 48
_GAP = 14
_LANES_PER_EDGE = 6  # on average; without a limit, long edges would cost the square of the story
_FREE_LANES = 5000
_SWEEPS, _SWEEPS_WHEN_LARGE, _LARGE = 24, 2, 10_000

Point = tuple[int, int]


class Layout(Struct):
    nodes: list[Point]
    routes: list[list[Point]]  # by edge, from its source to its target
    labels: list[Point]


class _Spot:
    """The place of a node, a label, or an edge as it passes a row."""

    __slots__ = ("above", "below", "row", "width", "x", "y")

    def __init__(self, row: int, width: int) -> None:
        self.row, self.width, self.x, self.y = row, width + _GAP, 0.0, 0
        self.above: list[_Spot] = []
        self.below: list[_Spot] = []

    @property
    def point(self) -> Point:
        return round(self.x), self.y


def lay_out(graph: Graph) -> Layout:
    edges = list(graph.edges.values())
    rank = ranks(len(graph.nodes), [(edge.source, edge.target) for edge in edges], graph.start)
    nodes = [_Spot(2 * row, NODE_WIDTH) for row in rank]
    spans = [abs(nodes[edge.source].row - nodes[edge.target].row) for edge in edges]
    longest = _longest_with_lanes(spans)
    spots, chains = list(nodes), []
    for edge, span in zip(edges, spans, strict=True):
        source, target = nodes[edge.source], nodes[edge.target]
        step = 1 if target.row >= source.row else -1
        label = _Spot(source.row + step, _label_width(edge))
        passed = range(source.row + 2 * step, target.row, step) if span <= longest else ()
        chain = [source, label, *(_Spot(row, 8) for row in passed), target]
        for first, second in pairwise(chain):
            upper, lower = (first, second) if first.row < second.row else (second, first)
            upper.below.append(lower)
            lower.above.append(upper)
        spots += chain[1:-1]
        chains.append(chain)
    rows: dict[int, list[_Spot]] = {}
    for spot in spots:
        rows.setdefault(spot.row, []).append(spot)
    ordered = [rows[number] for number in sorted(rows)]
    _arrange(ordered, _SWEEPS if len(spots) < _LARGE else _SWEEPS_WHEN_LARGE)
    _stack(ordered)
    return Layout(
        [node.point for node in nodes],
        [[spot.point for spot in chain] for chain in chains],
        [chain[1].point for chain in chains],
    )


def _label_width(edge: Edge) -> int:
    labels = edge.labels
    if len(labels) > 1 or edge.kind != "go":
        return LABEL_WIDTH
    return min(LABEL_WIDTH, max(_NARROWEST_LABEL, _LETTER_WIDTH * len("".join(labels))))


def _longest_with_lanes(spans: list[int]) -> int:
    spare, longest = _FREE_LANES + _LANES_PER_EDGE * len(spans), 0
    for span in sorted(spans):
        spare -= span
        if spare < 0:
            return span - 1
        longest = span
    return longest


def _arrange(rows: list[list[_Spot]], sweeps: int) -> None:
    # Sorting each row by where its neighbours are undoes most crossings.
    for sweep in range(sweeps + 1):
        for row in reversed(rows) if sweep % 2 else rows:
            wanted = {s: _middle(s.below if sweep % 2 else s.above, s) for s in row}
            row.sort(key=wanted.__getitem__)
            _spread(row, [wanted[spot] for spot in row])
    # With the order settled, pulling from both sides straightens the edges.
    for sweep in range(2 * sweeps):
        for row in rows if sweep % 2 else reversed(rows):
            _spread(row, [_middle(spot.above + spot.below, spot) for spot in row])


def _stack(rows: list[list[_Spot]]) -> None:
    """Rows stand further apart where edges run far sideways, or those would lie in a heap."""
    y = 0
    for row in rows:
        sideways = max((abs(spot.x - each.x) for spot in row for each in spot.above), default=0)
        y += min(_TALLEST_ROW, max(_ROW_HEIGHT, round(40 + sideways / 5)))
        for spot in row:
            spot.y = y


def _middle(neighbours: list[_Spot], spot: _Spot) -> float:
    return sum([each.x for each in neighbours]) / len(neighbours) if neighbours else spot.x


def _spread(row: list[_Spot], wanted: list[float]) -> None:
    """As near to the wanted places as order and widths allow: spots that touch move as one."""
    offsets, left = [], 0.0
    groups: list[tuple[float, int]] = []  # the sum of its members' wanted shifts, and their number
    for spot, x in zip(row, wanted, strict=True):
        offsets.append(left + spot.width / 2)
        left += spot.width
        total, size = x - offsets[-1], 1
        while groups and groups[-1][0] / groups[-1][1] > total / size:
            more, members = groups.pop()
            total, size = total + more, size + members
        groups.append((total, size))
    shifts = [total / size for total, size in groups for _ in range(size)]
    for spot, offset, shift in zip(row, offsets, shifts, strict=True):
        spot.x = offset + shift
