// Replays a search from the data in the page. A "place" is an index into `states`.

/**
 * @typedef {object} Frame One moment of the tree.
 * @property {"start" | "take" | "new" | "again" | "illegal"} kind
 * @property {string} say
 * @property {number} head The place at the front of the queue.
 * @property {number} seen How many states have been found.
 * @property {number} [from] The place that was taken.
 * @property {number} [to] The place that its move leads to.
 * @property {string} [move]
 * @property {string} [verdict]
 *
 * @typedef {object} Data
 * @property {string} title
 * @property {number} size The states are the numbers below this.
 * @property {number[]} states In the order found.
 * @property {number[]} widths How many of them each level has.
 * @property {number[]} route The places on the route, if there is one.
 * @property {string} trail The route in writing.
 * @property {number} lastHead The front of the queue when the search ends.
 * @property {Frame[]} frames
 * @property {boolean} isTreeWhole Whether the frames go on to the end.
 * @property {string} closing
 * @property {Record<string, string>} words
 *
 * @typedef {Omit<Frame, "kind"> & {kind: string, showsRoute?: boolean}} Moment
 *
 * @typedef {object} View
 * @property {number} last The number of its last moment.
 * @property {(at: number) => Moment} moment
 * @property {(moment: Moment) => void} draw
 */

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const data = /** @type {Data} */ (JSON.parse(byId("data").textContent ?? ""));
const { states, widths, route } = data;
const onRoute = new Set(route);

/** For each level its first place, and for each place its level. */
const levelStarts = [0];
const levels = new Uint32Array(states.length);
widths.forEach((width, level) => {
  levelStarts.push(levelStarts[level] + width);
  levels.fill(level, levelStarts[level], levelStarts[level + 1]);
});

/** @type {Moment} */
const ending = { kind: "end", say: data.closing, head: data.lastHead, seen: states.length, showsRoute: true };

/** @param {string} key @param {Record<string, number>} [values] */
function word(key, values = {}) {
  return data.words[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * Adds an SVG element to `parent`.
 * @param {Element} parent @param {string} tag
 * @param {Record<string, string | number>} attributes @param {string | number} [text]
 */
function add(parent, tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, String(value)));
  element.textContent = String(text);
  return parent.appendChild(element);
}

/** The classes of a state. @param {number} place @param {Moment} moment */
function look(place, { kind, from, to, head, showsRoute }) {
  if (showsRoute && onRoute.has(place)) return "route";
  const stage = place === from ? "current" : place >= head ? "waiting" : "done";
  return place === to ? `${stage} ${kind}` : stage;
}

/**
 * @typedef {{parent: number, move: string, x: number, y: number}} TreeNode
 * @typedef {(nodes: TreeNode[], nodeWidth: number) => number} Layout
 * Places the nodes, and returns the height of a row.
 */

/** The room on the left for the names of the levels. */
const MARGIN = 70;

/** A level is a row. Each leaf has a column, and a parent stands over its children. @type {Layout} */
function layOutBranches(nodes, nodeWidth) {
  const [ROW, WIDEST_COLUMN, ROOMY_WIDTH] = [78, 90, 680];
  const leaves = nodes.length + 1 - new Set(nodes.map(({ parent }) => parent)).size;
  const column = Math.max(nodeWidth + 8, Math.min(WIDEST_COLUMN, ROOMY_WIDTH / leaves));
  let columnsUsed = 0;
  const layOut = (/** @type {number} */ place) => {
    const children = nodes.flatMap(({ parent }, child) => (parent === place ? [child] : []));
    children.forEach(layOut);
    const xs = children.map((child) => nodes[child].x);
    nodes[place].x = xs.length ? (xs[0] + xs[xs.length - 1]) / 2 : MARGIN + (columnsUsed++ + 0.5) * column;
    nodes[place].y = (levels[place] + 0.5) * ROW;
  };
  layOut(0);
  return ROW;
}

