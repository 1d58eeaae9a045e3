import { useLayoutEffect } from '../vendor/preact.js';

/** Keeps the screen from going to sleep, where the browser allows it. @param {boolean} wanted */
export function useAwake(wanted) {
  useLayoutEffect(() => {
    if (!wanted || !navigator.wakeLock) return;
    const request = () => navigator.wakeLock.request().catch(() => null);
    let lock = request();
    // A tab loses its lock when it is hidden.
    const renew = () => document.hidden || (lock = request());
    document.addEventListener('visibilitychange', renew);
    return () => {
      document.removeEventListener('visibilitychange', renew);
      lock.then((held) => held?.release());
    };
  }, [wanted]);
}
