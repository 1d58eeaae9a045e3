// A game, while it is played and afterwards.

/** @import {Visit} from '../app/router.js' */
/** @import {State} from '../game/state.js' */
/** @import {Action, Game, Room} from '../protocol.js' */
import { get, query, Refusal, replay } from '../app/api.js';
import { h, redraw } from '../app/dom.js';
import { text } from '../app/language.js';
import { report } from '../app/notices.js';
import { keepAddress, navigate } from '../app/router.js';
import { loadVariants, variantName } from '../app/variants.js';
import { controlWords, outcomeWords, turnWords } from '../app/words.js';
import { about } from '../game/about.js';
import { actionButtons, claimNotice, questions, secondsToClaim } from '../game/actions.js';
import { alertTo, showTitle } from '../game/alerts.js';
import { celebrate, greet } from '../game/flourish.js';
import { LiveGame } from '../game/live.js';
import { soundButton } from '../game/sound.js';
import { isMyTurn, timeAt, timeLeft } from '../game/state.js';
import { button } from '../parts/controls.js';
import { other, setupOf, SIDES } from '../protocol.js';
import { untilTick } from '../table/clock.js';
import { Review } from '../table/review.js';
import { Study } from '../table/study.js';
import { createTable } from '../table/table.js';

/** @param {State} state @param {Study} study @param {ReturnType<Study['view']>} view */
function statusOf(state, study, view) {
  const { game, you, presence } = state;
  if (study.branch) {
    return { title: text.game.sideLine, why: view.outcome ? outcomeWords(game.variant, view.outcome).why : turnWords(game.variant, view.turn) };
  }
  if (game.outcome) return outcomeWords(game.variant, game.outcome, you);
  const watching = presence?.spectators ? text.game.watching(presence.spectators) : '';
  const why = study.ply < game.ply ? text.game.earlier : watching;
  if (isMyTurn(state)) return { title: text.game.yourTurn, why, urgent: true };
  const thinking = you && game.players[other(you)].computer;
  return { title: thinking ? text.game.thinking : turnWords(game.variant, you ? other(you) : game.turn), why };
}

/** @param {Game} first @param {Visit} visit */
function gamePage(first, { search, signal }) {
  const { id, variant } = first;
  const live = new LiveGame(first, changed, signal);
  const study = new Study(setupOf(first), { replay: (moves) => replay(first, moves, signal), changed: draw, failed: report });
  const review = new Review(id, study, draw, signal);
  const pace = first.imported ? '' : controlWords(first.time_control);
  const table = createTable(study, {
    heading: h('h1', {}, variantName(variant), h('small', {}, pace)),
    near: live.state.you ?? 'white',
    tools: [soundButton()],
    onMove: (move) => (live.state.game.outcome ? study.play(move) : live.play(move)),
    changed: draw,
    signal,
  });
  /** @param {Action} action */
  const act = (action) => live.act(action);
  let ticker = 0;

  function link() {
    const ply = study.mainPly;
    return `/g/${id}${query({ ply: live.state.game.outcome && ply < study.main.length ? ply : null, review: review.wanted ? 1 : null })}`;
  }

  /** @param {State} before */
  function changed(before) {
    const { game, you } = live.state;
    if (you && game.rematch_id && !before.game.rematch_id) return void navigate(`/g/${game.rematch_id}`);
    // A player who was looking back must not miss that the game went on.
    if (you && game.version !== before.game.version) study.ply = study.main.length;
    alertTo(before, live.state);
    draw();
    if (game.outcome && !before.game.outcome) {
      celebrate(table.board, game, you);
      table.slots.actions.scrollIntoView({ block: 'nearest' });
    }
  }

  function tick() {
    clearTimeout(ticker);
    if (signal.aborted) return;
    const { state } = live;
    const { game } = state;
    const now = Date.now();
    const running = game.outcome ? null : (game.clock?.running ?? null);
    const replaying = game.outcome && study.mainPly < game.ply;
    for (const side of SIDES) table.seats[side].showClock(replaying ? timeAt(game, side, study.mainPly) : timeLeft(state, side, now), side === running);
    const claimIn = secondsToClaim(state, now);
    redraw(table.slots.claim, claimIn, () => claimNotice(state, claimIn, act));
    if (running || claimIn) ticker = setTimeout(tick, untilTick((running && timeLeft(state, running, now)) ?? 0));
  }

  function draw() {
    if (signal.aborted) return;
    const { state } = live;
    const { game, you, pending, presence } = state;
    const over = game.status === 'finished';
    study.load(game.moves, over ? 'branch' : 'locked');
    const current = !over && study.ply === game.ply;
    const view = current ? { ...study.view(pending?.move), steps: isMyTurn(state) ? game.steps : {} } : study.view();
    table.show({
      view,
      players: game.players,
      presence: game.imported ? null : presence,
      onMove: over ? null : pending ? other(game.turn) : game.turn,
      status: statusOf(state, study, view),
      hints: over || Boolean(you && game.players[other(you)].computer),
      review: review.items,
      arrow: review.betterMove,
    });
    review.show();
    redraw(table.slots.questions, [game.offers, game.rematch_id, you, state.link], () => questions(state, act));
    const reviewable = over && game.ply > 0 && !review.wanted;
    const astray = Boolean(study.branch) || (!over && !current);
    redraw(table.slots.actions, [over, Math.min(game.ply, 2), game.offers, game.rematch_id, you, state.link, reviewable, astray], () =>
      astray
        ? button(text.game.backToGame, () => study.go(study.branch?.at ?? Infinity, true), { icon: 'undo' })
        : [...actionButtons(state, act), reviewable && button(text.review.start, () => review.start(), { icon: 'chart' })]);
    showTitle(state);
    keepAddress(link());
    tick();
  }

  table.slots.review.append(review.element);
  redraw(table.slots.about, id, () => about(first, link));
  document.addEventListener('visibilitychange', tick, { signal });
  draw();
  if (/^\d+$/.test(search.get('ply') ?? '')) study.go(Number(search.get('ply')));
  if (search.has('review') && first.outcome && first.ply > 0) review.start();
  if (live.state.you) greet(table.board, first, live.state.you);
  return table.element;
}

/** @param {Visit} visit */
export async function render(visit) {
  const { param, signal } = visit;
  try {
    const [game] = await Promise.all([/** @type {Promise<Game>} */ (get(`/games/${param}`, signal)), loadVariants()]);
    signal.throwIfAborted();
    return gamePage(game, visit);
  } catch (error) {
    // A game has its room's id, and the room may still be waiting.
    if (!(error instanceof Refusal && ['not_found', 'not_started'].includes(error.code))) throw error;
    /** @type {Room} */
    const room = await get(`/rooms/${param}`, signal);
    if (room.status === 'started' && room.id === param) throw error;
    navigate(`/r/${room.code}`, { replace: true });
    return h('div');
  }
}
