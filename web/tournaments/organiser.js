// What an organiser can do: start, cancel, remove a player, and correct a pairing.

/** @import {Player} from '../app/protocol.js' */
/** @import {Feed} from './feed.js' */
/** @import {Pairing} from './model.js' */
import { request } from '../app/api.js';
import { halves } from '../app/protocol.js';
import { inlineName } from '../players/words.js';
import { button, field, form, iconButton, select } from '../ui/controls.js';
import { confirmFirst, openDialog } from '../ui/dialog.js';
import { h, useSignal } from '../vendor/preact.js';
import { text } from './text.js';

/** A refusal too may mean that the page is behind. @param {Feed} feed @param {string} method @param {string} path @param {object} [body] */
const send = (feed, method, path, body) =>
  request(method, `/tournaments/${feed.state.value.tournament.id}${path}`, { body }).finally(feed.update);

/** @param {Feed} feed */
export function startButton(feed) {
  const { players, format } = feed.state.value.tournament;
  const words = text.start;
  async function start() {
    if (await confirmFirst(words.title(players), words.help[format], words.action)) await send(feed, 'POST', '/start');
  }
  return button(players < 2 ? words.tooFew : words.action, start, { kind: 'primary', disabled: players < 2 });
}

/** @param {Feed} feed */
export function cancelButton(feed) {
  const { title, help, action } = text.cancel;
  const cancel = async () => (await confirmFirst(title, help, action)) && send(feed, 'DELETE', '');
  return button(action, cancel, { kind: 'warning' });
}

/** @param {Feed} feed @param {Player} player */
export function removeButton(feed, player) {
  const { title, label, help, action } = text.remove;
  const name = inlineName(player);
  const remove = async () =>
    (await confirmFirst(title, help(name), action)) && send(feed, 'DELETE', `/players/${player.id}`);
  return iconButton('close', label(name), remove);
}

/** @param {{feed: Feed, pairing: Pairing, names: string[], done: () => void}} props */
function Correction({ feed, pairing, names, done }) {
  const full = feed.state.value.tournament.games_per_pairing;
  const chosen = useSignal(pairing.points ?? [0, 0]);
  const [first = 0, second = 0] = chosen.value;
  /** @type {[string, string][]} */
  const choices = Array.from({ length: 2 * full + 1 }, (_, index) => [String(index / 2), halves(index / 2)]);
  /** The second player gets the rest, and may then be given less. @param {number} side @param {number} points */
  const choose = (side, points) =>
    (chosen.value = side ? [Math.min(first, full - points), points] : [points, names.length > 1 ? full - points : 0]);
  const save = () => send(feed, 'PUT', `/pairings/${pairing.id}`, { points: [first, second] }).then(done);
  return form(
    text.correct.action,
    save,
    h('p', { class: 'muted' }, pairing.points ? text.correct.help : `${text.correct.help} ${text.correct.ends}`),
    names.map((name, side) =>
      field(
        name,
        select(choices, String(chosen.value[side]), (value) => choose(side, Number(value))),
      ),
    ),
  );
}

/** @param {Feed} feed @param {Pairing} pairing @param {Player[]} players its one or two */
export function correctButton(feed, pairing, players) {
  const names = players.map(inlineName);
  function open() {
    const dialog = openDialog(
      text.correct.title,
      'correction',
      h(Correction, { feed, pairing, names, done: () => dialog.close() }),
    );
  }
  return iconButton('pencil', `${text.correct.title}: ${names.join(', ')}`, open);
}
