// Plays the samples that the game makes. Browsers allow sound only after a gesture.

/** A sound that had to wait longer than this for the browser's leave no longer fits the picture. */
const LONGEST_WAIT_MS = 1000;

/** @type {{ context: AudioContext, limiter: AudioNode } | undefined} */
let output;

function openOutput() {
  if (!output) {
    const context = new AudioContext();
    // Overlapping sounds would otherwise clip.
    const limiter = new DynamicsCompressorNode(context, { threshold: -3, knee: 0, ratio: 20 });
    limiter.connect(context.destination);
    output = { context, limiter };
  }
  return output;
}

/** Asking before the first gesture earns a warning in the console and nothing else. */
function maySound() {
  return navigator.userActivation?.hasBeenActive ?? true;
}

async function wake() {
  try {
    if (maySound()) await openOutput().context.resume();
  } catch {
    // With no audio device the game plays on in silence.
  }
}

// On every gesture, since a phone suspends sound again after a call or a switch of apps.
for (const gesture of ["pointerdown", "pointerup", "touchend", "keydown"]) {
  addEventListener(gesture, wake, { capture: true, passive: true });
}

/** Settles when the finger that is down is lifted, which is when a touch counts as a gesture. */
function nextLift() {
  return new Promise((lifted) => addEventListener("pointerup", lifted, { once: true }));
}

/**
 * @param {Float32Array} samples Mono. A view of the game's memory, valid only during the call.
 * @param {number} sampleRate
 * @param {number} gain
 */
export function playSound(samples, sampleRate, gain) {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.getChannelData(0).set(samples);
  // A failure means no audio device, as in `wake`.
  playWhenAllowed(buffer, gain).catch(() => {});
}

/**
 * @param {AudioBuffer} buffer
 * @param {number} gain
 */
async function playWhenAllowed(buffer, gain) {
  const asked = performance.now();
  const isStale = () => performance.now() - asked > LONGEST_WAIT_MS;
  if (!maySound()) {
    await nextLift();
    if (isStale()) return;
  }
  const { context, limiter } = openOutput();
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(new GainNode(context, { gain })).connect(limiter);
  source.start();
  if (context.state === "running") return;
  // Without this, all that was played while sound was suspended would burst out together.
  setTimeout(() => context.state !== "running" && source.disconnect(), LONGEST_WAIT_MS);
  await context.resume();
}
