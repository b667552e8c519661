// The data in the page, and what both of its views use.
/* exported byId, data, levelStarts, levels, word, add */

/**
 * @typedef {object} Frame One event of the tree. A place is an index into `nodes`.
 * @property {"start" | "take" | "new" | "more" | "again" | "illegal" | "end"} kind
 * @property {string} say
 * @property {string | null} [verdict]
 * @property {number} [from] The place that was taken.
 * @property {number} [to] The place that its move leads to.
 * @property {string} [move]
 * @property {boolean} [isFree] Whether that joins the front of the queue.
 * @property {number | null} [ways] The shortest routes to it from now on.
 *
 * @typedef {object} Route
 * @property {number[]} states
 * @property {string[]} moves Only the first of them, if it is too long for a tree.
 * @property {string} trail The route in writing.
 *
 * @typedef {object} Data
 * @property {string} title
 * @property {string} remark
 * @property {number} size The states are the numbers below this.
 * @property {number[]} states Level by level.
 * @property {number[]} widths How many of them each level has.
 * @property {Route[]} routes A shortest one, if there is any, or the first few where they are counted.
 * @property {string} moreRoutes How many others are counted.
 * @property {{state: number, level: number}[]} nodes In the order in which they join the queue.
 * @property {Frame[]} frames
 * @property {boolean} isTreeWhole Whether the frames go on to the end.
 * @property {boolean} hasFreeMoves
 * @property {boolean} countsWays
 * @property {string} closing
 * @property {[number[], number]} lastQueue When the search ends: the first few, and how many there are.
 * @property {[number[], number]} lastSeen
 * @property {number[]} lastSeenWaiting Those of `lastSeen` that are still in the queue.
 * @property {Record<string, string>} words
 *
 * @typedef {{state: number, look: string}} Chip A state in a list, and its classes.
 *
 * @typedef {object} Panel What stands beside a drawing.
 * @property {Pick<Frame, "say" | "verdict"> & {kind: string}} caption
 * @property {[Chip[], number]} queue The first few, and how many there are.
 * @property {[Chip[], number]} seen
 *
 * @typedef {object} View
 * @property {number} last The number of its last moment, which shows the route.
 * @property {(at: number) => Panel} panel
 * @property {(at: number) => void} draw
 * @property {(at: number) => number} levelAt The level that is being found. At the end it is infinite.
 * @property {(level: number) => number} momentOf The last moment of that level.
 */

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const data = /** @type {Data} */ (JSON.parse(byId("data").textContent ?? ""));

/** For each level its first index into `states`, and for each state its level, or -1. */
const levelStarts = [0];
const levels = new Int32Array(data.size).fill(-1);
data.widths.forEach((width, level) => {
  levelStarts.push(levelStarts[level] + width);
  data.states.slice(levelStarts[level], levelStarts[level + 1]).forEach((state) => (levels[state] = level));
});

/** @param {string} key @param {Record<string, number | string>} [values] */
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
