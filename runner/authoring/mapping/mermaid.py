"""A graph as a Mermaid flowchart."""

import re

from runner.authoring.mapping.graph import Edge, Graph, Node
from runner.authoring.mapping.traffic import share

LONGEST_LABEL = 60
MOST_LABELS = 3
_ARROWS = {"go": "-->", "call": "==>", "draw": "-.->", "when": "-.-o"}
# All but plain words. Mermaid takes any line with "direction TB" in it for a command.
_UNSAFE = re.compile(r"[^\w ,'?!›·…/()]|(?<![^\W_])_|_(?![^\W_])|(?<=direction) |(?<=\d)\)")


def mermaid(graph: Graph) -> str:
    """Nodes go by number, so that no scene's name can be one of Mermaid's own words."""
    lines = [f"n{number}{_node(node, graph.runs)}" for number, node in enumerate(graph.nodes)]
    lines += [_edge(edge, graph.runs) for edge in graph.edges.values()]
    lines.append("classDef marked stroke-width:3px")
    lines += [
        f"class n{n} marked" for n, node in enumerate(graph.nodes) if node.start or node.ending
    ]
    return "flowchart TD\n" + "".join(f"  {line}\n" for line in lines)


def _node(node: Node, runs: int) -> str:
    lines = [
        "START" if node.start else "",
        f"DECK {node.name}"
        if node.shape == "deck"
        else ""
        if node.shape == "ending"
        else node.name,
        node.title,
        node.ending and f"ENDING {node.ending}",
    ]
    words = _quoted(lines, share(node.games, runs) if runs else "")
    if node.ending:
        return f"((({words})))" if node.shape == "ending" else f"[[{words}]]"
    if node.start:
        return f"([{words}])"
    return f"[{words}]" if node.shape == "scene" else "{{" + words + "}}"


def _edge(edge: Edge, runs: int) -> str:
    labels = edge.labels
    if len(labels) > MOST_LABELS:
        labels[MOST_LABELS - 1 :] = [f"and {len(labels) - MOST_LABELS + 1} more"]
    if edge.kind != "go":
        labels[:1] = [" · ".join([edge.kind, *labels[:1]])]
    words = f"|{_quoted(labels, share(edge.games, runs) if runs else '')}|"
    return f"n{edge.source} {_ARROWS[edge.kind]}{words if labels or runs else ''} n{edge.target}"


def _quoted(lines: list[str], traffic: str) -> str:
    cut = [each[: LONGEST_LABEL - 1] + "…" if len(each) > LONGEST_LABEL else each for each in lines]
    safe = [*map(_escaped, cut), traffic.replace("<", "#60;").replace(">", "#62;")]
    return '"' + ("<br>".join(filter(None, safe)) or " ") + '"'


def _escaped(text: str) -> str:
    return _UNSAFE.sub(lambda found: f"#{ord(found[0])};", text)
