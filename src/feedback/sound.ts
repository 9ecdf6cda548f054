/** Semitones above the A of 440 Hz, and the seconds from one note to the next. */
type Tune = [notes: number[], beat: number];

/** By their cues, the weightiest first. */
const TUNES: Record<string, Tune> = {
  win: [[3, 7, 10, 15, 12, 15, 19], 0.11],
  'game-over': [[-2, -6, -9, -14], 0.16],
  'level-up': [[3, 10, 15, 22], 0.07],
  'lines-cleared': [[3, 7, 10], 0.05],
  'garbage-queued': [[-14, -17], 0.05],
  'piece-locked': [[-21], 0.04],
  count: [[10], 0.04],
  home: [[3], 0.03],
  move: [[-7], 0.018],
};

let context: AudioContext | undefined;
let notesSounding = 0;
/** The cues that the running script has played. Many of one at once, as when moves repeat instantly, would clip. */
const justPlayed = new Set<string>();

/** Plays the tune of the weightiest cue. */
export function playCues(cues: string[]): void {
  const cue = Object.keys(TUNES).find((name) => cues.includes(name));
  // Browsers keep a page silent until the visitor has touched it, and warn of any attempt.
  if (!cue || !navigator.userActivation.hasBeenActive) return;
  if (justPlayed.has(cue)) return;
  justPlayed.add(cue);
  queueMicrotask(() => justPlayed.delete(cue));
  const [notes, beat] = TUNES[cue];
  const audio = (context ??= new AudioContext());
  audio.resume().catch(() => undefined);
  notes.forEach((note, index) => {
    const start = audio.currentTime + index * beat;
    const end = start + beat * 3;
    const oscillator = new OscillatorNode(audio, { type: 'triangle', frequency: 440 * 2 ** (note / 12) });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, end);
    oscillator.connect(volume).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(end);
    notesSounding++;
    // A running context keeps the audio hardware awake.
    oscillator.onended = (): void => void (--notesSounding || audio.suspend());
  });
}
