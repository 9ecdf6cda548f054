/** Semitones above the A of 440 Hz, and the seconds from one note to the next. */
export type Tune = [notes: number[], beat: number];

export const WIN_TUNE: Tune = [[3, 7, 10, 15, 12, 15, 19], 0.11];

let context: AudioContext | undefined;
let notesSounding = 0;

export function playTune([notes, beat]: Tune): void {
  // Browsers keep a page silent until the visitor has touched it, and warn of any attempt.
  if (!navigator.userActivation.hasBeenActive) return;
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
