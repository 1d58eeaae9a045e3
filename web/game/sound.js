import { soundWanted, wakeAudio } from '../app/audio.js';
import { iconButton } from '../ui/controls.js';
import { text } from './text.js';

/** The notes of each sound, in hertz. */
const TUNES = { turn: [587, 784], start: [523, 659, 784], end: [784, 659, 523] };

const TOO_LATE_MS = 1000;

/** @param {keyof typeof TUNES} tune */
export async function chime(tune) {
  const asked = performance.now();
  const context = await wakeAudio();
  // A sound that had to wait for a tap is old news.
  if (!context || performance.now() - asked > TOO_LATE_MS) return;
  TUNES[tune].forEach((frequency, index) => {
    const at = context.currentTime + index * 0.09;
    const tone = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(0.14, at + 0.01)
      .exponentialRampToValueAtTime(0.001, at + 0.4);
    tone.connect(volume).connect(context.destination);
    tone.start(at);
    tone.stop(at + 0.4);
  });
}

export function soundButton() {
  const on = soundWanted.get();
  function toggle() {
    soundWanted.set(!on);
    chime('turn');
  }
  return iconButton(on ? 'sound' : 'mute', text.sound, toggle, { 'aria-pressed': on });
}