/** Free moves stay on their level, so each chain of them is a row. @type {Layout} */
function layOutChains(nodes, nodeWidth) {
  const ROW = 48;
  const continued = new Set();
  let rowsUsed = 0;
  nodes.forEach((node, place) => {
    const parent = nodes[node.parent];
    if (parent && levels[node.parent] === levels[place] && !continued.has(parent)) {
      continued.add(parent);
      Object.assign(node, { x: parent.x + nodeWidth + 26, y: parent.y });
    } else {
      Object.assign(node, { x: MARGIN + 1.5 * nodeWidth + 16, y: (rowsUsed++ + 0.5) * ROW });
    }
  });
  return ROW;
}

/** @returns {View} */
function treeView() {
  const [HEIGHT, LEAST_ZOOM, MOST_ZOOM] = [30, 0.8, 2];
  const lastFrame = data.frames[data.frames.length - 1];
  const nodes = states.slice(0, lastFrame.seen).map(() => ({ parent: -1, move: "", x: 0, y: 0 }));
  for (const { kind, from = 0, to = 0, move = "" } of data.frames) {
    if (kind === "new") Object.assign(nodes[to], { parent: from, move });
  }
  const nodeWidth = Math.max(34, ...nodes.map((_, place) => 14 + 10 * String(states[place]).length));
  const hasChains = nodes.some(({ parent }, place) => levels[parent] === levels[place]);
  const row = (hasChains ? layOutChains : layOutBranches)(nodes, nodeWidth);
  const width = Math.max(...nodes.map(({ x }) => x)) + nodeWidth + MARGIN / 2;
  const height = Math.max(...nodes.map(({ y }) => y)) + row / 2;
  const topOf = (/** @type {number} */ level) => (nodes[levelStarts[level]]?.y ?? height + row / 2) - row / 2;
  const [svg, box] = [byId("tree"), byId("tree-view")];
  svg.setAttribute("viewBox", `0 0 ${width} ${height}`);

  /** @param {string} classes @param {string} d @param {number} x @param {number} y @param {string} label */
  const addEdge = (classes, d, x, y, label) => {
    const edge = add(svg, "g", { class: `edge ${classes}` });
    add(edge, "path", { d });
    add(edge, "text", { x, y }, label);
  };

  /** The move that found a state. @param {TreeNode} node @param {string} classes */
  const addLink = ({ parent, move, x, y }, classes) => {
    const from = nodes[parent];
    if (!hasChains) {
      const end = y - HEIGHT / 2;
      const curve = `M${from.x},${from.y + HEIGHT / 2} C${from.x},${from.y + 42} ${x},${from.y + 30} ${x},${end}`;
      addEdge(classes, curve, x + (x < from.x ? -12 : 12), end - 9, move);
    } else if (from.y === y) {
      addEdge(classes, `M${from.x},${y} H${x}`, (from.x + x) / 2, y - 10, move);
    } else {
      // Lines between chains would cross, so one is drawn only when it matters.
      addEdge(classes, classes && `M${from.x},${from.y} L${x},${y}`, x - nodeWidth - 6, y, `${states[parent]} ${move}`);
    }
  };

  /** A refused move arcs to the state that it would reach, or ends in a cross. @param {Moment} moment */
  const addRefusal = ({ kind, from = 0, to = 0, move = "" }) => {
    const [a, b] = [nodes[from], nodes[to]];
    if (kind === "illegal") {
      addEdge(kind, `M${a.x},${a.y} h${nodeWidth}`, a.x + nodeWidth + 14, a.y, `\u2715 ${move}`);
    } else if (kind === "again" && from === to) {
      addEdge(kind, `M${a.x},${a.y} c-40,-48 40,-48 0,0`, a.x + 26, a.y - 28, move);
    } else if (kind === "again") {
      const [dx, dy] = [b.x - a.x, b.y - a.y];
      const bend = (dx < 0 ? 70 : -70) / Math.hypot(dx, dy);
      const along = (/** @type {number} */ share) => [a.x + dx / 2 + dy * bend * share, a.y + dy / 2 - dx * bend * share];
      const [x, y] = along(0.5);
      addEdge(kind, `M${a.x},${a.y} Q${along(1)} ${b.x},${b.y}`, x, y, move);
    }
  };

  /** @param {Moment} moment */
  const draw = (moment) => {
    svg.replaceChildren();
    for (let level = 0; level <= levels[moment.seen - 1]; level++) {
      const [y, end] = [topOf(level), topOf(level + 1)];
      if (level % 2) add(svg, "rect", { class: "band", y, width, height: end - y, rx: 8 });
      add(svg, "text", { class: "level", x: 8, y: y + row / 2 }, word("level", { level }));
    }
    for (let place = 1; place < moment.seen; place++) {
      const isNew = moment.kind === "new" && place === moment.to;
      addLink(nodes[place], isNew ? "new" : look(place, moment) === "route" ? "route" : "");
    }
    addRefusal(moment);
    nodes.slice(0, moment.seen).forEach(({ x, y }, place) => {
      const node = add(svg, "g", { class: `node ${look(place, moment)}` });
      add(node, "rect", { x: x - nodeWidth / 2, y: y - HEIGHT / 2, width: nodeWidth, height: HEIGHT, rx: 8 });
      add(node, "text", { x, y }, states[place]);
    });

    // A tree that would be too small to read is scrolled instead, to follow the search.
    const fit = Math.min((box.offsetWidth - 2) / width, (box.offsetHeight - 2) / height);
    const zoom = Math.min(MOST_ZOOM, Math.max(LEAST_ZOOM, fit));
    Object.assign(svg.style, { width: `${width * zoom}px`, height: `${height * zoom}px` });
    const goal = moment.showsRoute ? route[route.length - 1] : undefined;
    const { x, y } = nodes[(moment.kind === "new" ? moment.to : moment.from) ?? goal ?? 0];
    box.scrollTo(x * zoom - box.clientWidth / 2, y * zoom - box.clientHeight / 2);
  };

  const { head, seen } = lastFrame;
  const closing = data.isTreeWhole ? ending : { kind: "end", say: word("cut"), head, seen };
  return { last: data.frames.length, moment: (at) => data.frames[at] ?? closing, draw };
}

