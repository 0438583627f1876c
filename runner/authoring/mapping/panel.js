// The panel beside the map. An author's words enter it only as textContent.

const panel = document.getElementById("panel");
const MOST_LISTED = 200;

function element(tag, text = "", className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

function link(node, games, notes) {
  const button = element("button");
  button.append(element("span", share(games), "share"), element("b", heading(node)));
  button.append(...notes.filter(Boolean).map((note) => element("small", note)));
  button.addEventListener("click", () => goTo(node));
  return button;
}

function section(title, items, show) {
  if (!items.length) return [];
  const more = items.length - MOST_LISTED;
  const rest = more > 0 ? [element("small", `and ${more} more`)] : [];
  return [element("h3", title), ...items.slice(0, MOST_LISTED).map(show), ...rest];
}

function fill(parts) {
  panel.replaceChildren(...parts);
  panel.scrollTop = 0;
}

function showOverview() {
  const scenes = nodes.filter((node) => node.shape === "scene");
  const endings = nodes.filter((node) => node.ending).sort((a, b) => b.games - a.games);
  const show = (node) => link(node, node.games, []);
  fill([
    element("h2", scenes.length === 1 ? "1 scene" : `${scenes.length.toLocaleString()} scenes`),
    element("p", "Click a scene to read it. Drag to move, and scroll to zoom."),
    ...(story.faults ? [element("p", `Games that broke off: ${story.faults}. See tallow playtest.`)] : []),
    ...section("Start", [start], show),
    ...section("Never reached in these games", scenes.filter((node) => runs && !node.games), show),
    ...section("Endings", endings, show),
  ]);
}

function showMatches(query) {
  const found = [...picked.matches];
  const excerpt = ({ words }) => {
    const at = words.toLowerCase().indexOf(query);
    return `${at > 40 ? "…" : ""}${words.slice(Math.max(0, at - 40), at + query.length + 50)}…`;
  };
  fill([
    element("h2", found.length ? `${found.length.toLocaleString()} found` : "Nothing found"),
    ...section("Matches", found, (node) => link(node, node.games, [excerpt(node)])),
  ]);
}

function wayNotes(edge) {
  return edge.ways.map((way) => {
    const words = wayWords(edge.kind, way.label);
    return edge.ways.length > 1 && runs ? `${words || "go"} · ${share(way.games)}` : words;
  });
}

function showNode(node) {
  const games = runs && `${node.games} of ${runs} games`;
  const title = node.title !== heading(node) && node.title;
  const told = ([steps, paragraphs]) => [
    ...(steps ? [element("h4", steps)] : []),
    ...paragraphs.map((paragraph) => element("p", paragraph)),
  ];
  const opening = node.text[0]?.[0] === "" ? 1 : 0;
  const further = node.text.slice(opening).filter(([, paragraphs]) => paragraphs.length);
  fill([
    element("h2", heading(node)),
    element("small", [node.name, title, marks(node), games].filter(Boolean).join(" · ")),
    ...node.text.slice(0, opening).flatMap(told),
    ...section("Ways on", node.waysOn, (edge) => link(edge.to, edge.games, wayNotes(edge))),
    ...(further.length ? [element("h3", "The rest of its text"), ...further.flatMap(told)] : []),
    ...section("Ways in", node.waysIn, (edge) => link(edge.from, edge.games, wayNotes(edge))),
  ]);
}
