// The buttons and the keys, and what stands beside the drawing.
/* global byId, data, word, treeView, mapView */

const views = { tree: treeView(), map: mapView() };
const slider = /** @type {HTMLInputElement} */ (byId("position"));
let view = data.isTreeWhole ? views.tree : views.map;
let now = 0;
let timer = 0;
/** The moment of the other view, for as long as this one has not moved since it was opened.
 * @type {number | undefined} */
let otherNow;

/** @param {string} id @param {[Chip[], number]} list */
function fillList(id, [chips, count]) {
  const item = (/** @type {string} */ className, /** @type {string} */ textContent) =>
    Object.assign(document.createElement("li"), { className, textContent });
  const items = chips.map(({ state, look }) => item(look, String(state)));
  if (count > chips.length) items.push(item("", word("more", { count: count - chips.length })));
  const list = byId(id);
  list.replaceChildren(...items);
  // A long list is scrolled to the state that this step is about, or else to its front.
  const chip = /** @type {HTMLElement | null} */ (list.querySelector(".new, .more, .again") ?? list.querySelector(".current"));
  list.scrollTop = chip ? chip.offsetTop + (chip.offsetHeight - list.clientHeight) / 2 : 0;
  byId(`${id}-count`).textContent = `(${count})`;
}

/** @param {number} at */
function show(at) {
  const before = now;
  now = Math.max(0, Math.min(at, view.last));
  if (now !== before) otherNow = undefined;
  const { caption, queue, seen } = view.panel(now);
  Object.assign(slider, { max: view.last, value: now });
  byId("say").textContent = caption.say;
  Object.assign(byId("verdict"), { textContent: caption.verdict ?? "", className: caption.kind });
  byId("route-box").hidden = now < view.last || !data.routes.length;
  fillList("queue", queue);
  fillList("seen", seen);
  view.draw(now);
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

/** Shows the same place in the search as the other view did. @param {View} chosen */
function openView(chosen) {
  if (chosen !== view) {
    [now, otherNow] = [otherNow ?? chosen.momentOf(view.levelAt(now)), now];
    view = chosen;
  }
  for (const [name, each] of Object.entries(views)) {
    byId(`${name}-view`).hidden = byId(`${name}-key`).hidden = each !== view;
    byId(`show-${name}`).setAttribute("aria-pressed", String(each === view));
  }
  byId("queue-name").textContent = word(view === views.tree ? "queue" : "atLevel");
  byId("seen-name").textContent = word(view === views.tree ? "seen" : "seenOnMap");
  go(now);
}

/** @type {Record<string, () => void>} */
const buttons = {
  first: () => go(0),
  back: () => go(now - 1),
  play: playOrPause,
  next: () => go(now + 1),
  last: () => go(view.last),
  "show-tree": () => openView(views.tree),
  "show-map": () => openView(views.map),
};
/** A presenter's remote sends Page Up and Page Down. @type {Record<string, string>} */
const KEYS = { Home: "first", ArrowLeft: "back", PageUp: "back", " ": "play", ArrowRight: "next", PageDown: "next", End: "last" };

Object.entries(buttons).forEach(([id, action]) => (byId(id).onclick = action));
slider.oninput = () => go(slider.valueAsNumber);
window.onresize = () => show(now);
document.onkeydown = (event) => {
  const isTheBrowsers = event.altKey || event.ctrlKey || event.metaKey;
  const isTaken = event.defaultPrevented || (event.key === " " && event.target instanceof HTMLButtonElement);
  if (event.key in KEYS && !isTheBrowsers && !isTaken) {
    event.preventDefault();
    buttons[KEYS[event.key]]();
  }
};

document.title = byId("title").textContent = data.title;
byId("remark").textContent = data.remark;
byId("ways-key").hidden = !data.countsWays;
const others = data.moreRoutes === "0" ? [] : [word("more", { count: data.moreRoutes })];
byId("trail").textContent = [...data.routes.map(({ trail }) => trail), ...others].join("\n");
slider.setAttribute("aria-label", word("position"));
for (const element of document.querySelectorAll("[data-word]")) {
  element.textContent = word(element.getAttribute("data-word") ?? "");
}
// The tree opens at its start, and the map with its route.
now = view === views.map ? view.last : 0;
openView(view);
