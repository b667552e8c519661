// The tree: one move at a time.
/* global byId, data, word, add */
/* exported treeView */

/**
 * @typedef {{state: number, level: number, parent: number, move: string, x: number, y: number}} TreeNode
 * @typedef {{nodes: TreeNode[], nodeWidth: number, row: number, width: number, height: number}} Scene
 * @typedef {Frame & {queue: number[], count: number, allWays: number[]}} Moment
 * A frame, with the places that wait, the number of nodes so far, and the ways to each.
 */

/** The room on the left for the names of the levels, and the height of a node. */
const [MARGIN, HEIGHT] = [70, 30];
const NAMES_WIDTH = MARGIN - 8;
const [LEAST_ZOOM, MOST_ZOOM] = [0.8, 2];

const widthOfNodes = (/** @type {number[]} */ states) => Math.max(34, ...states.map((state) => 14 + 10 * String(state).length));

/** A level is a row. Each leaf has a column, and a parent stands over its children.
 * @param {TreeNode[]} nodes @param {number} nodeWidth @param {number} row */
function layOutBranches(nodes, nodeWidth, row) {
  const [WIDEST_COLUMN, ROOMY_WIDTH] = [90, 680];
  const leaves = nodes.length + 1 - new Set(nodes.map(({ parent }) => parent)).size;
  const column = Math.max(nodeWidth + 8, Math.min(WIDEST_COLUMN, ROOMY_WIDTH / leaves));
  let columnsUsed = 0;
  const layOut = (/** @type {number} */ place) => {
    const children = nodes.flatMap(({ parent }, child) => (parent === place ? [child] : []));
    children.forEach(layOut);
    const xs = children.map((child) => nodes[child].x);
    nodes[place].x = xs.length ? (xs[0] + xs[xs.length - 1]) / 2 : MARGIN + (columnsUsed++ + 0.5) * column;
    nodes[place].y = (nodes[place].level + 0.5) * row;
  };
  layOut(0);
}

/** Free moves stay on their level, so each chain of them is a row.
 * @param {TreeNode[]} nodes @param {number} nodeWidth @param {number} row */
function layOutChains(nodes, nodeWidth, row) {
  const continued = new Set();
  let rowsUsed = 0;
  for (const node of [...nodes].sort((a, b) => a.level - b.level)) {
    const parent = nodes[node.parent];
    if (parent?.level === node.level && !continued.has(parent)) {
      continued.add(parent);
      Object.assign(node, { x: parent.x + nodeWidth + 26, y: parent.y });
    } else {
      Object.assign(node, { x: MARGIN + 1.5 * nodeWidth + 16, y: (rowsUsed++ + 0.5) * row });
    }
  }
}

/** @param {Omit<TreeNode, "x" | "y">[]} unplaced @param {number} row @returns {Scene} */
function layOut(unplaced, row) {
  const nodes = unplaced.map((node) => ({ ...node, x: 0, y: 0 }));
  const nodeWidth = widthOfNodes(nodes.map(({ state }) => state));
  (data.hasFreeMoves ? layOutChains : layOutBranches)(nodes, nodeWidth, row);
  const width = Math.max(...nodes.map(({ x }) => x)) + nodeWidth + MARGIN / 2;
  return { nodes, nodeWidth, row, width, height: Math.max(...nodes.map(({ y }) => y)) + row / 2 };
}

/** Each route by itself, in lines that are wrapped so that all of it is as large as `box` allows.
 * @param {HTMLElement} svg @param {HTMLElement} box */
function drawRoutes(svg, box) {
  const [LINK, ROW] = [34, 44];
  const nodeWidth = widthOfNodes(data.routes.flatMap(({ states }) => states));
  const count = data.routes[0].states.length;
  const sizeWith = (/** @type {number} */ columns) => [columns * (nodeWidth + LINK) + 4, Math.ceil(count / columns) * data.routes.length * ROW];
  const zoomWith = (/** @type {number} */ columns) => Math.min(MOST_ZOOM, (box.offsetWidth - 2) / sizeWith(columns)[0], (box.offsetHeight - 2) / sizeWith(columns)[1]);
  // A wrapped line is harder to read, so it has to be worth it.
  let columns = count;
  for (let fewer = count - 1; fewer > 0; fewer--) {
    if (zoomWith(count) < LEAST_ZOOM && zoomWith(fewer) > zoomWith(columns)) columns = fewer;
  }
  const [width, height] = sizeWith(columns);
  clear(svg, width, height, zoomWith(columns));
  data.routes.forEach(({ states, moves }, index) => {
    const top = (index * height) / data.routes.length;
    if (index % 2) add(svg, "rect", { class: "band", y: top, width, height: height / data.routes.length });
    states.forEach((state, at) => {
      const [x, y] = [(at % columns) * (nodeWidth + LINK) + LINK + nodeWidth / 2, top + (Math.floor(at / columns) + 0.5) * ROW];
      if (at) addEdge(svg, "route", `M${x - nodeWidth / 2},${y} h${-LINK}`, x - (nodeWidth + LINK) / 2, y - 12, moves[at - 1]);
      addNode(svg, "route", { state, x, y }, nodeWidth);
    });
  });
}

