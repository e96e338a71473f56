// Plays the game's samples at the times it asks for. Browsers allow sound only after a gesture.

/** A sound that had to wait longer than this for the browser's leave no longer fits the picture. */
const LONGEST_WAIT_MS = 1000;
/** A note is set up this many seconds early. All of a win's at once would hold up a frame. */
const LEAD = 0.3;
/** How fast an interrupted sound falls, in seconds. At once would click. */
const CUT = 0.015;
/** A fade is below hearing once it has fallen to 1/e this many times. */
const DECAYS = 8;

/** @typedef {{ context: AudioContext, limiter: AudioNode }} Output */
/** @typedef {{ buffer: AudioBuffer, at: number, rate: number, gain: number }} Note */
/** @typedef {{ source: AudioBufferSourceNode, level: GainNode }} Voice */

/** @type {Output | undefined} */
let output;
/** @type {AudioBuffer[]} */
const samplesById = [];
/**
 * All notes since the last interruption pass through it.
 * @type {GainNode | undefined}
 */
let bus;
/**
 * Each loop that was started, and when it stops by the context's clock.
 * @type {((Voice & { note: Note, stopsAt: number }) | undefined)[]}
 */
const loops = [];
/** After a switch of apps, an iPhone's context may stay silent for good, even while it says that it runs. */
let wasHidden = false;

document.addEventListener("visibilitychange", () => (wasHidden ||= document.hidden));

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

/** The samples belong to no context, so they stay. */
function closeOutput() {
  output?.context.close().catch(() => {});
  output = bus = undefined;
  loops.length = 0;
}

/** Asking before the first gesture earns a warning in the console and nothing else. */
function maySound() {
  return navigator.userActivation?.hasBeenActive ?? true;
}

async function wake() {
  try {
    // Replaced only now, since a new context needs a gesture to start.
    if (wasHidden || output?.context.state === "interrupted") closeOutput();
    wasHidden = false;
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

/** @param {(output: Output) => void} play */
async function whenAllowed(play) {
  const asked = performance.now();
  try {
    if (!maySound()) {
      await nextLift();
      if (performance.now() - asked > LONGEST_WAIT_MS) return;
    }
    const { context, limiter } = openOutput();
    play({ context, limiter });
    if (context.state !== "running") await context.resume();
  } catch {
    // No audio device, as in `wake`.
  }
}

/**
 * @param {Float32Array} samples Mono. A view of the game's memory, valid only during the call.
 * @param {number} sampleRate
 */
function toBuffer(samples, sampleRate) {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.getChannelData(0).set(samples);
  return buffer;
}

/**
 * @param {Float32Array} numbers For each note: its sample's id, its time, its rate and its gain.
 * @returns {Note[]}
 */
function toNotes(numbers) {
  return Array.from({ length: numbers.length / 4 }, (_, index) => {
    const [id, at, rate, gain] = numbers.subarray(4 * index, 4 * index + 4);
    return { buffer: samplesById[id], at, rate, gain };
  });
}

/**
 * @param {Note} note
 * @param {AudioNode} target
 * @param {number} now By the context's clock.
 * @returns {Voice}
 */
function startVoice({ buffer, at, rate, gain }, target, now) {
  const source = new AudioBufferSourceNode(target.context, { buffer, playbackRate: rate });
  const level = new GainNode(target.context, { gain });
  source.connect(level).connect(target);
  source.start(now + at);
  return { source, level };
}

/**
 * @param {Note[]} notes
 * @param {boolean} interrupts
 */
function schedule(notes, interrupts) {
  void whenAllowed(({ context, limiter }) => {
    const now = context.currentTime;
    if (interrupts || !bus) {
      bus?.gain.setTargetAtTime(0, now, CUT);
      bus = new GainNode(context);
      bus.connect(limiter);
    }
    const gate = new GainNode(context);
    gate.connect(bus);
    for (const note of notes) {
      if (note.at < LEAD) startVoice(note, gate, now);
      else setTimeout(() => context.state === "closed" || startVoice(note, gate, now), (note.at - LEAD) * 1000);
    }
    if (context.state === "running") return;
    // Without this, all that was played while sound was suspended would burst out together.
    setTimeout(() => context.state !== "running" && gate.disconnect(), LONGEST_WAIT_MS);
  });
}

/**
 * @param {number} id
 * @param {Float32Array} samples
 * @param {number} sampleRate
 */
export function loadSample(id, samples, sampleRate) {
  samplesById[id] = toBuffer(samples, sampleRate);
}

/**
 * @param {Float32Array} numbers
 * @param {boolean} interrupts Whether earlier notes stop, those yet to begin included.
 */
export function playNotes(numbers, interrupts) {
  schedule(toNotes(numbers), interrupts);
}

/**
 * Brings each loop to its note's gain, and schedules its fade, which so needs no more calls.
 * @param {Float32Array} numbers As many loops each time. One with another sample or rate takes over from the last.
 * @param {number} glide The seconds in which a loop comes within 1/e of its gain.
 * @param {number} hold The seconds until it begins to fade.
 * @param {number} fade The seconds in which it then falls to 1/e.
 */
export function holdLoops(numbers, glide, hold, fade) {
  const notes = toNotes(numbers);
  void whenAllowed(({ context, limiter }) => {
    const now = context.currentTime;
    notes.forEach((note, index) => {
      const old = loops[index];
      if (old && (old.note.buffer !== note.buffer || old.note.rate !== note.rate)) {
        old.level.gain.cancelScheduledValues(now).setTargetAtTime(0, now, glide);
        loops[index] = undefined;
      }
      /** @type {Voice | undefined} */
      let voice = loops[index];
      // One that is about to stop may do so before it hears otherwise.
      if (!voice || (loops[index]?.stopsAt ?? 0) < now + glide) {
        if (note.gain === 0) return;
        voice = startVoice({ ...note, gain: 0 }, limiter, now);
        voice.source.loop = true;
      }
      const { gain } = voice.level;
      gain.cancelScheduledValues(now).setTargetAtTime(note.gain, now, glide);
      gain.setTargetAtTime(0, now + hold, fade);
      const stopsAt = now + hold + fade * DECAYS;
      voice.source.stop(stopsAt);
      loops[index] = { ...voice, note, stopsAt };
    });
  });
}
