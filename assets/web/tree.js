// Lays an unseen element over each control and text of the game, for screen readers and voice
// control. input.js passes real pointers and keys through them to the canvas.

import { canvas } from "./page.js";
import { wakeGame } from "./wake.js";

/**
 * @typedef {object} TreeNode
 * @property {string} id
 * @property {"button" | "switch" | "heading" | "text" | "row"} role
 * @property {string} name
 * @property {string | null} detail
 * @property {boolean | null} state
 * @property {boolean} focused
 * @property {[number, number, number, number]} bounds Left, top, width and height on the canvas.
 */

const TAGS = { button: "button", switch: "button", heading: "h2", text: "p", row: "p" };

export const tree = /** @type {HTMLElement} */ (document.getElementById("tree"));

/** @type {Map<string, HTMLElement>} */
let elements = new Map();
/** @type {string[]} */
const activated = [];
/** @type {string | undefined} */
let revealed;

/**
 * An element stays for as long as its id is on screen, so that a reader keeps its place.
 * @param {string} json
 */
export function showTree(json) {
  /** @type {TreeNode[]} */
  const nodes = JSON.parse(json);
  const hadFocus = tree.contains(document.activeElement);
  const before = elements;
  elements = new Map(nodes.map((node) => [keyOf(node), before.get(keyOf(node)) ?? create(node)]));
  for (const [key, element] of before) if (!elements.has(key)) element.remove();
  nodes.forEach((node, place) => {
    const element = /** @type {HTMLElement} */ (elements.get(keyOf(node)));
    update(element, node);
    if (tree.children[place] !== element) tree.insertBefore(element, tree.children[place] ?? null);
  });
  if (hadFocus && !tree.contains(document.activeElement)) {
    const next = nodes.find((node) => node.focused) ?? nodes[0];
    ((next && elements.get(keyOf(next))) ?? canvas).focus({ preventScroll: true });
  }
}

/**
 * One id can be a button on one screen and a switch on the next.
 * @param {TreeNode} node
 */
function keyOf({ role, id }) {
  return `${role} ${id}`;
}

/** @param {TreeNode} node */
function create({ id, role }) {
  const element = document.createElement(id === "heading-1" ? "h1" : TAGS[role]);
  element.dataset.id = id;
  // Tab stays with the game, which draws its own focus.
  element.tabIndex = -1;
  if (element instanceof HTMLButtonElement) {
    element.type = "button";
    element.setAttribute("role", role);
    element.onclick = () => {
      activated.push(id);
      wakeGame();
    };
    element.onfocus = () => {
      revealed = id;
      wakeGame();
    };
  }
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {TreeNode} node
 */
function update(element, { role, name, detail, state, bounds }) {
  if (element.textContent !== name) element.textContent = name;
  const stateName = role === "switch" ? "aria-checked" : "aria-pressed";
  for (const [attribute, value] of Object.entries({ "aria-description": detail, [stateName]: state })) {
    if (value === null) element.removeAttribute(attribute);
    else if (element.getAttribute(attribute) !== String(value)) element.setAttribute(attribute, String(value));
  }
  const [left, top, width, height] = bounds.map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height });
}

export function takeActivated() {
  return activated.shift();
}

export function takeRevealed() {
  const id = revealed;
  revealed = undefined;
  return id;
}