/** @param {HTMLElement} svg @param {number} width @param {number} height @param {number} zoom */
function clear(svg, width, height, zoom) {
  svg.replaceChildren();
  svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  svg.dataset.width = String(width);
  Object.assign(svg.style, { width: `${width * zoom}px`, height: `${height * zoom}px` });
}

/** @param {Element} svg @param {string} classes @param {{state: number, x: number, y: number}} node @param {number} width */
function addNode(svg, classes, { state, x, y }, width) {
  const node = add(svg, "g", { class: `node ${classes}` });
  add(node, "rect", { x: x - width / 2, y: y - HEIGHT / 2, width, height: HEIGHT, rx: 8 });
  add(node, "text", { x, y }, state);
}

/** Plays the frames through, and adds the end. @returns {Moment[]} */
function replay() {
  const say = data.isTreeWhole ? data.closing : `${data.closing} ${word("cut")}`;
  const [queue, allWays] = [[0], [1]];
  return [...data.frames, /** @type {Frame} */ ({ kind: "end", say })].map((frame) => {
    const { kind, to = 0, isFree, ways } = frame;
    if (kind === "take") queue.shift();
    if (kind === "new") queue.splice(isFree ? 0 : queue.length, 0, to);
    if (kind === "new" || kind === "more") allWays[to] = ways ?? 1;
    return { ...frame, queue: [...queue], count: allWays.length, allWays: [...allWays] };
  });
}

/** @param {Element} svg @param {string} classes @param {string} d @param {number} x @param {number} y @param {string} label */
function addEdge(svg, classes, d, x, y, label) {
  const edge = add(svg, "g", { class: `edge ${classes}` });
  add(edge, "path", { d });
  add(edge, "text", { x, y }, label);
}

/** The move that found a state. @param {Element} svg @param {Scene} scene @param {TreeNode} node @param {string} classes */
function addLink(svg, { nodes, nodeWidth }, { parent, move, x, y }, classes) {
  const from = nodes[parent];
  if (!data.hasFreeMoves) {
    const [start, end, middle] = [from.y + HEIGHT / 2, y - HEIGHT / 2, (from.y + y) / 2];
    addEdge(svg, classes, `M${from.x},${start} C${from.x},${middle} ${x},${middle - 9} ${x},${end}`, x + (x < from.x ? -12 : 12), end - 9, move);
  } else if (from.y === y) {
    addEdge(svg, classes, `M${from.x},${y} H${x}`, (from.x + x) / 2, y - 10, move);
  } else {
    // Lines between chains would cross, so one is drawn only when it matters.
    addEdge(svg, classes, classes && `M${from.x},${from.y} L${x},${y}`, x - nodeWidth - 6, y, `${from.state} ${move}`);
  }
}

/** A move that finds nothing new arcs to the state that it reaches, or ends in a cross. Its
 * label stays by the state that was taken, since the other may be far out of view.
 * @param {Element} svg @param {Scene} scene @param {Moment} moment */
function addArc(svg, { nodes, nodeWidth }, { kind, from = 0, to, move = "" }) {
  const [a, b] = [nodes[from], nodes[to ?? from]];
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const bend = (dx < 0 ? 70 : -70) / Math.hypot(dx, dy);
  const arc = a === b ? "c-40,-48 40,-48 0,0" : `q${dx / 2 + dy * bend},${dy / 2 - dx * bend} ${dx},${dy}`;
  const label = kind === "illegal" ? `\u2715 ${move}` : `${move} \u2192 ${b.state}`;
  const d = kind === "illegal" ? `l${nodeWidth / 2},${HEIGHT * 0.6}` : arc;
  addEdge(svg, `${kind} arc`, `M${a.x},${a.y} ${d}`, a.x + nodeWidth / 2, a.y + HEIGHT * (data.countsWays ? 1.25 : 0.8), label);
}

