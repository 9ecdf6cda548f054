interface Tune {
  /** Semitones above the A of 440 Hz. */
  notes: number[];
  /** Seconds from one note to the next. */
  beat: number;
  /** Semitones by which each note sinks as it sounds. */
  fall?: number;
  volume?: number;
}

/** By their cues, the most important first. */
const TUNES = {
  win: { notes: [3, 7, 10, 15, 12, 15, 19], beat: 0.11 },
  'game-over': { notes: [-2, -6, -9, -14], beat: 0.16 },
  'level-up': { notes: [3, 10, 15, 22], beat: 0.07 },
  'lines-cleared': { notes: [3, 7, 10], beat: 0.05 },
  'garbage-queued': { notes: [-14, -17], beat: 0.05 },
  'piece-locked': { notes: [-21], beat: 0.04 },
  count: { notes: [10], beat: 0.04 },
  home: { notes: [3], beat: 0.03 },
  move: { notes: [-7], beat: 0.018 },
} satisfies Record<string, Tune>;

export type Cue = keyof typeof TUNES;

/** Tunes to play in place of their cues' usual ones. */
export type Tunes = Partial<Record<Cue, Tune>>;

const hertzOf = (note: number): number => 440 * 2 ** (note / 12);

let context: AudioContext | undefined;
let isUnlocked = false;
let notesSounding = 0;
/** The cues that the running script has played. Many of one at once, as when moves repeat instantly, would clip. */
const justPlayed = new Set<string>();

/** A running context keeps the audio hardware awake. */
function restIfSilent(): void {
  if (!notesSounding) void context!.suspend();
}

function wake(): AudioContext {
  context ??= new AudioContext();
  context.resume().then(
    () => {
      isUnlocked = true;
      restIfSilent();
    },
    () => undefined,
  );
  return context;
}

/** Plays the tune of the most important cue, if `mayPlay` agrees. Call it also for cues that have no tune, such as the start of play. */
export function playCues(cues: string[], tunes: Tunes, mayPlay: (cue: Cue) => boolean): void {
  const cue = (Object.keys(TUNES) as Cue[]).find((name) => cues.includes(name));
  // iOS plays a cue that follows no gesture only if the sound has once been woken within one.
  if (!cue && !isUnlocked && navigator.userActivation.isActive) wake();
  if (!cue || justPlayed.has(cue)) return;
  justPlayed.add(cue);
  queueMicrotask(() => justPlayed.delete(cue));
  // Browsers keep a page silent until the visitor has touched it, and warn of any attempt.
  if (!mayPlay(cue) || !navigator.userActivation.hasBeenActive) return;
  const { notes, beat, fall = 0, volume = 0.15 }: Tune = tunes[cue] ?? TUNES[cue];
  const audio = wake();
  notes.forEach((note, index) => {
    const start = audio.currentTime + index * beat;
    const end = start + beat * 3;
    const frequency = hertzOf(note);
    const oscillator = new OscillatorNode(audio, { type: 'triangle', frequency });
    oscillator.frequency
      .setValueAtTime(frequency, start)
      .exponentialRampToValueAtTime(hertzOf(note - fall), end);
    const envelope = new GainNode(audio);
    envelope.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, end);
    oscillator.connect(envelope).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(end);
    notesSounding++;
    oscillator.onended = (): void => {
      notesSounding--;
      restIfSilent();
    };
  });
}
