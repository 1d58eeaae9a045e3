import { useLayoutEffect, useRef } from '../vendor/preact.js';

/**
 * A ref for an element in which buttons come and go. When the one with the focus goes, the keyboard would have to start
 * from the top of the page, so the focus moves to `fallback`. That should be text: a second press must not
 * hit another button.
 * @param {string} fallback a selector
 */
export function useKeptFocus(fallback) {
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    const area = ref.current;
    if (!area) return;
    /** @type {Element | null} */
    let focused = null;
    area.addEventListener('focusin', () => (focused = document.activeElement));
    // Some browsers also report the removal itself, just before it happens.
    area.addEventListener('focusout', () =>
      queueMicrotask(() => focused?.isConnected && focused !== document.activeElement && (focused = null)),
    );
    const observer = new MutationObserver(() => {
      if (!focused || focused.isConnected || document.activeElement !== document.body) return;
      /** @type {HTMLElement | null} */ (area.querySelector(fallback))?.focus({ preventScroll: true });
    });
    observer.observe(area, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, [fallback]);
  return ref;
}
