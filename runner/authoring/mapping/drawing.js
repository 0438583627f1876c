// Draws what is in view. A canvas stays quick with thousands of scenes, and knows no markup.

const canvas = document.getElementById("map");
const pen = canvas.getContext("2d");
const view = { x: 0, y: 0, scale: 1 }; // x and y are the point of the map at the canvas's centre
const WIDTH = story.nodeWidth;
const HEIGHT = 58;
const DASHES = { go: [], call: [], draw: [9, 6], when: [2.5, 3.5] };
const MOST_EDGES = 2500; // more at once are a blur, and slow
const colours = {};
let frameAsked = false;

function redraw() {
  if (!frameAsked) requestAnimationFrame(drawMap);
  frameAsked = true;
}

function colour(name) {
  return (colours[name] ??= getComputedStyle(canvas).getPropertyValue(`--${name}`));
}

function drawMap() {
  frameAsked = false;
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  pen.translate(canvas.width / 2, canvas.height / 2);
  pen.scale(view.scale * devicePixelRatio, view.scale * devicePixelRatio);
  pen.translate(-view.x, -view.y);
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  const across = canvas.clientWidth / 2 / view.scale + WIDTH;
  const down = canvas.clientHeight / 2 / view.scale + HEIGHT;
  const inView = ({ x, y }) => Math.abs(x - view.x) < across && Math.abs(y - view.y) < down;
  let passing = edges.filter(({ box }) =>
    box.right > view.x - across && box.left < view.x + across &&
    box.bottom > view.y - down && box.top < view.y + down);
  if (passing.length > 200) {
    passing = passing.filter((edge) => inView(edge) || inView(edge.from) || inView(edge.to));
  }
  if (passing.length > MOST_EDGES) passing = passing.filter(isPicked);
  passing.sort((a, b) => isPicked(a) - isPicked(b)).forEach(drawEdge);
  if (view.scale > 0.45) passing.filter(inView).forEach(drawLabel);
  nodes.filter(inView).forEach(drawNode);
}

function isPicked(edge) {
  return edge.from === picked.node || edge.to === picked.node;
}

function drawEdge(edge) {
  const points = edge.route.map((point) => [...point]);
  const [first, last] = [points[0], points.at(-1)];
  // Ends fan out along the node's side, so that arrowheads stay apart.
  for (const [end, next] of [[first, points[1]], [last, points.at(-2)]]) {
    end[0] += WIDTH * 0.42 * Math.tanh((next[0] - end[0]) / 300);
    end[1] += (Math.sign(next[1] - end[1]) * HEIGHT) / 2;
  }
  if (edge.from === edge.to) [first[0], last[0]] = [first[0] - 16, last[0] + 16];
  const width = Math.max(1.2 + (runs ? (4.5 * edge.games) / runs : 0.4), 0.7 / view.scale);
  const arrow = (7 + width) * Math.sign(last[1] - points.at(-2)[1]);
  last[1] -= arrow;
  pen.globalAlpha = isPicked(edge) ? 1 : picked.matches ? 0.3 : edge.kind === "go" ? 0.8 : 1;
  pen.strokeStyle = pen.fillStyle = colour(isPicked(edge) ? "accent" : edge.kind);
  pen.setLineDash(DASHES[edge.kind]);
  pen.beginPath();
  pen.moveTo(...first);
  for (let n = 1; n < points.length; n++) {
    const [[x0, y0], [x1, y1]] = [points[n - 1], points[n]];
    const lean = (at) => slope(points, at) * (y1 - y0) * 0.4;
    const rise = (y1 - y0) * 0.4;
    pen.bezierCurveTo(x0 + lean(n - 1), y0 + rise, x1 - lean(n), y1 - rise, x1, y1);
  }
  pen.lineWidth = edge.kind === "call" ? width + 3.5 : width;
  pen.stroke();
  if (edge.kind === "call") {
    pen.strokeStyle = colour("paper");
    pen.lineWidth = 2;
    pen.stroke();
  }
  pen.beginPath();
  pen.moveTo(last[0], last[1] + arrow);
  pen.lineTo(last[0] - arrow * 0.6, last[1]);
  pen.lineTo(last[0] + arrow * 0.6, last[1]);
  pen.fill();
}

// The gentler of the slopes on either side, so that a curve never swings out of its lane.
function slope(points, at) {
  if (at === 0 || at === points.length - 1) return 0;
  const [x, y] = points[at];
  const [a, b] = [points[at - 1], points[at + 1]].map((other) => (other[0] - x) / (other[1] - y));
  return a * b <= 0 ? 0 : Math.abs(a) < Math.abs(b) ? a : b;
}

