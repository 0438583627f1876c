// Mouse, touch and keys.

const searchBox = document.getElementById("search");
const whole = boxAround([...story.layout.nodes, ...story.layout.labels]);
const pointers = new Map();
let dragged = 0;

const query = () => searchBox.value.trim().toLowerCase();

function pick(node) {
  picked.node = node;
  if (node) showNode(node);
  else if (picked.matches) showMatches(query());
  else showOverview();
  redraw();
}

function goTo(node) {
  Object.assign(view, { x: node.x, y: node.y, scale: Math.max(view.scale, 0.9) });
  pick(node);
}

function goHome() {
  Object.assign(view, { x: start.x, y: start.y + (canvas.clientHeight / 2 - 60) / 0.9, scale: 0.9 });
  redraw();
}

function scaleToFit() {
  const across = canvas.clientWidth / (whole.right - whole.left + WIDTH + 60);
  return Math.min(across, canvas.clientHeight / (whole.bottom - whole.top + HEIGHT + 60), 1.2);
}

function fit() {
  view.x = (whole.left + whole.right) / 2;
  view.y = (whole.top + whole.bottom) / 2;
  view.scale = scaleToFit();
  redraw();
}

function pointOf(event) {
  return {
    x: view.x + (event.offsetX - canvas.clientWidth / 2) / view.scale,
    y: view.y + (event.offsetY - canvas.clientHeight / 2) / view.scale,
  };
}

function nodeAt({ x, y }) {
  const reach = (size) => Math.max(size / 2, 3 / view.scale);
  return nodes.find((n) => Math.abs(n.x - x) < reach(WIDTH) && Math.abs(n.y - y) < reach(HEIGHT));
}

function zoom(factor, { x, y } = view) {
  const scale = Math.min(3, Math.max(scaleToFit() / 2, view.scale * factor));
  view.x = x + ((view.x - x) * view.scale) / scale;
  view.y = y + ((view.y - y) * view.scale) / scale;
  view.scale = scale;
  redraw();
}

function pan(across, down) {
  view.x += across / view.scale;
  view.y += down / view.scale;
  redraw();
}

canvas.addEventListener("pointerdown", (event) => {
  if (event.button) return;
  if (!pointers.size) dragged = 0;
  pointers.set(event.pointerId, event);
  canvas.setPointerCapture(event.pointerId);
});
canvas.addEventListener("pointermove", (event) => {
  const before = pointers.get(event.pointerId);
  if (!before) {
    canvas.style.cursor = nodeAt(pointOf(event)) ? "pointer" : "";
    return;
  }
  const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
  const other = [...pointers.values()].find((each) => each !== before);
  if (other) zoom(apart(event, other) / (apart(before, other) || 1));
  else pan(before.clientX - event.clientX, before.clientY - event.clientY);
  dragged += apart(event, before);
  pointers.set(event.pointerId, event);
});
canvas.addEventListener("pointerup", (event) => {
  if (pointers.delete(event.pointerId) && dragged < 5) pick(nodeAt(pointOf(event)));
});
canvas.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
canvas.addEventListener("wheel", (event) => {
  event.preventDefault();
  zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002)), pointOf(event));
}, { passive: false });

function searchAgain() {
  picked.matches = query() ? search(query()) : null;
  pick(null);
}
searchBox.addEventListener("input", searchAgain);
searchBox.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !picked.matches?.size) return;
  const found = [...picked.matches];
  goTo(found[(found.indexOf(picked.node) + 1) % found.length]);
});

const KEYS = {
  "+": () => zoom(1.4),
  "=": () => zoom(1.4),
  "-": () => zoom(1 / 1.4),
  0: fit,
  "/": () => searchBox.focus(),
  ArrowLeft: () => pan(-80, 0),
  ArrowRight: () => pan(80, 0),
  ArrowUp: () => pan(0, -80),
  ArrowDown: () => pan(0, 80),
};
addEventListener("keydown", (event) => {
  if (event.key === "Escape") {
    searchBox.value = "";
    searchAgain();
  }
  const isForUs = event.target !== searchBox && !panel.contains(event.target);
  if (isForUs && KEYS[event.key] && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    KEYS[event.key]();
  }
});

const BUTTONS = { "zoom-in": KEYS["+"], "zoom-out": KEYS["-"], fit, home: goHome };
for (const [id, act] of Object.entries(BUTTONS)) {
  document.getElementById(id).addEventListener("click", act);
}
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
  for (const name in colours) delete colours[name];
  redraw();
});
new ResizeObserver(redraw).observe(canvas);

if (runs) {
  document.getElementById("traffic").textContent =
    `Figures, bars and thickness: the share of ${runs} random games. Dashed border: never reached.`;
}
showOverview();
if (scaleToFit() > 0.6) fit();
else goHome();
