import { stored } from './storage.js';

export const soundWanted = stored('sound', false);

/** @type {AudioContext | undefined} */
let audio;

/** A browser stays silent, and complains, until the page has been touched. */
export async function wakeAudio() {
  if (!soundWanted.get() || navigator.userActivation?.hasBeenActive === false) return null;
  audio ??= new AudioContext();
  // It is refused where there is no speaker.
  return audio.resume().then(
    () => audio,
    () => null,
  );
}

/** Safari starts sound only within a tap, and stops it again after a call or a sleep. */
export function wakeAudioOnTaps() {
  for (const gesture of ['pointerup', 'click', 'keydown']) addEventListener(gesture, wakeAudio, { capture: true });
}
