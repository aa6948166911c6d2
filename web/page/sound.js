// Web Audio, which browsers allow only after a user gesture. Until then effects are dropped and the music waits.

/** @type {AudioBuffer[]} */
const sounds = [];
/** @type {AudioContext | undefined} */
let context;
/** @type {{ number: number, loudness: number, volume?: GainNode } | undefined} */
let music;

export function unlock() {
  if (navigator.userActivation?.hasBeenActive === false || typeof AudioContext !== "function") return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
  if (music) playMusic(music.number, music.loudness);
}

for (const gesture of ["pointerdown", "pointerup", "keydown"]) addEventListener(gesture, unlock, true);

// A hidden tab is silent.
document.addEventListener("visibilitychange", () =>
  (document.hidden ? context?.suspend() : context?.resume())?.catch(() => {}),
);

/**
 * @param {Float32Array} samples
 * @param {number} sampleRate
 * @returns {number} The sound's id, for `play` and `playMusic`.
 */
export function load(samples, sampleRate) {
  if (typeof AudioBuffer !== "function") return -1;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.getChannelData(0).set(samples);
  return sounds.push(buffer) - 1;
}

/**
 * @param {AudioBufferSourceOptions} options
 * @param {number} loudness
 * @returns {GainNode | undefined}
 */
function start(options, loudness) {
  if (!context) return undefined;
  const [source, volume] = [new AudioBufferSourceNode(context, options), new GainNode(context, { gain: loudness })];
  source.connect(volume).connect(context.destination);
  source.start();
  return volume;
}

/**
 * @param {number} number
 * @param {number} pitch
 * @param {number} loudness
 */
export function play(number, pitch, loudness) {
  if (context?.state === "running") start({ buffer: sounds[number], playbackRate: pitch }, loudness);
}

/**
 * Starts the music, or changes its loudness.
 * @param {number} number
 * @param {number} loudness
 */
export function playMusic(number, loudness) {
  const volume = music?.volume ?? start({ buffer: sounds[number], loop: true }, loudness);
  if (volume) volume.gain.value = loudness;
  music = { number, loudness, volume };
}
