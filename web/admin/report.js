// The dialog in which any player reports another to the moderators.

/** @import {Player} from '../app/protocol.js' */
/** @import {Signal} from '../vendor/preact.js' */
import { post } from '../app/api.js';
import { toast } from '../app/notices.js';
import { addStyles, stylesLoaded } from '../app/styles.js';
import { fullName } from '../players/full-name.js';
import { useSignUp } from '../players/name.js';
import { bind, field, form } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { h, signal } from '../vendor/preact.js';
import './reasons.js';
import { text } from './report-text.js';

addStyles(import.meta.resolve('./report.css'));

/** By the reported player's id. The next game of a match or a tournament closes the dialog unasked. @type {Record<string, Signal<string>>} */
const drafts = {};

/** @param {{player: Player, game?: string, sent: () => void}} props */
function ReportForm({ player, game, sent }) {
  const signUp = useSignUp();
  const words = (drafts[String(player.id)] ??= signal(''));
  async function send() {
    await signUp.ensurePlayer();
    await post('/reports', { player: player.id, game, text: words.value });
    words.value = '';
    sent();
    toast(text.sent);
  }
  return form(
    text.send,
    send,
    fullName(player),
    h('p', { class: 'muted' }, text.help, game && ` ${text.withGame}`),
    field(text.what, h('textarea', { ...bind(words), required: true, autofocus: true, maxLength: 1000, rows: 4 })),
    signUp.field,
  );
}

/** @param {Player} player @param {string} [game] the id of a game of theirs */
export async function report(player, game) {
  await stylesLoaded();
  const dialog = openDialog(text.title, 'report-dialog', h(ReportForm, { player, game, sent: () => dialog.close() }));
}
