import { counted, translated } from '../app/language.js';
import { addReasons } from '../app/reasons.js';
import '../players/reasons.js';

const en = {
  chat: 'Chat',
  /** @param {number} count */
  unread: (count) => `Chat, ${counted(count, 'new message', 'new messages')}`,
  close: 'Close the chat',
  lines: 'Messages',
  you: 'You',
  empty: 'Spectators can’t read this. Be kind.',
  message: 'Message',
  send: 'Send',
  quickPhrases: 'Phrases',
  mute: 'Mute',
  unmute: 'Unmute',
  muted: 'You muted this game’s chat. Neither of you can say anything.',
  silenced:
    'You can’t chat: your opponent has muted this chat, one of you blocks the other, or a moderator has muted you.',
  ended: 'This chat has ended.',
  refusals: /** @type {Record<string, string>} */ ({
    offline: 'No connection, so that was not sent.',
    unconfirmed: 'The connection dropped. That may not have arrived.',
    rate_limited: 'That is too much at once. Wait a moment.',
  }),
  /** By the server's own words for them, which are English. */
  phrases: /** @type {Record<string, string>} */ ({}),
};

/** @type {typeof en} */
const nl = {
  chat: 'Chat',
  unread: (count) => `Chat, ${counted(count, 'nieuw bericht', 'nieuwe berichten')}`,
  close: 'Sluit de chat',
  lines: 'Berichten',
  you: 'Jij',
  empty: 'Toeschouwers lezen niet mee. Wees aardig.',
  message: 'Bericht',
  send: 'Stuur',
  quickPhrases: 'Zinnetjes',
  mute: 'Demp',
  unmute: 'Zet aan',
  muted: 'Je hebt de chat van deze partij gedempt. Jullie kunnen allebei niets zeggen.',
  silenced:
    'Je kunt niet chatten: je tegenstander heeft deze chat gedempt, een van jullie blokkeert de ander, of een moderator heeft je gedempt.',
  ended: 'Deze chat is afgelopen.',
  refusals: {
    offline: 'Geen verbinding, dus dat is niet verstuurd.',
    unconfirmed: 'De verbinding viel weg. Misschien is dat niet aangekomen.',
    rate_limited: 'Dat is te veel achter elkaar. Wacht even.',
  },
  phrases: {
    Hello: 'Hallo',
    'Good luck': 'Succes',
    'Have fun': 'Veel plezier',
    'Good move': 'Goede zet',
    Oops: 'Oeps',
    'Well played': 'Goed gespeeld',
    'Good game': 'Mooie partij',
    'Thank you': 'Dank je',
    Goodbye: 'Tot ziens',
  },
};

export const text = translated({ en, nl });

addReasons({
  en: {
    chat_off: () => 'this server has no chat.',
    only_phrases: () => 'this server allows only its fixed phrases.',
    chat_muted: () => 'this game’s chat is muted.',
    chat_full: ({ most }) => `you have sent the ${most} messages that one game allows.`,
  },
  nl: {
    chat_off: () => 'deze server heeft geen chat.',
    only_phrases: () => 'op deze server kun je alleen de vaste zinnetjes zeggen.',
    chat_muted: () => 'de chat van deze partij is gedempt.',
    chat_full: ({ most }) => `je hebt de ${most} berichten gestuurd die in één partij mogen.`,
  },
});