/** @returns {View} */
function mapView() {
  // From near to far. It runs from light to dark, so it reads without telling hues apart.
  const RAMP = [[255, 226, 84], [110, 205, 110], [36, 158, 160], [52, 98, 178], [112, 66, 184]];
  const MOST_STOPS = 40;
  // A search that stays in the first tenth of the space is shown close up.
  const reach = states.reduce((a, b) => Math.max(a, b)) + 1;
  const size = reach * 10 < data.size ? reach : data.size;
  const columns = [10, 20, 50, 100, 200, 500].find((count) => count * count >= size) ?? 1000;
  const rows = Math.ceil(size / columns);
  const [canvas, overlay] = [/** @type {HTMLCanvasElement} */ (byId("dots")), byId("overlay")];
  Object.assign(canvas, { width: columns, height: rows });
  byId("map").style.setProperty("--shape", String(Math.max(1.7, columns / rows / 1.5)));
  byId("nearest").textContent = word("level", { level: 0 });
  byId("farthest").textContent = String(widths.length - 1);

  // Most states are often on a few levels, so those get more of the ramp.
  const deepest = widths.length - 1;
  const colours = widths.map((_, level) => {
    const share = deepest && (level / deepest + 2 * (levelStarts[level] / levelStarts[deepest])) / 3;
    const along = share * (RAMP.length - 1);
    const below = Math.min(Math.floor(along), RAMP.length - 2);
    return RAMP[below].map((part, index) => part + (RAMP[below + 1][index] - part) * (along - below));
  });

  const samples = Array.from({ length: 21 }, (_, at) => `rgb(${colours[Math.round((at / 20) * deepest)]})`);
  byId("ramp").style.background = `linear-gradient(to right, ${samples})`;

  const showHelp = () => (byId("pointed").textContent = word("mapHelp", { count: columns }));
  showHelp();
  canvas.onpointerleave = ({ pointerType }) => pointerType === "mouse" && showHelp();
  canvas.onpointermove = canvas.onpointerdown = ({ offsetX, offsetY }) => {
    const row = Math.floor((offsetY / canvas.clientHeight) * rows);
    const state = row * columns + Math.floor((offsetX / canvas.clientWidth) * columns);
    const place = states.indexOf(state);
    const fate = place < 0 ? word("unseen") : word("level", { level: levels[place] });
    if (state >= 0 && state < data.size) byId("pointed").textContent = `${state}: ${fate}`;
  };

  const position = (/** @type {number} */ place) => [
    (((states[place] % columns) + 0.5) / columns) * canvas.clientWidth,
    ((Math.floor(states[place] / columns) + 0.5) / rows) * canvas.clientHeight,
  ];

  // A walk through neighbouring states is drawn by its two ends.
  const stride = (/** @type {number} */ at) => states[route[at + 1]] - states[route[at]];
  const isOnAWalk = (/** @type {number} */ at) => Math.abs(stride(at)) === 1 && stride(at) === stride(at - 1);
  const stops = route.filter((_, at) => !isOnAWalk(at));

  /** Marks `places`, and numbers those that leave room: the two ends first. @param {number[]} places */
  const addStops = (places) => {
    /** @type {number[][]} */
    const taken = [];
    const ordered = [...places.slice(-1), ...places.slice(0, -1)].slice(0, MOST_STOPS);
    ordered.map(position).forEach(([cx, cy]) => add(overlay, "circle", { cx, cy, r: 5.5 }));
    for (const place of ordered) {
      const [x, y] = position(place);
      if (taken.some(([a, b]) => Math.abs(a - x) < 70 && Math.abs(b - y) < 22)) continue;
      taken.push([x, y]);
      const isLeft = x < canvas.clientWidth - 80;
      const label = { class: "stop", x: x + (isLeft ? 9 : -9), y: y - 11, "text-anchor": isLeft ? "start" : "end" };
      add(overlay, "text", label, states[place]);
    }
  };

  /** @param {Moment} moment */
  const draw = ({ seen, showsRoute }) => {
    const image = new ImageData(columns, rows);
    for (let place = 0; place < seen; place++) {
      image.data.set(colours[levels[place]], 4 * states[place]);
      image.data[4 * states[place] + 3] = 255;
    }
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    overlay.replaceChildren();
    for (let row = 0; row < rows; row += Math.max(1, Math.floor(rows / 5))) {
      add(overlay, "text", { class: "axis", x: -10, y: ((row + 0.5) / rows) * canvas.clientHeight }, row * columns);
    }
    if (showsRoute && route.length) {
      const points = stops.map(position).join(" ");
      add(overlay, "polyline", { class: "halo", points });
      add(overlay, "polyline", { points });
    }
    addStops(showsRoute && route.length ? stops : [0]);
  };

  /** A level has just been found, and is the queue. @param {number} level @returns {Moment} */
  const moment = (level) => {
    if (level >= widths.length) return ending;
    const head = level === widths.length - 1 ? Math.min(data.lastHead, levelStarts[level]) : levelStarts[level];
    const say = word("levelFound", { level, count: widths[level] });
    return { kind: "level", say, head, seen: levelStarts[level + 1] };
  };
  return { last: widths.length, moment, draw };
}

