// The story's data, joined up, and what the reader has picked out of it.
"use strict";

const story = JSON.parse(document.getElementById("data").textContent);
const { nodes, edges, runs } = story;
const picked = { node: null, matches: null };

nodes.forEach((node, number) => {
  [node.x, node.y] = story.layout.nodes[number];
  node.waysIn = [];
  node.waysOn = [];
});
edges.forEach((edge, number) => {
  edge.from = nodes[edge.source];
  edge.to = nodes[edge.target];
  edge.route = story.layout.routes[number];
  [edge.x, edge.y] = story.layout.labels[number];
  edge.box = boxAround(edge.route);
  edge.ways.sort((a, b) => b.games - a.games);
  edge.from.waysOn.push(edge);
  edge.to.waysIn.push(edge);
});
const start = nodes.find((node) => node.start);

function boxAround(points) {
  const box = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
  for (const [x, y] of points) {
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x);
    box.top = Math.min(box.top, y);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}

// Rounding never makes "some" look like "none" or "all".
function share(games) {
  if (!runs) return "";
  const percent = (100 * games) / runs;
  if (percent > 0 && percent < 1) return "<1%";
  return percent > 99 && percent < 100 ? ">99%" : `${Math.round(percent)}%`;
}

function wayWords(kind, label) {
  return [kind !== "go" && kind, label].filter(Boolean).join(": ");
}

function marks(node) {
  const all = [
    node.start && "▶ START",
    node.ending && "■ ENDING",
    node.shape === "deck" && "DECK",
    node.returns && "RETURNS",
  ];
  return all.filter(Boolean).join(" ");
}

function heading(node) {
  return node.ending || node.title || node.name;
}

function wordsOf(node) {
  return [node.name, node.title, node.ending, ...node.text.flat(2)].filter(Boolean).join(" · ");
}

// Matches in a name or a title come before those in the text.
function search(query) {
  const has = (text) => text.toLowerCase().includes(query);
  const named = nodes.filter((node) => [node.name, node.title, node.ending].some(has));
  return new Set([...named, ...nodes.filter((node) => has((node.words ??= wordsOf(node))))]);
}
