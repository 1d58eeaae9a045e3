// Fills a database with one of everything that a server can store, through its public interface.

import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

// No deadline of these falls within a test, however slow.
const LONG_CLOCK = { initial_s: 10800, increment_s: 30 };
const CORRESPONDENCE = { per_move_s: 1209600 };

const OPTIONS = {
  encircle: { size: 6, pawns_per_colour: 4, escape: true },
  koningsbord: { lines: [4, 7], king_capture: 'surround' },
  tablut: { repetition: 'ignore', first_side: 'white' },
};

const RECORD = '[Variant "brandubh"]\n[White "Åsa"]\n[Black "Bjørn"]\n\n1. d2-b2 d3-f3';

/** Remembers all that it makes, so that each can be read back. */
class World {
  tokens = [];
  players = new Map();
  rooms = [];
  reviewed = [];

  constructor(server) {
    this.server = server;
  }

  async player(name, bot = false) {
    const { player, token } = await this.server.call(null, 'POST', '/players', { name, bot });
    this.players.set(player.id, token);
    this.tokens.push(token);
    return token;
  }

  async room(host, settings) {
    const room = await this.server.call(host, 'POST', '/rooms', { variant: 'encircle', ...settings });
    this.rooms.push(room.id);
    return room.id;
  }

  async game(host, guest, settings, plies = 0) {
    const id = await this.room(host, { first: 'host', ...settings });
    await this.server.call(guest, 'POST', `/rooms/${id}/join`, { nonce: `nonce ${this.rooms.length}` });
    await this.play(id, plies);
    return id;
  }

  async import(token, text) {
    this.rooms.push((await this.server.call(token, 'POST', '/games/import', text)).id);
  }

  read(id) {
    return this.server.call(null, 'GET', `/games/${id}`);
  }

  act(token, id, type, what) {
    return this.server.call(token, 'POST', `/games/${id}/actions`, { type, what });
  }

  /** Stops early if the game ends. */
  async play(id, plies) {
    let game = await this.read(id);
    for (let made = 0; made < plies && !game.outcome; made++) {
      const { variant, options, position: start } = game;
      const { move } = await this.server.call(null, 'POST', '/analysis', { variant, options, start, level: 1 });
      const mover = this.players.get(game.players[game.turn].id);
      game = await this.server.call(mover, 'POST', `/games/${id}/actions`, { type: 'move', move });
    }
  }

  async agree(id, asker, other, what) {
    await this.act(asker, id, 'offer', what);
    return this.act(other, id, 'accept', what);
  }

  async until(id, holds) {
    for (let tries = 0; tries < 300; tries++) {
      const game = await this.read(id);
      if (holds(game)) return game;
      await sleep(100);
    }
    assert.fail(`never came true: ${holds}`);
  }
}

async function everyVariant(world, ann, bob) {
  const { items } = await world.server.call(null, 'GET', '/variants');
  for (const { id: variant } of items) {
    await world.room(ann, { variant });
    await world.game(ann, bob, { variant, options: OPTIONS[variant], time_control: LONG_CLOCK, first: 'lot' }, 4);
    await world.act(ann, await world.game(bob, ann, { variant }, 4), 'resign');
  }
}

async function rooms(world, ann) {
  await world.room(ann, { visibility: 'private', first: 'guest', time_control: LONG_CLOCK });
  await world.server.call(ann, 'DELETE', `/rooms/${await world.room(ann, {})}`);
}

async function endings(world, ann, bob) {
  await world.game(ann, bob, { variant: 'brandubh' }, 1000);
  const won = await world.game(ann, bob, { options: { size: 5 }, time_control: LONG_CLOCK }, 1000);
  await world.server.call(null, 'GET', `/games/${won}/review`);
  world.reviewed.push(won);
  await world.agree(await world.game(ann, bob, { start: 'k6/r6/7/7/7/7/3K3 b' }, 2), ann, bob, 'draw');
  await world.act(bob, await world.game(ann, bob, {}, 1), 'abort');
  const flagged = await world.game(ann, bob, { time_control: { initial_s: 1 } }, 2);
  const left = await world.game(ann, bob, { time_control: LONG_CLOCK }, 2);
  await world.until(flagged, (game) => game.outcome?.reason === 'timeout');
  await sleep(1500);
  await world.act(bob, left, 'claim');
}

