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

/** The median of each measurement, taken in turns so that a drift of the machine hits all alike. */
export async function inTurns(measurements, samples, warming = 0) {
  const times = measurements.map(() => []);
  for (let sample = 0; sample < warming + samples; sample++) {
    for (const [index, measure] of measurements.entries()) times[index].push(await measure());
  }
  return times.map((all) => median(all.slice(warming)));
}

/** What `work` gives for each item, with only a few under way at once. */
export async function inBatches(items, work, size = 25) {
  const results = [];
  for (let at = 0; at < items.length; at += size)
    results.push(...(await Promise.all(items.slice(at, at + size).map(work))));
  return results;
}
