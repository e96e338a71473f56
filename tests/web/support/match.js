// Plays matches from the narration alone. Rows are strings of digits, such as "1123".

import assert from "node:assert/strict";

const PIECES = ["circle", "triangle", "square", "star", "diamond", "cross", "heart", "moon"];
const ANSWER = String.raw`(\d) in the right place, (\d) in another position\.`;

export function pieceNames(digits) {
  return [...digits].map((digit) => PIECES[digit - 1]);
}

/** Waits for a try, checks its pieces, and returns its answer. */
export async function hearTry(tab, number, digits, tries = 10) {
  const line = new RegExp(`^Try ${number} of ${tries}: (.+)\\. ${ANSWER}$`);
  const [, pieces, exact, misplaced] = await tab.hear(line);
  assert.equal(pieces, pieceNames(digits).join(", "));
  return [Number(exact), Number(misplaced)];
}

function score(code, guess) {
  const count = (row, digit) => [...row].filter((piece) => piece === digit).length;
  const exact = [...code].filter((digit, at) => digit === guess[at]).length;
  let shared = 0;
  for (const digit of new Set(guess)) shared += Math.min(count(code, digit), count(guess, digit));
  return [exact, shared - exact];
}

/** Wins a match on Easy or Medium, by always guessing the first code that fits every answer. */
export async function crack(tab, player) {
  let codes = [""];
  for (let slot = 0; slot < 4; slot += 1) {
    codes = codes.flatMap((start) => [..."123456"].map((digit) => start + digit));
  }
  for (let number = 1, guess = "1234"; number <= 10; number += 1, [guess] = codes) {
    await player.guess(guess);
    const answer = await hearTry(tab, number, guess);
    if (answer[0] === 4) return tab.hear(new RegExp(`^Cracked in ${number} tr(y|ies)!$`));
    codes = codes.filter((code) => String(score(code, guess)) === String(answer));
    assert.notEqual(codes.length, 0, "the answers contradict each other");
  }
  assert.fail("ten tries were not enough");
}

/** The address of a match that `startMatch` begins and `assertResumed` finishes. */
export const KNOWN_MATCH = "?level=medium&seed=42";

/** Plays one try and half of the winning row. */
export async function startMatch(tab, player) {
  await player.guess("1122");
  await hearTry(tab, 1, "1122");
  await player.place("13");
  await tab.hear(/square/i);
}

/** Only the same code, with the same row and half-built row, is cracked by the other half. */
export async function assertResumed(tab, player) {
  await hearTry(tab, 1, "1122");
  await finishMatch(tab, player);
}

export async function finishMatch(tab, player) {
  await player.guess("34");
  await hearTry(tab, 2, "1334");
  await tab.hear(/^Cracked in 2 tries!$/);
}