/** @returns {View} */
function treeView() {
  const [NOTE_ROOM, LABEL_ROOM] = [14, 30];
  const [svg, box, moments] = [byId("tree"), byId("tree-view"), replay()];
  const links = new Map(moments.filter(({ kind }) => kind === "new").map((frame) => [frame.to, frame]));
  const whole = layOut(
    data.nodes.map((node, place) => ({ ...node, parent: links.get(place)?.from ?? -1, move: links.get(place)?.move ?? "" })),
    data.hasFreeMoves ? 56 : 78,
  );
  const canDrawRoutes = data.routes.some(({ states, moves }) => states.length === moves.length + 1);
  const onRoute = new Set(data.routes.flatMap(({ states }) => states));
  const fit = (/** @type {Scene} */ { width, height }) => Math.min((box.offsetWidth - 2) / width, (box.offsetHeight - 2) / (height + NOTE_ROOM));

  /** The classes of a node. @param {number} place @param {Moment} moment */
  const look = (place, { kind, from, to, queue }) => {
    if (kind === "end" && onRoute.has(whole.nodes[place].state)) return "route";
    const stage = place === from ? "current" : queue.includes(place) ? "waiting" : "done";
    return place === to ? `${stage} ${kind}` : stage;
  };

  /** The names of the levels stay at the left edge, however far the tree is scrolled. What they
   * would cover in part is hidden, since half a number reads as another number. */
  const pinLevels = () => {
    const left = box.scrollLeft / (svg.getBoundingClientRect().width / Number(svg.dataset.width)) || 0;
    svg.querySelector(".levels")?.setAttribute("transform", `translate(${left})`);
    for (const item of /** @type {NodeListOf<SVGGraphicsElement>} */ (svg.querySelectorAll(".node, .edge text, .ways"))) {
      item.style.visibility = left && item.getBBox().x < left + NAMES_WIDTH ? "hidden" : "";
    }
  };
  box.onscroll = pinLevels;

  /** @param {number} at */
  const draw = (at) => {
    const moment = moments[at];
    // Where the route would be out of view, or is not the tree's own, the end shows it alone.
    const holdsRoute = data.isTreeWhole && !data.hasFreeMoves && data.routes.length === 1 && fit(whole) >= LEAST_ZOOM;
    if (moment.kind === "end" && !holdsRoute && canDrawRoutes) return drawRoutes(svg, box);
    const { nodeWidth, row, width, height } = whole;
    const nodes = whole.nodes.slice(0, moment.count);
    const looks = nodes.map((_, place) => look(place, moment));
    const zoom = Math.min(MOST_ZOOM, Math.max(LEAST_ZOOM, fit(whole)));
    clear(svg, width, height + NOTE_ROOM, zoom);

    const rows = new Map(nodes.map(({ y, level }) => [y, level]));
    rows.forEach((level, y) => level % 2 && add(svg, "rect", { class: "band", y: y - row / 2, width, height: row }));
    nodes.forEach((node, place) => {
      const isNew = moment.kind === "new" && place === moment.to;
      if (place) addLink(svg, whole, node, isNew ? "new" : looks[place] === "route" ? "route" : "");
    });
    if (["more", "again", "illegal"].includes(moment.kind)) addArc(svg, whole, moment);
    nodes.forEach((node, place) => {
      addNode(svg, looks[place], node, nodeWidth);
      if (data.countsWays) add(svg, "text", { class: "ways", x: node.x + nodeWidth / 2 - 4, y: node.y + HEIGHT / 2 + 6 }, moment.allWays[place]);
    });
    const names = add(svg, "g", { class: "levels" });
    if (width * zoom > box.clientWidth + 1) add(names, "rect", { width: NAMES_WIDTH, height: height + NOTE_ROOM });
    rows.forEach((level, y) => add(names, "text", { class: "level", x: 8, y }, word("level", { level })));

    // A tree that would be too small to read is scrolled instead. The state just found, or else
    // the one taken, stays in view, clear of the levels' names. The view leans to the other.
    const taken = nodes[moment.from ?? Math.max(0, looks.lastIndexOf("route"))];
    const found = moment.kind === "new" ? nodes[moment.to ?? 0] : taken;
    /** @param {"x" | "y"} axis @param {number} room @param {number} before @param {number} after */
    const scroll = (axis, room, before, after) => {
      const centred = ((taken[axis] + found[axis]) / 2) * zoom - room / 2;
      return Math.min(Math.max(centred, (found[axis] + after) * zoom - room), (found[axis] - before) * zoom);
    };
    box.scrollTo(scroll("x", box.clientWidth, MARGIN + nodeWidth / 2 + LABEL_ROOM, nodeWidth), scroll("y", box.clientHeight, HEIGHT, 1.5 * HEIGHT));
    pinLevels();
  };

  /** @param {number} at @returns {Panel} */
  const panel = (at) => {
    const moment = moments[at];
    if (moment.kind === "end" && !data.isTreeWhole) {
      const waits = new Set([...data.lastQueue[0], ...data.lastSeenWaiting]);
      const lastLook = (/** @type {number} */ state) => (onRoute.has(state) ? "route" : waits.has(state) ? "waiting" : "done");
      /** @param {[number[], number]} list @returns {[Chip[], number]} */
      const chips = ([states, count]) => [states.map((state) => ({ state, look: lastLook(state) })), count];
      return { caption: moment, queue: chips(data.lastQueue), seen: chips(data.lastSeen) };
    }
    const chip = (/** @type {number} */ place) => ({ state: whole.nodes[place].state, look: look(place, moment) });
    // A state that has joined the queue twice is seen once. They are in the order of a visited array.
    const seen = [...new Map(moment.allWays.map((_, place) => [whole.nodes[place].state, chip(place)])).values()];
    seen.sort((a, b) => a.state - b.state);
    return { caption: moment, queue: [moment.queue.map(chip), moment.queue.length], seen: [seen, seen.length] };
  };

  const levelAt = (/** @type {number} */ at) => {
    const { kind, from } = moments[at];
    if (kind === "end") return Infinity;
    return from === undefined ? 0 : whole.nodes[from].level + (data.hasFreeMoves ? 0 : 1);
  };
  const momentOf = (/** @type {number} */ level) => moments.filter((_, at) => levelAt(at) <= level).length - 1;
  return { last: moments.length - 1, panel, draw, levelAt, momentOf };
}
