// A tournament's facts, in words.

/** @import {Tournament} from './model.js' */
import { language } from '../app/language.js';
import { variantName } from '../variants/variants.js';
import { contestWords, controlWords, setupWords } from '../variants/words.js';
import { isAllAtOnce } from './model.js';
import { text } from './text.js';

/** The page's language as the viewer's region writes it, which decides between 19:00 and 7 PM. */
const locale = () => navigator.languages.find((tag) => tag.startsWith(language.value)) ?? language.value;

/** In the viewer's zone, which it names. @param {string | number} time */
export const momentWords = (time) =>
  new Date(time).toLocaleString(locale(), {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  });

/** @param {Tournament} tournament */
export const codeWords = ({ code }) => `${code.slice(0, 4)}-${code.slice(4)}`;

/** @param {Tournament} tournament */
export function stageWords(tournament) {
  const { status, round, rounds } = tournament;
  return status === 'running' && round && rounds && !isAllAtOnce(tournament)
    ? text.roundOf(round, rounds)
    : text.statuses[status];
}

/** @param {Tournament} tournament */
export const factWords = (tournament) => [
  variantName(tournament.variant),
  ...setupWords(tournament),
  controlWords(tournament.time_control),
  text.formats[tournament.format],
  ...contestWords({ rated: tournament.rated }),
];
