import { preferences } from '../state/preferences.js';
import { Store } from '../state/store.js';

/** The clock's tunes are heard across a room, so they are slower and louder than the one for a player's turn. */
const TUNES = {
  turn: { notesHz: [659, 988], gapSeconds: 0.11, gain: 0.16 },
  level: { notesHz: [523, 659, 784, 1047], gapSeconds: 0.25, gain: 0.5 },
  break: { notesHz: [784, 659, 523], gapSeconds: 0.35, gain: 0.5 },
  lastMinute: { notesHz: [880, 880], gapSeconds: 0.25, gain: 0.35 },
};

/** Whether the browser lets this page make a sound. */
export const isAudible = new Store(false);

let audio: AudioContext | undefined;

/** Browsers play no sound before the user touches the page, so audio is started at the first touch. */
export function prepareChime(): void {
  const prepare = (): void => {
    if (!preferences.get().sound) return;
    const context = (audio ??= new AudioContext());
    context.onstatechange = () => isAudible.set(context.state === 'running');
    if (context.state !== 'running') void context.resume();
    else isAudible.set(true);
  };
  addEventListener('click', prepare);
  addEventListener('keydown', prepare);
}

export function chime(tune: keyof typeof TUNES = 'turn'): void {
  const { notesHz, gapSeconds, gain } = TUNES[tune];
  if (!preferences.get().sound || audio?.state !== 'running') return;
  for (const [index, frequency] of notesHz.entries()) {
    const start = audio.currentTime + index * gapSeconds;
    const end = start + 3.6 * gapSeconds;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, end);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(end);
  }
}
