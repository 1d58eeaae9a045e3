import { query, request } from '../app/api.js';
import { h, useLayoutEffect, useSignal } from '../vendor/preact.js';

const RETRY_MS = 3000;

/** @param {string} path @param {AbortSignal} signal */
async function loadShape(path, signal) {
  const response = await request('GET', path + query({ origin: location.origin }), { signal });
  const image = new DOMParser().parseFromString(await response.text(), 'image/svg+xml');
  return {
    viewBox: image.documentElement.getAttribute('viewBox') ?? '',
    d: image.querySelector('path:last-of-type')?.getAttribute('d') ?? '',
  };
}

/**
 * One of the API's QR codes. An `img` would send no token, which a closed server demands.
 * @param {{path: string, label: string, size?: number}} props
 */
export function QrCode({ path, label, size = 132 }) {
  const shape = useSignal({ viewBox: '0 0 1 1', d: '' });
  useLayoutEffect(() => {
    const gone = new AbortController();
    const load = () =>
      loadShape(path, gone.signal).then(
        (loaded) => void (shape.value = loaded),
        () => void (gone.signal.aborted || setTimeout(load, RETRY_MS)),
      );
    load();
    return () => gone.abort();
  }, [path, shape]);
  const { viewBox, d } = shape.value;
  return h(
    'svg',
    { class: 'qr-code', role: 'img', 'aria-label': label, width: size, height: size, viewBox },
    h('rect', { width: '100%', height: '100%', fill: '#fff' }),
    d && h('path', { d, fill: '#000', 'shape-rendering': 'crispEdges' }),
  );
}
