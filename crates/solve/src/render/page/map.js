// The map: every state as a dot, one level at a time.
/* global byId, data, levelStarts, levels, word, add */
/* exported mapView */

/** With its white ring. */
const MARK_RADIUS = 6.5;

/** For each level its colour. Most states are often on a few levels, so those get more of the ramp. */
function levelColours() {
  // From near to far. It runs from light to dark, so it reads without telling hues apart.
  const RAMP = [[255, 226, 84], [110, 205, 110], [36, 158, 160], [52, 98, 178], [112, 66, 184]];
  const deepest = data.widths.length - 1;
  return data.widths.map((_, level) => {
    const share = deepest && (level / deepest + 2 * (levelStarts[level] / levelStarts[deepest])) / 3;
    const along = share * (RAMP.length - 1);
    const below = Math.min(Math.floor(along), RAMP.length - 2);
    return RAMP[below].map((part, index) => part + (RAMP[below + 1][index] - part) * (along - below));
  });
}

/** Numbers each of the `marks` at a corner where the number covers no other and no mark, if it has one.
 * @param {Element} overlay @param {{state: number, x: number, y: number}[]} marks @param {number} width */
function addLabels(overlay, marks, width) {
  const GAP = 4;
  // The gap is added to each side below, and a mark needs none.
  const taken = marks.map(({ x, y }) => new DOMRect(x - MARK_RADIUS + GAP, y - MARK_RADIUS, 2 * (MARK_RADIUS - GAP), 2 * MARK_RADIUS));
  const clashes = (/** @type {DOMRect} */ a) =>
    a.x < 0 || a.x + a.width > width ||
    taken.some((b) => a.x < b.x + b.width + GAP && b.x < a.x + a.width + GAP && a.y < b.y + b.height && b.y < a.y + a.height);
  for (const { state, x, y } of marks) {
    for (const [dx, dy] of [[9, -11], [-9, -11], [9, 13], [-9, 13], [0, -18], [0, 19], [1, 21], [1, 36]]) {
      const attributes = { class: "stop", x: x + dx, y: y + dy, "text-anchor": dx ? (dx > 0 ? "start" : "end") : "middle" };
      const label = /** @type {SVGTextElement} */ (add(overlay, "text", attributes, state));
      if (!clashes(label.getBBox())) {
        taken.push(label.getBBox());
        break;
      }
      label.remove();
    }
  }
}

