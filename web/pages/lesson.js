/** @import {Visit} from '../app/router.js' */
/** @import {Example} from '../learn/lessons.js' */
/** @import {Setup} from '../protocol.js' */
import { h } from '../app/dom.js';
import { language, lookUp, text } from '../app/language.js';
import { setTitle } from '../app/notices.js';
import { defaultSetup, findVariant, variantName } from '../app/variants.js';
import { diagram } from '../board/diagram.js';
import { exercise } from '../learn/exercise.js';
import { LESSONS } from '../learn/lessons.js';
import { button } from '../parts/controls.js';
import { icon } from '../parts/icons.js';
import { openNewGame } from '../parts/new-game.js';

/** A paragraph that starts with a star is a ruling of ours. @param {string} words */
const paragraph = (words) =>
  words.startsWith('*') ? h('p', { class: 'ruling' }, h('span', { class: 'badge' }, text.learn.ruling), ` ${words.slice(1)}`) : h('p', {}, words);

/** @param {Setup} setup @param {string[]} words a heading, then paragraphs @param {Example | null} example */
const rule = (setup, [title = '', ...paragraphs], example) =>
  h('section', { class: 'rule' },
    h('div', {}, h('h2', {}, title), paragraphs.map(paragraph)),
    example && diagram({ ...setup, options: { ...setup.options, ...example.options } }, { ...example, label: text.learn.diagram(title) }));

/** @param {Visit} visit */
export async function render({ param, signal }) {
  const [variant, { default: prose }] = await Promise.all([findVariant(param), language === 'nl' ? import('../learn/nl.js') : import('../learn/en.js')]);
  const setup = defaultSetup(variant);
  const { rules, exercises } = lookUp(LESSONS, variant.id) ?? { rules: [], exercises: [] };
  const boards = await Promise.all(exercises.map((task) => exercise(setup, task, prose.tasks[task.task], signal)));
  const name = variantName(variant.id);
  const ways = () => h('div', { class: 'row' },
    button(text.home.friend, () => openNewGame('friend', variant), { icon: 'link', kind: 'primary' }),
    button(text.home.computer, () => openNewGame('computer', variant), { icon: 'chip' }),
    h('a', { class: 'button', href: `/board/${variant.id}` }, icon('board'), text.learn.oneDevice));

  setTitle(text.home.learnVariant(name));
  return h('article', { class: 'page lesson' },
    h('header', {},
      h('a', { class: 'eyebrow', href: '/learn' }, text.shell.learn),
      h('h1', {}, name),
      h('p', { class: 'lead' }, lookUp(prose.intros, variant.id)),
      ways()),
    rules.map(([topic, example]) => rule(setup, prose.rules[topic], example)),
    h('p', { class: 'muted footnote' }, text.learn.rulingHelp),
    h('section', {}, h('h2', {}, text.learn.tryIt), h('div', { class: 'exercises' }, boards)),
    h('section', { class: 'ready' }, h('h2', {}, text.learn.ready), ways()));
}