/** Lists the places from `first` on. @param {string} id @param {number} first @param {Moment} moment */
function fillList(id, first, moment) {
  const count = moment.seen - first;
  const most = view === views.tree ? count : 16;
  const places = Array.from({ length: Math.min(count, most) }, (_, offset) => first + offset);
  // The states that have been seen are in the order of a visited array.
  if (id === "seen") places.sort((a, b) => states[a] - states[b]);
  const item = (/** @type {string} */ className, /** @type {string} */ textContent) =>
    Object.assign(document.createElement("li"), { className, textContent });
  const items = places.map((place) => item(look(place, moment), String(states[place])));
  if (count > most) items.push(item("", word("more", { count: count - most })));
  byId(id).replaceChildren(...items);
  byId(`${id}-count`).textContent = `(${count})`;
}

const views = { tree: treeView(), map: mapView() };
const slider = /** @type {HTMLInputElement} */ (byId("position"));
let view = views.tree;
let now = 0;
let timer = 0;

/** @param {number} at */
function show(at) {
  now = Math.max(0, Math.min(at, view.last));
  const moment = view.moment(now);
  Object.assign(slider, { max: view.last, value: now });
  byId("say").textContent = moment.say;
  Object.assign(byId("verdict"), { textContent: moment.verdict ?? "", className: moment.kind });
  byId("route-box").hidden = !(moment.showsRoute && route.length);
  fillList("queue", moment.head, moment);
  fillList("seen", 0, moment);
  view.draw(moment);
}

