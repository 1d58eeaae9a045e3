// All tournaments, or one player's.

/** @import {Profile} from '../app/protocol.js' */
/** @import {View, Visit} from '../app/router.js' */
/** @import {Tournament} from './model.js' */
import { get, query } from '../app/api.js';
import { me } from '../app/identity.js';
import { useTitle } from '../app/notices.js';
import { importLater, navigate } from '../app/router.js';
import { addStyles } from '../app/styles.js';
import { diagram } from '../board/diagram.js';
import '../history/rows.js';
import { inlineName } from '../players/words.js';
import { PagedList } from '../profiles/paged-list.js';
import { bind, button, field, form } from '../ui/controls.js';
import { loadVariants } from '../variants/variants.js';
import { dateWords } from '../variants/words.js';
import { h, useSignal } from '../vendor/preact.js';
import { codeIn, isOrganiser, isOver } from './model.js';
import './reasons.js';
import { text } from './text.js';
import { factWords, momentWords, stageWords } from './words.js';

addStyles(import.meta.resolve('./list.css'));

/** @type {Tournament['status'][]} */
const LISTED = ['open', 'running', 'finished'];

/** @param {Tournament} tournament */
function row(tournament) {
  const { id, name, status, players, starts_at, entry } = tournament;
  const when = starts_at && (status === 'open' ? momentWords(starts_at) : dateWords(starts_at));
  const isIn = entry === 'playing' || entry === 'paused';
  const part = isIn ? text.list.entered : isOrganiser(tournament, me()) && text.list.organised;
  return h(
    'li',
    { key: id },
    h(
      'a',
      { class: 'entry', href: `/t/${id}` },
      diagram(tournament),
      h(
        'div',
        {},
        h('div', { class: 'pairing' }, h('bdi', { class: 'name' }, name)),
        h('p', { class: 'muted' }, [...factWords(tournament), text.players(players), when].filter(Boolean).join(' · ')),
        h('span', { class: isOver(tournament) ? 'badge' : 'badge good' }, stageWords(tournament)),
        part && [' ', h('span', { class: 'badge' }, part)],
      ),
    ),
  );
}

/** @param {PagedList<Tournament>} list @param {string} [title] */
const section = (list, title) =>
  list.items.length > 0 &&
  h('section', {}, title && h('h2', {}, title), h('ul', { class: 'entries' }, list.items.map(row)), list.moreButton());

function CodeForm() {
  const typed = useSignal('');
  async function open() {
    /** @type {Tournament} */
    const { id } = await get(`/tournaments/${codeIn(typed.value)}`);
    await navigate(`/t/${id}`);
  }
  const input = h('input', {
    ...bind(typed),
    required: true,
    placeholder: 'ABCD-2345',
    autocomplete: 'off',
    autocapitalize: 'characters',
    spellcheck: false,
  });
  return form(text.list.go, open, field(text.list.code, input));
}

const organise = async () => (await importLater(() => import('./new-tournament.js'))).openNewTournament();

/** @param {Visit} visit @returns {Promise<View>} */
export async function load({ search, left }) {
  const wanted = search.get('player');
  /** @type {[Profile | null, unknown]} */
  const [profile] = await Promise.all([
    wanted ? get(`/players/${encodeURIComponent(wanted)}`, left) : null,
    loadVariants(),
  ]);
  const player = profile?.player;
  const lists = await Promise.all(
    (player ? [null] : LISTED).map(async (status) => {
      /** @type {PagedList<Tournament>} */
      const list = new PagedList('/tournaments', { status, player: player?.id, limit: 12 }, { signal: left });
      return { status, list: await list.load() };
    }),
  );

  return function TournamentsPage() {
    const words = text.list;
    const title = !player ? words.title : player.id === me()?.id ? words.mine : words.of(inlineName(player));
    const [href, other] = player ? ['', words.all] : [query({ player: me()?.id }), me() && words.mine];
    useTitle(title);
    return h(
      'div',
      { class: 'page tournaments' },
      h('div', { class: 'section-head' }, h('h1', {}, title), other && h('a', { href: `/tournaments${href}` }, other)),
      !player && h('p', { class: 'lead' }, words.lead),
      h('div', { class: 'ways-in' }, h(CodeForm, {}), button(words.organise, organise, { icon: 'trophy' })),
      lists.map(({ status, list }) => section(list, status ? text.statuses[status] : undefined)),
      lists.every(({ list }) => !list.items.length) && h('p', { class: 'empty' }, words.none),
    );
  };
}
