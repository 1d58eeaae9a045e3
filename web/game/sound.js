import { set } from '../app/dom.js';
import { text } from '../app/language.js';
import { stored } from '../app/storage.js';
import { iconButton } from '../parts/controls.js';
import { icon } from '../parts/icons.js';

const wanted = stored('sound', false);

/** The notes of each sound, in hertz. */
const TUNES = { turn: [587, 784], start: [523, 659, 784], end: [784, 659, 523] };

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof TUNES} tune */
export function chime(tune) {
  // A browser stays silent, and complains, until the page has been touched.
  if (!wanted.get() || navigator.userActivation?.hasBeenActive === false) return;
  const context = (audio ??= new AudioContext());
  context.resume();
  TUNES[tune].forEach((frequency, index) => {
    const at = context.currentTime + index * 0.09;
    const tone = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, at).linearRampToValueAtTime(0.14, at + 0.01).exponentialRampToValueAtTime(0.001, at + 0.4);
    tone.connect(volume).connect(context.destination);
    tone.start(at);
    tone.stop(at + 0.4);
  });
}

export function soundButton() {
  const button = iconButton('sound', text.game.sound, () => {
    wanted.set(!wanted.get());
    draw();
    chime('turn');
  });
  function draw() {
    set(button, { 'aria-pressed': String(wanted.get()) });
    button.replaceChildren(icon(wanted.get() ? 'sound' : 'mute'));
  }
  draw();
  return button;
}
