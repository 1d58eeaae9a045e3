/** @import {Replay, Setup} from './protocol.js' */
/** @import {Values} from './reasons.js' */
import { bar, identity, setIdentity } from './identity.js';

export const API = '/api/v1';
const DEADLINE_MS = 10000;
/** The deadline of a question for the computer, which may have to wait for its turn. */
export const THINKING_MS = 60000;

/** The server said no, or (with the code `offline`) said nothing. */
export class Refusal extends Error {
  /** @param {string} code @param {string} detail @param {{reason?: string, values?: Values, ply?: number}} [cause] */
  constructor(code, detail, { reason = '', values = {}, ply } = {}) {
    super(detail);
    this.code = code;
    this.reason = reason;
    this.values = values;
    /** How many moves of a list came before the one that was refused. */
    this.ply = ply;
  }
}

/** Whether the same request may well succeed in a moment. @param {unknown} error */
export const isTransient = (error) =>
  error instanceof Refusal && ['offline', 'unavailable', 'rate_limited'].includes(error.code);

/** A cut connection may leave a request hanging for minutes. With this signal it is soon `offline`. @param {AbortSignal} left */
export const withDeadline = (left, ms = DEADLINE_MS) => AbortSignal.any([left, AbortSignal.timeout(ms)]);

/** A request that fails, other than by leaving the page, met a cut connection. @param {AbortSignal} [signal] */
const cutOff = (signal) => (/** @type {unknown} */ error) => {
  throw signal?.aborted && signal.reason.name !== 'TimeoutError' ? error : new Refusal('offline', '');
};

/** @typedef {{body?: object, signal?: AbortSignal, token?: string}} Request */

/**
 * @param {string} method
 * @param {string} path
 * @param {Request} options a Blob is sent as it is, any other body as JSON
 * @returns {Promise<Response>}
 */
export async function request(method, path, options = {}) {
  const { body, signal } = options;
  const token = options.token ?? identity()?.token;
  const headers = new Headers(token ? { authorization: `Bearer ${token}` } : {});
  if (body && !(body instanceof Blob)) headers.set('content-type', 'application/json');
  const payload = body instanceof Blob ? body : JSON.stringify(body);
  const response = await fetch(API + path, { method, headers, body: payload, signal }).catch(cutOff(signal));
  if (response.ok) return response;

  // A proxy's error page is not JSON.
  const problem = await response.json().catch(() => ({}));
  if (problem.code === 'banned') bar('banned', token);
  if (!token && ['closed', 'invite_needed'].includes(problem.reason)) bar('closed');
  // With a reason, it is about a password or a link.
  if (problem.code === 'unauthorized' && !problem.reason && token && !options.token) {
    // The token was revoked on another device. Reading and solving need none.
    if (token === identity()?.token) setIdentity(null);
    if (method === 'GET' || /^\/(replay|puzzles)/.test(path)) return request(method, path, options);
  }
  throw new Refusal(problem.code ?? 'offline', problem.detail ?? '', problem);
}

/**
 * @template T
 * @param {string} path
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export const get = async (path, signal) => (await request('GET', path, { signal })).json().catch(cutOff(signal));

/**
 * @template T
 * @param {string} path
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export const post = async (path, body, signal) =>
  (await request('POST', path, { body, signal })).json().catch(cutOff(signal));

/**
 * A query string without the values that are not set.
 * @param {Record<string, string | number | null | undefined>} values
 */
export function query(values) {
  const pairs = Object.entries(values).flatMap(([name, value]) =>
    value || value === 0 ? [[name, String(value)]] : [],
  );
  return pairs.length ? `?${new URLSearchParams(pairs)}` : '';
}

/**
 * @param {Partial<Setup>} setup
 * @param {string[]} moves
 * @param {AbortSignal} [signal]
 * @returns {Promise<Replay>}
 */
export const replay = ({ variant, options, start }, moves, signal) =>
  post('/replay', { variant, options, start, moves }, signal);