function drawLabel(edge) {
  pen.font = "12px system-ui, sans-serif";
  const lines = (edge.lines ??= labelLines(edge));
  if (!lines.length) return;
  const width = Math.max(...lines.map((line) => pen.measureText(line).width)) + 8;
  const top = edge.y - lines.length * 7;
  pen.globalAlpha = 0.93;
  pen.fillStyle = colour("paper");
  pen.fillRect(edge.x - width / 2, top - 1, width, lines.length * 14 + 2);
  pen.globalAlpha = picked.matches && !isPicked(edge) ? 0.45 : 1;
  pen.fillStyle = colour(isPicked(edge) ? "accent" : edge.kind === "go" ? "faint" : edge.kind);
  lines.forEach((line, n) => pen.fillText(line, edge.x, top + 7 + n * 14));
}

function labelLines(edge) {
  const labels = [...new Set(edge.ways.map((way) => way.label).filter(Boolean))];
  const words = wayWords(edge.kind, labels[0]);
  const more = labels.length > 1 && `+${labels.length - 1} more`;
  const foot = [more, share(edge.games)].filter(Boolean).join(" · ");
  return [...wrap(words, story.labelWidth, foot ? 2 : 3), foot].filter(Boolean);
}

function wrap(text, width, most) {
  const lines = [];
  let rest = [...text.slice(0, 200)];
  while (rest.length && lines.length < most) {
    let fits = 1;
    const isShort = (count) => pen.measureText(rest.slice(0, count).join("")).width < width - 8;
    while (fits < rest.length && isShort(fits + 1)) fits++;
    const isCut = fits < rest.length;
    const isLast = lines.length === most - 1;
    const space = rest.lastIndexOf(" ", fits);
    if (isCut && !isLast && space > 0) fits = space;
    lines.push(rest.slice(0, fits).join("").trim() + (isCut && isLast ? "…" : ""));
    rest = rest.slice(rest[fits] === " " ? fits + 1 : fits);
  }
  return lines;
}

function drawNode(node) {
  const [left, top] = [node.x - WIDTH / 2, node.y - HEIGHT / 2];
  const isLit = node === picked.node || picked.matches?.has(node);
  const alpha = picked.matches && !isLit ? 0.35 : 1;
  pen.globalAlpha = alpha;
  if (view.scale < 0.06) {
    const size = (isLit || node.start || node.ending ? 6 : 2) / view.scale;
    pen.fillStyle = colour(isLit ? "accent" : "faint");
    pen.fillRect(node.x - size / 2, node.y - size / 2, size, size);
    return;
  }
  const isPlace = node.shape === "scene" || node.ending;
  pen.fillStyle = colour(node.ending ? "ending" : node.start ? "start" : isPlace ? "card" : "paper");
  pen.strokeStyle = colour(isLit ? "accent" : node.start || node.ending ? "ink" : "go");
  pen.lineWidth = Math.max(isLit ? 3.5 : node.start ? 2.5 : 1.2, (isLit ? 2 : 0.7) / view.scale);
  pen.setLineDash(runs && !node.games ? [5, 4] : []);
  pen.beginPath();
  pen.roundRect(left, top, WIDTH, HEIGHT, node.start ? 22 : node.ending ? 0 : isPlace ? 7 : [22, 0]);
  pen.fill();
  if (node.ending) pen.rect(left + 3.5, top + 3.5, WIDTH - 7, HEIGHT - 7);
  pen.stroke();
  if (view.scale > 0.45) drawDetails(node);
  else if (view.scale > 0.12) write(heading(node), node, 0, "600 24px", "ink");
}

function drawDetails(node) {
  const named = heading(node) === node.name ? "" : node.name;
  const foot = [marks(node), share(node.games)].filter(Boolean).join(" · ");
  const lines = [
    [heading(node), "600 14px", "ink"],
    [named, "11px", "faint"],
    [foot, "600 11px", "faint"],
  ].filter(([text]) => text);
  lines.forEach(([text, font, ink], n) =>
    write(text, node, (n - (lines.length - 1) / 2) * 14.5 - 1, font, ink));
  if (runs) {
    const width = ((WIDTH - 44) * node.games) / runs;
    pen.fillStyle = colour("bar");
    pen.fillRect(node.x - WIDTH / 2 + 22, node.y + HEIGHT / 2 - 8, width, 3);
  }
}

// A long line is squeezed a little before it is cut.
function write(text, node, down, font, ink) {
  pen.font = `${font} system-ui, sans-serif`;
  pen.fillStyle = colour(ink);
  const line = ((node.fitted ??= {})[font] ??= wrap(text, WIDTH * 1.1, 1)[0] ?? "");
  pen.fillText(line, node.x, node.y + down, WIDTH - 22);
}
