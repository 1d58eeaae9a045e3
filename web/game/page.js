// A game, while it is played and afterwards.

/** @import {Game, Room} from '../app/protocol.js' */
/** @import {View, Visit} from '../app/router.js' */
/** @import {ChatView} from '../chat/view.js' */
/** @import {Card} from '../table/flourish.js' */
/** @import {Contest} from './contest/contest.js' */
/** @import {Input, State} from './state.js' */
import { get, Refusal, replay, withDeadline } from '../app/api.js';
import { me } from '../app/identity.js';
import { report } from '../app/notices.js';
import { other, seatOf, setupOf } from '../app/protocol.js';
import { importLater, inDoubt, keepAddress, navigate } from '../app/router.js';
import { familyOf } from '../board/position.js';
import { ReviewLoader } from '../review/loader.js';
import { resultCard } from '../table/flourish.js';
import { linkTo } from '../table/link.js';
import { Study } from '../table/study.js';
import { loadVariants } from '../variants/variants.js';
import { h, signal } from '../vendor/preact.js';
import { alertTo } from './alerts.js';
import { loadLater } from './later.js';
import { LiveGame } from './live.js';
import { resultWords } from './status.js';
import { GameView } from './view.js';

/** @param {Study} study @param {Game} game */
const loadMoves = (study, game) => study.load(game.moves, game.status === 'finished' ? 'branch' : 'locked');

/** The game's moves, as the address wants them shown. @param {Game} game @param {Visit} visit */
async function openStudy(game, { search, left }) {
  const { hash } = location;
  /** @param {string[]} moves */
  const replayed = (moves) => replay(game, moves, withDeadline(left));
  const study = new Study(setupOf(game), { replay: replayed, failed: report });
  loadMoves(study, game);
  if (search.size || hash) {
    const { openLink } = await importLater(() => import('../table/open-link.js'));
    await openLink(study, { search, hash }, replayed);
  }
  return study;
}

/** Only a player whose game has just begun needs its code. @param {Game} game */
async function greeting(game) {
  const you = seatOf(game, me());
  if (!you || game.status !== 'playing' || game.ply > 1) return null;
  return (await importLater(() => import('./greeting.js'))).greet(game, you);
}

/** Nor does a game that stands alone need the code for ratings, matches and tournaments. @param {Game} game */
async function loadContest({ rated, match_id, earlier_games, tournament_id }) {
  if (!(rated || match_id || earlier_games || tournament_id)) return null;
  return (await importLater(() => import('./contest/contest.js'))).Contest;
}

/**
 * @param {Game} first
 * @param {Study} study
 * @param {Card | null} firstCard
 * @param {typeof Contest | null} ContestClass
 * @param {Visit} visit
 * @returns {View}
 */
function openGame(first, study, firstCard, ContestClass, { search, left }) {
  const live = new LiveGame(first, changed, left);
  const review = new ReviewLoader(first.id, study, left);
  const contest = ContestClass && new ContestClass(live, study, left);
  const card = signal(firstCard && { ...firstCard, detail: contest?.mark() ?? firstCard.detail });
  const chat = signal(/** @type {ChatView | null} */ (null));
  const seat = live.state.you;
  if (seat && !first.imported && !first.players[other(seat)].computer)
    loadLater(() => import('../chat/view.js')).then(
      ({ openChat }) => left.aborted || (chat.value = openChat(live, review.wanted, left)),
    );

  /** What happens once for a change. Drawing follows by itself. @param {State} before @param {Input} input */
  function changed(before, input) {
    const { game, you } = live.state;
    const rematched = game.rematch_id && !before.game.rematch_id && !contest?.hasSecondGame;
    if (you && rematched) return void navigate(`/g/${game.rematch_id}`);
    inDoubt.value = live.state.link === 'offline';
    loadMoves(study, game);
    // A player who was looking back must not miss that the game went on. Once it is over, they may study in peace.
    if (you && !before.game.outcome && game.version !== before.game.version) study.go(Infinity);
    alertTo(before, live.state, input);
    if (game.outcome && !before.game.outcome) card.value = resultCard(game, resultWords(game, game.outcome, you));
  }

  /** @param {boolean} [toShare] with someone who may sit on the other side */
  function link(toShare) {
    const { game, you } = live.state;
    const flipped = study.flippedFor(you ?? 'white');
    const studying = study.lineNumber > 0 || study.ply < game.ply;
    // Each player of Encircle has their own way up, so a link to one of its positions must name one.
    const named = game.outcome && familyOf(game.variant) === 'encircle' && (toShare || studying);
    const flip = named || study.flipped.value !== null ? Number(flipped) : null;
    // After a reload of a game that goes on, a player must see its latest move.
    const place = game.outcome || toShare ? {} : { ply: null };
    return linkTo(`/g/${game.id}`, study, { flip, ...place, ...review.parameters });
  }

  if (search.has('review') && first.outcome && first.ply > 0) review.start(search.get('better'));
  keepAddress(link, left);
  return () =>
    h(GameView, { live, study, review, contest, chat: chat.value, card: card.value, link: () => link(true), left });
}

/** @param {Visit} visit @returns {Promise<View>} */
export async function load(visit) {
  const { params, left } = visit;
  try {
    const [game] = await Promise.all([
      /** @type {Promise<Game>} */ (get(`/games/${params.room}`, left)),
      loadVariants(),
    ]);
    const [study, card, contest] = await Promise.all([openStudy(game, visit), greeting(game), loadContest(game)]);
    left.throwIfAborted();
    return openGame(game, study, card, contest, visit);
  } catch (error) {
    // A game has its room's id, and the room may still be waiting.
    if (!(error instanceof Refusal && ['not_found', 'not_started'].includes(error.code))) throw error;
    /** @type {Room} */
    const room = await get(`/rooms/${params.room}`, left);
    if (room.status === 'started' && room.id === params.room) throw error;
    navigate(`/r/${room.code}`, { replace: true });
    return () => null;
  }
}
