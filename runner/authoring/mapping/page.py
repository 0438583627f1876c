"""A graph as one HTML page that needs nothing else."""

from base64 import b64encode
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template

import msgspec

from runner.authoring.mapping.graph import Graph
from runner.authoring.mapping.layout import LABEL_WIDTH, NODE_WIDTH, lay_out

_SCRIPTS = ("story.js", "drawing.js", "panel.js", "controls.js")


def page(graph: Graph) -> str:
    data = {
        "runs": graph.runs,
        "faults": graph.faults,
        "nodes": graph.nodes,
        "edges": list(graph.edges.values()),
        "layout": lay_out(graph),
        "nodeWidth": NODE_WIDTH,
        "labelWidth": LABEL_WIDTH,
    }
    script = "\n".join(map(_read, _SCRIPTS))
    return Template(_read("page.html")).substitute(
        title=escape(graph.title),
        style=_read("page.css"),
        # With no "<" in it, nothing that an author wrote can close the element.
        data=msgspec.json.encode(data).decode().replace("<", "\\u003c"),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )


def _read(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")