async function offers(world, ann, bob) {
  await world.act(ann, await world.game(ann, bob, { time_control: CORRESPONDENCE }, 3), 'offer', 'draw');
  const asked = await world.game(ann, bob, { visibility: 'private' }, 3);
  await world.act(bob, asked, 'offer', 'draw');
  await world.act(ann, asked, 'decline', 'draw');
  await world.act(bob, asked, 'offer', 'takeback');

  const [offered, repeated] = [await world.game(ann, bob, {}, 2), await world.game(ann, bob, { first: 'lot' }, 2)];
  for (const id of [offered, repeated]) await world.act(ann, id, 'resign');
  await world.act(ann, offered, 'offer', 'rematch');
  world.rooms.push((await world.agree(repeated, ann, bob, 'rematch')).rematch_id);
}

async function takebacks(world, white, black) {
  for (const time_control of [LONG_CLOCK, CORRESPONDENCE]) {
    const id = await world.game(white, black, { time_control }, 4);
    await world.agree(id, white, black, 'takeback');
    await world.play(id, 3);
    await world.agree(id, white, black, 'takeback');
    await world.play(id, 1);
  }
}

/** Takebacks that remove an increment of 6 s from a clock which by then shows only 5. */
async function spentIncrements(world, white, black) {
  const settings = { time_control: { initial_s: 4, increment_s: 6 } };
  const onMove = await world.game(white, black, settings, 4);
  await sleep(5000);
  await world.agree(onMove, white, black, 'takeback');

  const waiting = await world.game(white, black, settings, 5);
  await sleep(5000);
  await world.play(waiting, 1);
  await world.agree(waiting, black, white, 'takeback');
  await world.agree(waiting, white, black, 'takeback');
  await world.agree(waiting, white, black, 'takeback');
  await world.act(white, waiting, 'resign');
  await world.until(onMove, (game) => game.outcome);
}

async function computer(world, ann) {
  const id = await world.room(ann, { computer: 2, first: 'guest' });
  await world.until(id, (game) => game.ply === 1);
}

async function people(world, ann, bob) {
  const call = world.server.call.bind(world.server);
  await world.import(ann, `${RECORD} 1-0`);
  await world.import(ann, RECORD);
  world.tokens.push((await call(ann, 'POST', '/me/tokens')).token);
  const { token: revoked } = await call(bob, 'POST', '/me/tokens');
  await call(revoked, 'DELETE', '/me/tokens/current');
  world.tokens.push(revoked);
  await call(bob, 'PATCH', '/me', { name: 'Бо "B" 🐦' });

  const leaver = await world.player('Leaver');
  await world.import(leaver, `${RECORD} 0-1`);
  await world.room(leaver, {});
  await world.game(leaver, ann, {}, 2);
  await call(leaver, 'DELETE', '/me');
}

/** Spans three runs, so that the database has been through a kill and through a clean stop. */
export async function fill(server) {
  const world = new World(server);
  const [ann, bob] = [await world.player('Ann'), await world.player('Bob', true)];
  const throughout = await world.game(ann, bob, { time_control: LONG_CLOCK }, 2);
  const restart = async (signal) => {
    await server.stop(signal);
    await server.start();
    await world.play(throughout, 1);
  };

  for (const scene of [everyVariant, endings]) await scene(world, ann, bob);
  await restart('SIGKILL');
  for (const scene of [rooms, spentIncrements, people]) await scene(world, ann, bob);
  await restart('SIGTERM');
  for (const scene of [offers, takebacks, computer]) await scene(world, ann, bob);
  return world;
}
