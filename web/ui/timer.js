import { useLayoutEffect, useMemo, useState } from '../vendor/preact.js';

/** Longer than a double click, and shorter than it takes to read a button and decide. */
const SETTLE_MS = 600;

/**
 * For a component that reads the time: draws it again after a delay, and when a tab that slept comes back.
 * @param {number | null} ms null while nothing in it is counting
 */
export function useRedrawAfter(ms) {
  const [, setCount] = useState(0);
  useLayoutEffect(() => {
    if (ms === null) return;
    const redraw = () => setCount((count) => count + 1);
    const timer = setTimeout(redraw, ms);
    document.addEventListener('visibilitychange', redraw);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', redraw);
    };
  });
}

/** Whether a value has been the same for that long. @param {unknown} value @param {number} ms */
export function useLasted(value, ms) {
  const since = useMemo(() => performance.now(), [value]);
  const left = since + ms - performance.now();
  useRedrawAfter(left > 0 ? left + 1 : null);
  return left <= 0;
}

/**
 * A class for buttons that have just come or moved. They take no click yet, for it was meant for what was there before.
 * @param {string} meaning changes whenever the buttons do
 */
export const useSettling = (meaning) => !useLasted(meaning, SETTLE_MS) && 'settling';