/** @returns {View} */
function mapView() {
  const [MOST_STOPS, MOST_CHIPS, MARK_REACH] = [40, 16, 12];
  const { states, widths } = data;
  const route = data.routes.flatMap((each) => each.states);
  // A search that stays in the first tenth of the space is shown close up, and so is a route
  // that would be a speck in it.
  const [reach, routeReach] = [states, route].map((all) => all.reduce((a, b) => Math.max(a, b), 0) + 1);
  const isASpeck = route.length > 1 && routeReach * 100 < reach;
  const size = isASpeck ? Math.max(100, 4 * routeReach) : reach * 10 < data.size ? reach : data.size;
  const columns = [10, 20, 50, 100, 200, 500].find((count) => count * count >= size) ?? 1000;
  const rows = Math.ceil(size / columns);
  const [canvas, overlay, colours] = [/** @type {HTMLCanvasElement} */ (byId("dots")), byId("overlay"), levelColours()];
  Object.assign(canvas, { width: columns, height: rows });
  byId("map").style.setProperty("--shape", String(Math.max(1.7, columns / rows / 1.5)));
  byId("nearest").textContent = word("level", { level: 0 });
  byId("farthest").textContent = String(widths.length - 1);
  byId("map-help").textContent = [...(size < reach ? [word("closeUp", { count: size })] : []), word("mapHelp", { count: columns })].join(" ");
  const samples = Array.from({ length: 21 }, (_, at) => `rgb(${colours[Math.round((at / 20) * (widths.length - 1))]})`);
  byId("ramp").style.background = `linear-gradient(to right, ${samples})`;

  // A walk through neighbouring states is drawn by its two ends.
  const turns = data.routes.map(({ states: along }) => {
    const stride = (/** @type {number} */ at) => along[at + 1] - along[at];
    return along.filter((_, at) => Math.abs(stride(at)) !== 1 || stride(at) !== stride(at - 1));
  });
  const stops = [...new Set(turns.flat())];
  const spot = (/** @type {number} */ state) => ({
    state,
    x: (((state % columns) + 0.5) / columns) * canvas.clientWidth,
    y: ((Math.floor(state / columns) + 0.5) / rows) * canvas.clientHeight,
  });

  let shown = 0;
  /** The state that is being read. @type {number | undefined} */
  let pointed;
  const showsRoute = () => shown === widths.length && route.length > 0;
  /** The goal and the start come first, so that they are sure of a label. Any other mark that would touch one is left out. */
  const marks = () => {
    const kept = [...new Set([...(showsRoute() ? route.slice(-1) : []), states[0]])];
    for (const state of showsRoute() ? stops.slice(0, MOST_STOPS) : []) {
      const { x, y } = spot(state);
      if (kept.map(spot).every((other) => Math.hypot(other.x - x, other.y - y) >= 2 * MARK_RADIUS)) kept.push(state);
    }
    return kept;
  };

  /** @param {number | undefined} state */
  const point = (state) => {
    pointed = state;
    overlay.querySelector(".cursor")?.remove();
    byId("pointed").textContent = "";
    if (state === undefined) return;
    const level = levels[state];
    const fate = level < 0 ? word("unseen") : level > shown ? word("notYet") : word("level", { level });
    byId("pointed").textContent = `${state}: ${fate}`;
    add(overlay, "circle", { class: "cursor", cx: spot(state).x, cy: spot(state).y, r: 10 });
  };

  canvas.onpointerleave = ({ pointerType }) => pointerType === "mouse" && point(undefined);
  canvas.onpointermove = canvas.onpointerdown = ({ offsetX, offsetY }) => {
    const away = (/** @type {number} */ state) => Math.hypot(spot(state).x - offsetX, spot(state).y - offsetY);
    const [mark] = marks().filter((state) => away(state) <= MARK_REACH).sort((a, b) => away(a) - away(b));
    const under = Math.floor((offsetY / canvas.clientHeight) * rows) * columns + Math.floor((offsetX / canvas.clientWidth) * columns);
    point(mark ?? (under >= 0 && under < size ? under : undefined));
  };
  canvas.onfocus = () => point(pointed ?? states[0]);
  canvas.onkeydown = (event) => {
    const here = pointed ?? states[0];
    const tour = showsRoute() ? stops : marks();
    /** @type {Record<string, number>} */
    const targets = { ArrowLeft: here - 1, ArrowRight: here + 1, ArrowUp: here - columns, ArrowDown: here + columns, Enter: tour[(tour.indexOf(here) + 1) % tour.length] };
    if (!(event.key in targets) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (targets[event.key] >= 0 && targets[event.key] < size) point(targets[event.key]);
  };

  const found = (/** @type {number} */ at) => states.slice(0, levelStarts[Math.min(at + 1, widths.length)]);

  /** @param {number} at */
  const draw = (at) => {
    shown = at;
    const image = new ImageData(columns, rows);
    found(at).filter((state) => state < size).forEach((state) => image.data.set([...colours[levels[state]], 255], 4 * state));
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    overlay.replaceChildren();
    for (let row = 0; row < rows; row += Math.max(1, Math.floor(rows / 5))) {
      add(overlay, "text", { class: "axis", x: -10, y: spot(row * columns).y }, row * columns);
    }
    const lines = showsRoute() ? turns.map((each) => each.map(spot).map(({ x, y }) => `${x},${y}`).join(" ")) : [];
    lines.forEach((points) => add(overlay, "polyline", { class: "halo", points }));
    lines.forEach((points, index) => add(overlay, "polyline", { class: index ? "other" : "", points }));
    // The start is a square, which shows even from behind a goal that is next to it.
    const start = spot(states[0]);
    add(overlay, "rect", { class: "start", x: start.x - MARK_RADIUS, y: start.y - MARK_RADIUS, width: 2 * MARK_RADIUS, height: 2 * MARK_RADIUS });
    marks().filter((state) => state !== states[0]).map(spot).forEach(({ x, y }) => add(overlay, "circle", { cx: x, cy: y, r: MARK_RADIUS - 1 }));
    addLabels(overlay, marks().map(spot), canvas.clientWidth);
    point(pointed);
  };

  /** @param {number} at @returns {Panel} */
  const panel = (at) => {
    const [isEnd, level] = [at === widths.length, Math.min(at, widths.length - 1)];
    const look = (/** @type {number} */ state) => (isEnd && route.includes(state) ? "route" : levels[state] === level ? "waiting" : "done");
    /** The latest to be found. @param {number[]} all @returns {[Chip[], number]} */
    const list = (all) => [all.slice(-MOST_CHIPS).sort((a, b) => a - b).map((state) => ({ state, look: look(state) })), all.length];
    const say = isEnd ? data.closing : word("levelFound", { level, count: widths[level] });
    return { caption: { kind: "level", say }, queue: list(found(at).slice(levelStarts[level])), seen: list(found(at)) };
  };

  const levelAt = (/** @type {number} */ at) => (at < widths.length ? at : Infinity);
  return { last: widths.length, panel, draw, levelAt, momentOf: (level) => Math.min(level, widths.length) };
}
