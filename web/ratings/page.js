// The leaderboard of one game: its people, or its bots.

/** @import {Profile, Schemas} from '../app/protocol.js' */
/** @import {View, Visit} from '../app/router.js' */
import { get, query } from '../app/api.js';
import { me } from '../app/identity.js';
import { useTitle } from '../app/notices.js';
import { addStyles } from '../app/styles.js';
import { fullName } from '../players/full-name.js';
import { profilePath } from '../players/words.js';
import { PagedList } from '../profiles/paged-list.js';
import { classes } from '../ui/controls.js';
import { text as variantText } from '../variants/text.js';
import { findVariant, loadVariants, variantName } from '../variants/variants.js';
import { h } from '../vendor/preact.js';
import { ratingWords, text } from './text.js';

addStyles(import.meta.resolve('./ratings.css'));

/** @param {string} label @param {[name: string, href: string, current: boolean][]} links */
const tabs = (label, links) =>
  h(
    'nav',
    { class: 'chips', 'aria-label': label },
    links.map(([name, href, current]) => h('a', { class: 'chip', href, 'aria-current': current && 'page' }, name)),
  );

/** @param {Schemas['Ranked']} ranked */
const row = ({ rank, player, rating }) =>
  h(
    'tr',
    { key: player.id, class: classes(player.id === me()?.id && 'mine') },
    h('td', {}, rank),
    h('th', { scope: 'row' }, fullName(player, true)),
    h('td', {}, h('b', {}, rating.rating)),
    h('td', {}, rating.games),
  );

/** @param {string} variant @param {Schemas['Ranked'][]} ranked */
function table(variant, ranked) {
  const columns = [text.rank, text.player, text.rating, text.games].map((name) => h('th', { scope: 'col' }, name));
  return h(
    'table',
    { class: 'leaderboard', 'aria-label': variantName(variant) },
    h('thead', {}, h('tr', {}, columns)),
    h('tbody', {}, ranked.map(row)),
  );
}

/** @param {Visit} visit @returns {Promise<View>} */
export async function load({ params, search, left }) {
  const variants = await loadVariants();
  const { id: variant } = await findVariant(params.variant ?? variants[0]?.id ?? '');
  const [bots, player] = [search.has('bots'), me()];
  /** @type {PagedList<Schemas['Ranked']>} */
  const board = new PagedList(`/leaderboards/${variant}`, { bot: String(bots), limit: 50 }, { signal: left });
  /** @type {[Profile | null, unknown]} */
  const [profile] = await Promise.all([player?.username ? get(`/players/${player.id}`, left) : null, board.load()]);
  const mine = profile?.ratings.find((rating) => rating.variant === variant);
  /** @param {string} id @param {boolean} ofBots */
  const address = (id, ofBots) => `/leaderboards/${id}${query({ bots: ofBots ? 1 : null })}`;

  return function LeaderboardPage() {
    useTitle(`${text.title}: ${variantName(variant)}`);
    return h(
      'div',
      { class: 'page narrow leaderboards' },
      h('h1', {}, text.title),
      tabs(
        variantText.game,
        variants.map(({ id }) => [variantName(id), address(id, bots), id === variant]),
      ),
      h(
        'div',
        { class: 'row' },
        tabs(text.board, [
          [text.people, address(variant, false), !bots],
          [text.bots, address(variant, true), bots],
        ]),
        profile && mine && h('a', { href: profilePath(profile.player) }, text.yours(ratingWords(mine))),
      ),
      board.items.length ? table(variant, board.items) : h('p', { class: 'empty' }, text.none),
      board.moreButton(),
      h('p', { class: 'muted' }, `${text.help} ${text.provisional}`),
    );
  };
}