/** Stops playing, and shows a moment. @param {number} at */
function go(at) {
  clearInterval(timer);
  timer = 0;
  byId("play").textContent = word("play");
  show(at);
}

function playOrPause() {
  const [PAUSE, MOST_TICKS, QUICK_PAUSE] = [900, 40, 250];
  if (timer) return go(now);
  // A map with very many levels is played several at a time.
  const stride = view === views.map ? Math.ceil(view.last / MOST_TICKS) : 1;
  const tick = () => (now + stride < view.last ? show(now + stride) : go(view.last));
  timer = window.setInterval(tick, stride > 1 ? QUICK_PAUSE : PAUSE);
  byId("play").textContent = word("pause");
  if (now === view.last) show(0);
  else tick();
}

/** The tree opens at its start, and the map with its route. @param {"tree" | "map"} chosen */
function openView(chosen) {
  view = views[chosen];
  for (const name of Object.keys(views)) {
    byId(`${name}-view`).hidden = byId(`${name}-key`).hidden = name !== chosen;
    byId(`show-${name}`).setAttribute("aria-pressed", String(name === chosen));
  }
  go(chosen === "map" ? view.last : 0);
}

/** @type {Record<string, () => void>} */
const buttons = {
  first: () => go(0),
  back: () => go(now - 1),
  play: playOrPause,
  next: () => go(now + 1),
  last: () => go(view.last),
  "show-tree": () => openView("tree"),
  "show-map": () => openView("map"),
};
/** A presenter's remote sends Page Up and Page Down. @type {Record<string, string>} */
const KEYS = { Home: "first", ArrowLeft: "back", PageUp: "back", " ": "play", ArrowRight: "next", PageDown: "next", End: "last" };

Object.entries(buttons).forEach(([id, action]) => (byId(id).onclick = action));
slider.oninput = () => go(slider.valueAsNumber);
window.onresize = () => show(now);
document.onkeydown = (event) => {
  const isTheBrowsers = event.altKey || event.ctrlKey || event.metaKey;
  if (event.key in KEYS && !isTheBrowsers) {
    event.preventDefault();
    buttons[KEYS[event.key]]();
  }
};
// Or else Space would also press the button that has the focus. Enter still does.
document.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());

document.title = byId("title").textContent = data.title;
byId("trail").textContent = data.trail;
slider.setAttribute("aria-label", word("position"));
for (const element of document.querySelectorAll("[data-word]")) {
  element.textContent = word(element.getAttribute("data-word") ?? "");
}
openView(data.isTreeWhole ? "tree" : "map");
