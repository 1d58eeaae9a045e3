// Pasted text and chosen files, and what the server reads in each.

/** @import {Game, Preview, Schemas} from '../app/protocol.js' */
import { post, query, Refusal } from '../app/api.js';
import { refusal } from './reasons.js';

const LARGEST_MIB = 4;

/**
 * @typedef {object} Source
 * @property {Blob} bytes
 * @property {File} [file]
 * @property {unknown} [error] why it can't be sent
 */

/**
 * @typedef {object} Reading
 * @property {Source} source
 * @property {string} variant as it was sent
 * @property {Preview[]} games
 * @property {unknown} [error]
 */

/** @param {Source} source @returns {Source} */
const withinLimit = (source) =>
  source.bytes.size > LARGEST_MIB * 2 ** 20
    ? { ...source, error: refusal('file_too_large', { most: LARGEST_MIB }) }
    : source;

/** @param {string} pasted */
export const fromText = (pasted) => withinLimit({ bytes: new Blob([pasted], { type: 'text/plain;charset=utf-8' }) });

/**
 * A file goes up as its bytes, for only the server knows which encodings people use. They are read here first: a
 * request that can't read its file fails just as if the server were away.
 * @param {File} file
 * @param {string} [reason] if it can't be read
 * @returns {Promise<Source>}
 */
export async function fromFile(file, reason = 'file_unreadable') {
  const source = withinLimit({ bytes: file, file });
  if (source.error) return source;
  try {
    return { file, bytes: new Blob([await file.arrayBuffer()]) };
  } catch {
    return { file, bytes: new Blob(), error: refusal(reason) };
  }
}

/** Browsers refuse to read a file again once it has changed on disk. @param {Source} source */
export async function checkedAgain(source) {
  if (!source.file || source.error) return source;
  const again = await fromFile(source.file, 'file_changed');
  return again.error ? again : source;
}

/**
 * Whether one of the added files is this one, perhaps mended. Another folder's file may have the same name.
 * @param {Source} source
 * @param {Source[]} added
 */
export async function isTakenAgain({ file }, added) {
  const namesakes = added.filter((other) => other.file?.name === file?.name);
  if (!file || !namesakes.length) return false;
  const now = await fromFile(file);
  if (now.error) return true;
  const texts = await Promise.all(namesakes.map(({ bytes, error }) => (error ? null : bytes.text())));
  return texts.includes(await now.bytes.text());
}

/**
 * @param {Source} source
 * @param {string} variant
 * @param {boolean} isOneOfSeveral then a file that names another game than the chosen one keeps its own
 * @param {AbortSignal} signal
 * @returns {Promise<Reading>}
 */
export async function read(source, variant, isOneOfSeveral, signal) {
  if (source.error) return { source, variant, games: [], error: source.error };
  try {
    /** @type {Schemas['Previews']} */
    const { items } = await post(`/games/import${query({ dry_run: 'true', variant })}`, source.bytes, signal);
    return { source, variant, games: items };
  } catch (error) {
    const namesItsOwn = error instanceof Refusal && error.reason === 'not_the_chosen_game';
    return namesItsOwn && isOneOfSeveral ? read(source, '', false, signal) : { source, variant, games: [], error };
  }
}

/** @param {Reading} reading @returns {Promise<{items: Game[]}>} */
export const store = ({ source, variant }) => post(`/games/import${query({ many: 'true', variant })}`, source.bytes);
