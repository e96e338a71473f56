import assert from "node:assert/strict";
import { Finger } from "./support/devices.js";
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
  await new Finger(tab).press("circle");
  await tab.until("a sound", () => tab.run(() => globalThis.loudest > 0.01));
});

browserTest("without Web Audio the game plays on", { touch: true }, async ({ tab }) => {
  await tab.page.addInitScript(() => delete globalThis.AudioContext);
  await tab.open(KNOWN_MATCH);
  await new Finger(tab).guess("1234");
  await hearTry(tab, 1, "1234");
});
