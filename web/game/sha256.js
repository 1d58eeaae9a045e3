// SHA-256 after FIPS 180-4. The browser's own is missing over plain http, as on a home network.

/** @type {number[]} */
const PRIMES = [];
for (let n = 2; PRIMES.length < 64; n++) if (PRIMES.every((prime) => n % prime)) PRIMES.push(n);

/** @param {number} root */
const fractionBits = (root) => ((root % 1) * 2 ** 32) | 0;
const INITIAL = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));
const ROUND = PRIMES.map((prime) => fractionBits(Math.cbrt(prime)));

/** @param {number} word @param {number} bits */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

/** @param {Uint8Array} bytes */
function pad(bytes) {
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  const view = new DataView(padded.buffer);
  view.setBigUint64(padded.length - 8, BigInt(bytes.length) * 8n);
  return view;
}

/** @param {number[]} hash @param {DataView} message @param {number} offset */
function compress(hash, message, offset) {
  const schedule = new DataView(new ArrayBuffer(256));
  /** @param {number} index */
  const w = (index) => schedule.getInt32(index * 4);
  /** @param {number} t */
  const expand = (t) => {
    const [x, y] = [w(t - 15), w(t - 2)];
    return (
      w(t - 16) + (rotate(x, 7) ^ rotate(x, 18) ^ (x >>> 3)) + w(t - 7) + (rotate(y, 17) ^ rotate(y, 19) ^ (y >>> 10))
    );
  };
  let [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0] = hash;
  ROUND.forEach((constant, t) => {
    schedule.setInt32(t * 4, t < 16 ? message.getInt32(offset + t * 4) : expand(t));
    const first = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g)) + constant + w(t);
    const second = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
  });
  return [a, b, c, d, e, f, g, h].map((word, index) => (word + (hash[index] ?? 0)) | 0);
}

/** The digest of a text's UTF-8, in hex. @param {string} input */
export function sha256(input) {
  const message = pad(new TextEncoder().encode(input));
  let hash = INITIAL;
  for (let offset = 0; offset < message.byteLength; offset += 64) hash = compress(hash, message, offset);
  return hash.map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}
