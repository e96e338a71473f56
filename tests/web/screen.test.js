import assert from "node:assert/strict";
import { Finger, Keys } from "./support/devices.js";
import { finishMatch, hearTry, KNOWN_MATCH, pieceNames, startMatch } from "./support/match.js";
import { browserTest, PHONE, PHONE_ON_ITS_SIDE } from "./support/visit.js";

const SMALLEST_TARGET = 44;
const LOWEST_PLAYED_ROW = 24;
/** The game rounds each coordinate to a hundredth, and a comparison adds up three of them. */
const SLACK = 0.02;

function measureCanvas(tab) {
  return tab.run(() => {
    const canvas = document.getElementById("game");
    const { x, y, width, height } = canvas.getBoundingClientRect();
    return { box: { x, y, width, height }, pixels: [canvas.width, canvas.height] };
  });
}

function overlap(a, b) {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return across > SLACK && down > SLACK;
}

function assertGoodTargets(controls, screen) {
  for (const control of controls) {
    const { x, y, width, height } = control;
    const which = `${JSON.stringify(control)} at ${screen.width}×${screen.height}`;
    // Nine played rows cannot each be as tall as a button. The drums take the same notes.
    const lowest = control.id.startsWith("mark-") ? LOWEST_PLAYED_ROW : SMALLEST_TARGET;
    assert.ok(width >= SMALLEST_TARGET - SLACK && height >= lowest - SLACK, `too small: ${which}`);
    const margins = [x, y, screen.width - x - width, screen.height - y - height];
    assert.ok(Math.min(...margins) >= -SLACK, `off the screen: ${which}`);
    const covered = controls.filter((other) => other !== control && overlap(control, other));
    assert.deepEqual(covered, [], `overlaps: ${which}`);
  }
}

for (const pixelRatio of [1, 2, 3]) {
  const name = `at pixel ratio ${pixelRatio} the picture is sharp and taps land where aimed`;
  browserTest(name, { touch: true, pixelRatio }, async ({ tab }) => {
    await tab.open(KNOWN_MATCH);
    const { box, pixels } = await measureCanvas(tab);
    assert.deepEqual(box, { x: 0, y: 0, ...PHONE });
    assert.deepEqual(pixels, [PHONE.width * pixelRatio, PHONE.height * pixelRatio]);

    // Near the edges, where a small error of scale would hit the neighbour.
    const finger = new Finger(tab);
    for (const [index, digit] of [..."6116"].entries()) {
      const { x, y, width, height } = await tab.control(`piece-${digit}`);
      await finger.touch(index < 2 ? x + 3 : x + width - 3, index % 2 ? y + 3 : y + height - 3);
    }
    await finger.press("check");
    await hearTry(tab, 1, "6116");
  });
}

browserTest("on Hard at try 10 every target is large, whole and alone", {}, async ({ tab }) => {
  await tab.open("?level=hard&seed=42&count=1");
  for (let number = 1; number <= 9; number += 1) await new Keys(tab).guess("12345");
  await tab.hear(/^Try 9 of 10/);
  const expected = [...pieceNames("12345678"), "Slot 1", "Slot 5", "Erase", "Check guess"];
  const larger = [[768, 1024], [1280, 720], [3840, 2160]];
  const screens = [PHONE_ON_ITS_SIDE, PHONE, ...larger.map(([width, height]) => ({ width, height }))];
  for (const screen of screens) {
    await tab.resize(screen);
    assert.deepEqual((await measureCanvas(tab)).pixels, [screen.width, screen.height]);
    const labels = await tab.labels();
    assert.deepEqual(expected.filter((label) => !labels.includes(label)), [], "missing controls");
    assertGoodTargets(await tab.controls(), screen);
  }
});

browserTest("rotation and a notch keep the match playable", { touch: true }, async ({ tab }) => {
  await tab.open(KNOWN_MATCH);
  const finger = new Finger(tab);
  await startMatch(tab, finger);

  const insets = { top: 0, left: 47, right: 47, bottom: 21 };
  await tab.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
  await tab.resize({ width: 844, height: 390 });
  const { box } = await measureCanvas(tab);
  assert.deepEqual(box, { x: 47, y: 0, width: 750, height: 369 });
  assertGoodTargets(await tab.controls(), box);
  await finishMatch(tab, finger);
});

browserTest("gestures neither zoom, scroll nor select", { touch: true }, async ({ tab }) => {
  await tab.open(KNOWN_MATCH);
  const gesture = { x: PHONE.width / 2, y: PHONE.height / 3, gestureSourceType: "touch" };
  await tab.devtools.send("Input.synthesizePinchGesture", { ...gesture, scaleFactor: 2 });
  await tab.devtools.send("Input.synthesizeTapGesture", { ...gesture, tapCount: 2 });
  await tab.devtools.send("Input.synthesizeTapGesture", { ...gesture, duration: 900 });
  await tab.devtools.send("Input.synthesizeScrollGesture", { ...gesture, yDistance: -150 });
  const view = await tab.run(() => {
    return [visualViewport.scale, visualViewport.pageTop, String(getSelection())];
  });
  assert.deepEqual(view, [1, 0, ""]);
});

browserTest("the full-screen button goes both ways", { touch: true }, async ({ tab }) => {
  await tab.open(KNOWN_MATCH);
  const finger = new Finger(tab);
  const isFull = () => tab.run(() => Boolean(document.fullscreenElement));
  await finger.press("menu");
  await finger.press("full-screen");
  await tab.until("full screen", isFull);

  // On a phone the switch has to be dragged into view.
  await finger.press("settings");
  const [from, to] = [0.75, 0.35].map((share) => ({ x: PHONE.width / 2, y: PHONE.height * share }));
  await tab.until("the switch to come into view", async () => {
    await finger.drag(from, to);
    return (await tab.control("full-screen")).y < from.y;
  });
  await finger.press("full-screen");
  await tab.until("the end of full screen", async () => !(await isFull()));
});
