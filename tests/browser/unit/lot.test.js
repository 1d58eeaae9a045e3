import { createHash } from 'node:crypto';
import { expect, test } from '@playwright/test';
import { checkLot } from '../../../web/game/lot.js';
import { sha256 } from '../../../web/game/sha256.js';

const reference = (input) => createHash('sha256').update(input).digest('hex');

test('SHA-256 gives the standard’s digests', () => {
  expect(sha256('')).toBe('e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855');
  expect(sha256('abc')).toBe('ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad');
  expect(sha256('abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq')).toBe(
    '248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1',
  );
  expect(sha256('a'.repeat(1_000_000))).toBe('cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0');
});

test('SHA-256 agrees with Node’s at every length around a block’s end', () => {
  for (let length = 0; length < 200; length++)
    expect(sha256(`é${'x'.repeat(length)}`)).toBe(reference(`é${'x'.repeat(length)}`));
});

const secret = 'ab'.repeat(32);
const commitment = reference(secret);

/** An honest draw, in a game where black moves first. */
function drawn(nonce) {
  const hostFirst = parseInt(reference(`${secret}:${nonce}`).slice(0, 2), 16) % 2 === 0;
  const [black, white] = hostFirst ? ['host', 'guest'] : ['guest', 'host'];
  const game = {
    start: '1 b',
    lot: { commitment, secret, nonce },
    players: { black: { id: black }, white: { id: white } },
  };
  return { game, seen: { commitment, host: 'host', nonce } };
}

test('an honest lot is fair for guest and host, and consistent for a spectator', () => {
  for (const nonce of 'abcdefgh') {
    const { game, seen } = drawn(nonce);
    expect([seen, { ...seen, nonce: null }, undefined].map((witness) => checkLot(game, witness))).toEqual([
      'fair',
      'fair',
      'consistent',
    ]);
  }
});

test('a changed secret, nonce or seating, or a lot that vanished, is caught', () => {
  const { game, seen } = drawn('mine');
  const cheats = [
    { ...game, lot: { ...game.lot, secret: 'other', commitment: reference('other') } },
    drawn('theirs').game,
    { ...game, players: { white: game.players.black, black: game.players.white } },
    { ...game, lot: null },
  ];
  for (const cheat of cheats) expect(checkLot(cheat, seen)).toBe('broken');
});
