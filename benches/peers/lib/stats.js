export function median(values) {
  const sorted = Float64Array.from(values).sort(),
    middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** The milliseconds that `work` takes. */
export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export const range = (count) => Array.from({ length: count }, (_, index) => index);

export const percentile = (values, share) => Float64Array.from(values).sort()[Math.ceil(share * values.length) - 1];
