import assert from "node:assert/strict";
import { Finger, Keys } from "./support/devices.js";
import { KNOWN_MATCH, hearTry } from "./support/match.js";
import { browserTest } from "./support/visit.js";

/** Listens in on all that reaches the speakers, and keeps its peak in `loudest`. */
function tapTheSpeakers() {
  globalThis.loudest = 0;
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      // Unlike an analyser's, its buffers are long and queue up while the page is busy drawing.
      const listener = this.context.createScriptProcessor(16384, 1, 1);
      listener.onaudioprocess = ({ inputBuffer }) => {
        globalThis.loudest = Math.max(globalThis.loudest, ...inputBuffer.getChannelData(0));
      };
      connect.call(connect.call(this, listener), target);
    }
    return connect.call(this, target);
  };
}

browserTest("the very first tap sounds", { touch: true }, async ({ tab }) => {
  await tab.page.addInitScript(tapTheSpeakers);
  await tab.open(KNOWN_MATCH);
  assert.equal(await tab.run(() => navigator.userActivation.hasBeenActive), false);
  await new Finger(tab).press("piece-1");
  await tab.until("a sound", () => tab.run(() => globalThis.loudest > 0.01));
});

browserTest("without Web Audio or vibration the game plays on", { touch: true }, async ({ tab }) => {
  await tab.page.addInitScript(() => delete globalThis.AudioContext);
  await tab.page.addInitScript(() => delete Navigator.prototype.vibrate);
  await tab.open(KNOWN_MATCH);
  await new Finger(tab).guess("1234");
  await hearTry(tab, 1, "1234");
});

function recordVibrations() {
  globalThis.vibrations = [];
  navigator.vibrate = (pattern) => globalThis.vibrations.push(pattern);
}

browserTest("a phone vibrates for a finger, and not for keys", { touch: true }, async ({ tab }) => {
  await tab.page.addInitScript(recordVibrations);
  await tab.open(KNOWN_MATCH);
  await new Keys(tab).guess("2222");
  await hearTry(tab, 1, "2222");
  assert.deepEqual(await tab.run(() => globalThis.vibrations), []);

  await new Finger(tab).guess("1234");
  const [exact] = await hearTry(tab, 2, "1234");
  const patterns = await tab.run(() => globalThis.vibrations);
  assert.equal(patterns.length, 5, "four pieces and a check");
  assert.equal(patterns[4].length, 1 + 2 * exact, "the press, then a pulse for each bolt");
});
