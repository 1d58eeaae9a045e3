/** @import {Preset, Setup, Variant} from '../app/protocol.js' */
/** @import {View, Visit} from '../app/router.js' */
/** @import {Example} from './lessons.js' */
import { lookUp, translated } from '../app/language.js';
import { useTitle } from '../app/notices.js';
import { addStyles } from '../app/styles.js';
import { text as appText } from '../app/text.js';
import { diagram } from '../board/diagram.js';
import { balanceLine } from '../setup/balance.js';
import { openNewGame, playFrom } from '../setup/new-game.js';
import { text as setupText } from '../setup/text.js';
import { button } from '../ui/controls.js';
import { icon } from '../ui/icons.js';
import { text as variantText } from '../variants/text.js';
import { findVariant, presetSetup, recommendedSetup, variantName } from '../variants/variants.js';
import { presetName } from '../variants/words.js';
import { h } from '../vendor/preact.js';
import { ExerciseBoard, loadExercise } from './exercise.js';
import { LESSONS } from './lessons.js';
import en from './prose/en.js';
import nl from './prose/nl.js';
import { text } from './text.js';

addStyles(import.meta.resolve('./lesson.css'));

const prose = translated({ en, nl });

/** A paragraph that starts with a star is a ruling of ours. @param {string} words */
const paragraph = (words) =>
  words.startsWith('*')
    ? h('p', { class: 'ruling' }, h('span', { class: 'badge' }, text.ruling), ` ${words.slice(1)}`)
    : h('p', {}, words);

/** @param {Setup} setup @param {string[]} words a heading, then paragraphs @param {Example | null} example */
const rule = (setup, [title = '', ...paragraphs], example) =>
  h(
    'section',
    { class: 'rule' },
    h('div', {}, h('h2', {}, title), paragraphs.map(paragraph)),
    example &&
      diagram(
        { ...setup, options: { ...setup.options, ...example.options } },
        { ...example, label: text.diagram(title) },
      ),
  );

/** @param {Variant} variant @param {Preset} preset */
function presetCard(variant, preset) {
  const [setup, name] = [presetSetup(variant.id, preset), presetName(preset)];
  return h(
    'li',
    {},
    diagram(setup, { label: text.diagram(name) }),
    h('h3', {}, name),
    h('p', {}, lookUp(prose.presets, preset.id)),
    balanceLine(setup),
    button(appText.play, () => playFrom(setup), { 'aria-label': `${appText.play}: ${name}` }),
  );
}

/** @param {Variant} variant */
const presets = (variant) =>
  variant.presets.length > 1 &&
  h(
    'section',
    { class: 'presets' },
    h('h2', {}, text.presets),
    h(
      'ul',
      {},
      variant.presets.map((preset) => presetCard(variant, preset)),
    ),
  );

/** @param {Variant} variant */
const waysToPlay = (variant) =>
  h(
    'div',
    { class: 'row' },
    button(setupText.play.friend, () => openNewGame('friend', variant), { icon: 'link', kind: 'primary' }),
    button(setupText.play.computer, () => openNewGame('computer', variant), { icon: 'chip' }),
    h('a', { class: 'button', href: `/board/${variant.id}` }, icon('board'), text.oneDevice),
  );

/** @param {Visit} visit @returns {Promise<View>} */
export async function load({ params, left }) {
  const variant = await findVariant(params.variant ?? '');
  const setup = recommendedSetup(variant);
  const lesson = lookUp(LESSONS, variant.id) ?? { rules: [], exercises: [] };
  const exercises = await Promise.all(lesson.exercises.map((exercise) => loadExercise(setup, exercise, left)));

  return function LessonPage() {
    const name = variantName(variant.id);
    useTitle(variantText.learnVariant(name));
    const boards = exercises.map((loaded) =>
      h(ExerciseBoard, { ...loaded, instruction: prose.tasks[loaded.exercise.task] }),
    );
    return h(
      'article',
      { class: 'page lesson' },
      h(
        'header',
        {},
        h('a', { class: 'eyebrow', href: '/learn' }, appText.learn),
        h('h1', {}, name),
        h('p', { class: 'lead' }, lookUp(prose.intros, variant.id)),
        waysToPlay(variant),
      ),
      lesson.rules.map(([topic, example]) => rule(setup, prose.rules[topic], example)),
      presets(variant),
      h('p', { class: 'muted footnote' }, text.rulingHelp),
      h('section', {}, h('h2', {}, text.tryIt), h('div', { class: 'exercises' }, boards)),
      h('section', { class: 'ready' }, h('h2', {}, text.ready), waysToPlay(variant)),
    );
  };
}
