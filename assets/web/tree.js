// Lays an unseen element over each control and text of the game, for screen readers and voice
// control. input.js passes real pointers and keys through them to the canvas.

import { startFor } from "./gestures.js";
import { canvas } from "./page.js";
import { wakeGame } from "./wake.js";

/**
 * @typedef {object} TreeNode
 * @property {string} id
 * @property {"button" | "switch" | "field" | "heading" | "text" | "row"} role
 * @property {string} name
 * @property {string | null} detail
 * @property {boolean | null} state
 * @property {boolean} focused
 * @property {[number, number, number, number]} bounds Left, top, width and height on the canvas.
 */

const TAGS = { button: "button", switch: "button", field: "input", heading: "h2", text: "p", row: "p" };

export const tree = /** @type {HTMLElement} */ (document.getElementById("tree"));

/** @type {Map<string, HTMLElement>} */
let elements = new Map();
/** @type {string[]} */
const activated = [];
/** @type {string | undefined} */
let revealed;
/** @type {string | undefined} What was typed into a field. */
let written;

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
  const newField = [...elements].find(([key, it]) => it instanceof HTMLInputElement && !before.has(key));
  if (newField) {
    newField[1].focus({ preventScroll: true });
  } else if (hadFocus && before.has("field name") && !elements.has("field name")) {
    canvas.focus();
  } else if (hadFocus && !tree.contains(document.activeElement)) {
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
      startFor(id);
      activated.push(id);
      wakeGame();
    };
    element.onfocus = () => {
      revealed = id;
      wakeGame();
    };
  }
  if (element instanceof HTMLInputElement) makeField(element);
  return element;
}

/**
 * A real input, so that a phone shows its own keyboard. The canvas draws the text and the caret.
 * @param {HTMLInputElement} input
 */
function makeField(input) {
  Object.assign(input, { autocomplete: "nickname", autocapitalize: "words", enterKeyHint: "done", spellcheck: false });
  input.oninput = () => {
    written = input.value;
    wakeGame();
  };
  input.onclick = () => input.setSelectionRange(input.value.length, input.value.length);
}

/**
 * @param {HTMLInputElement} input
 * @param {TreeNode} node
 */
function updateField(input, { name, detail }) {
  input.setAttribute("aria-label", name);
  // The game may be a key behind, and what it has not seen yet must stay.
  if (written === undefined && input.value !== detail) input.value = detail ?? "";
}

/**
 * @param {HTMLElement} element
 * @param {TreeNode} node
 */
function update(element, node) {
  const { role, name, detail, state, bounds } = node;
  const [left, top, width, height] = bounds.map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height });
  if (element instanceof HTMLInputElement) return updateField(element, node);
  if (element.textContent !== name) element.textContent = name;
  const stateName = role === "switch" ? "aria-checked" : "aria-pressed";
  for (const [attribute, value] of Object.entries({ "aria-description": detail, [stateName]: state })) {
    if (value === null) element.removeAttribute(attribute);
    else if (element.getAttribute(attribute) !== String(value)) element.setAttribute(attribute, String(value));
  }
}

export function takeWritten() {
  const text = written;
  written = undefined;
  return text;
}

export function takeActivated() {
  return activated.shift();
}

export function takeRevealed() {
  const id = revealed;
  revealed = undefined;
  return id;
}
