"""`tallow map`."""

import sys
from argparse import Namespace
from pathlib import Path

from runner.cli.options import Commands
from runner.engine.prompt import Refusal


def register(commands: Commands) -> None:
    parser = commands.add("map", _map, "path", "--seed")
    parser.add_argument(
        "--format", choices=("mermaid", "html"), help="by default, as --out is named"
    )
    parser.add_argument("-o", "--out", type=Path, help="a file; by default, standard output")
    parser.add_argument("--runs", type=int, default=300, help="random games; 0 for none (300)")


def _map(options: Namespace) -> None:
    """draw an adventure's scenes, as Mermaid or as one HTML page"""
    from runner.authoring.mapping.graph import Graph
    from runner.authoring.mapping.mermaid import mermaid
    from runner.authoring.mapping.page import page
    from runner.authoring.mapping.traffic import add_traffic
    from runner.story.loader import building, load
    from runner.systems import SYSTEMS

    out: Path | None = options.out
    if options.runs < 0:
        raise Refusal("--runs must be 0 or more.")
    if out and out.suffix.lower() in (".yaml", ".yml"):
        raise Refusal(f"{out} is named like an adventure's file. Try -o map.html.")
    named_html = out and out.suffix.lower() in (".html", ".htm")
    draw = page if options.format == "html" or (named_html and not options.format) else mermaid
    with building():
        graph = Graph(load(options.path, SYSTEMS))
    add_traffic(graph, options.runs, options.seed or 0)
    with building():
        drawn = draw(graph).encode()
    if graph.faults:
        broken = f"{graph.faults} of {graph.runs} games broke off before an ending."
        print(broken, "'tallow playtest' says why.", file=sys.stderr)
    if not out:
        sys.stdout.buffer.write(drawn)
        return
    try:
        out.write_bytes(drawn)
    except OSError as error:
        raise Refusal(f"{out} cannot be written: {error.strerror}.") from None
