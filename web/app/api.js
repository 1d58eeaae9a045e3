/** @import {Replay, Setup} from '../protocol.js' */
import { identity, setIdentity } from './identity.js';

export const API = '/api/v1';

/** The server said no, or (with the code `offline`) said nothing. */
export class Refusal extends Error {
  /** @param {string} code @param {string} detail */
  constructor(code, detail) {
    super(detail);
    this.code = code;
  }
}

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
  const response = await fetch(API + path, { method, headers, body: payload, signal }).catch((error) => {
    throw signal?.aborted ? error : new Refusal('offline', '');
  });
  if (response.ok) return response;

  // A proxy's error page is not JSON.
  const problem = await response.json().catch(() => ({}));
  if (problem.code === 'unauthorized' && token && !options.token) {
    // The token was revoked on another device. Reading needs none.
    if (token === identity()?.token) setIdentity(null);
    if (method === 'GET' || path === '/replay') return request(method, path, options);
  }
  throw new Refusal(problem.code ?? 'offline', problem.detail ?? '');
}

/**
 * @template T
 * @param {string} path
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export const get = async (path, signal) => (await request('GET', path, { signal })).json();

/**
 * @template T
 * @param {string} path
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export const post = async (path, body, signal) => (await request('POST', path, { body, signal })).json();

/** A query string without the values that are not set. @param {Record<string, string | number | null | undefined>} values */
export function query(values) {
  const pairs = Object.entries(values).flatMap(([name, value]) => (value || value === 0 ? [[name, String(value)]] : []));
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
