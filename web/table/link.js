// Puts what a study shows into an address. `open-link.js` reads it.

/** @import {Study} from './study.js' */
import { query } from '../app/api.js';
import { writeLines } from './tree.js';

/** @typedef {Parameters<typeof query>[0]} Values */

/** @param {string} address with or without a query @param {Values} values */
export const withParameters = (address, values) =>
  address + query(values).replace('?', address.includes('?') ? '&' : '?');

/**
 * @param {string} address
 * @param {Study} study
 * @param {Values} more the page's own parameters, which have the last word
 */
export function linkTo(address, study, more) {
  const { lineNumber, ply, line, tree, fixedMain, flipped } = study;
  const lines = writeLines(tree, fixedMain);
  const place = { line: lineNumber || null, ply: ply < line.length ? ply : null, flip: flipped.value ? 1 : null };
  return withParameters(address, { ...place, ...more }) + (lines && `#${lines}`);
}
