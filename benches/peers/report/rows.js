// From each round's rows to one verdict for each.
import { median } from '../lib/stats.js';

/**
 * @typedef {object} Row One figure from one round.
 * @property {string} name
 * @property {number} value
 * @property {string} [unit]
 * @property {string} [against] What `base` was measured on, straight before or after `value`.
 * @property {number} [base]
 * @property {number} [most] The target: for value / base, or with no base for the value in every round.
 * @property {boolean} [chart]
 */

export function groups(items, key) {
  return [...Map.groupBy(items, key).values()];
}

/** @param {Row[]} rows */
export function summarise(rows) {
  return groups(rows, ({ name, against }) => `${name}\n${against}`).map((rounds) => {
    const [first] = rounds,
      values = rounds.map(({ value }) => value);
    const verdict = (figure) => first.most !== undefined && { met: figure <= first.most };
    if (!values.every(Number.isFinite)) throw new Error(`no figure for "${first.name}"`);
    if (first.against === undefined) {
      // A fault in one round of three is still a fault.
      const value = first.most === undefined ? median(values) : Math.max(...values);
      return { ...first, value, ...verdict(value) };
    }
    const ratios = rounds.map(({ value, base }) => value / base),
      ratio = median(ratios);
    return {
      ...first,
      value: median(values),
      base: median(rounds.map(({ base }) => base)),
      ratio,
      ratios,
      ...verdict(ratio),
    };
  });
}

/** Three significant digits. */
export function figure(value, unit) {
  const digits = value.toLocaleString('en', { maximumSignificantDigits: 3 });
  return unit ? `${digits} ${unit}` : digits;
}
