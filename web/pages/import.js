/** @import {Game} from '../protocol.js' */
import { post, query } from '../app/api.js';
import { h } from '../app/dom.js';
import { text } from '../app/language.js';
import { setTitle } from '../app/notices.js';
import { navigate } from '../app/router.js';
import { loadVariants, variantName } from '../app/variants.js';
import { button, field, form, select } from '../parts/controls.js';
import { askName } from '../parts/name.js';

export async function render() {
  const words = text.importing;
  const variants = await loadVariants();
  const name = askName();
  const variant = select([['', words.detect], ...variants.map(({ id }) => /** @type {[string, string]} */ ([id, variantName(id)]))], '');
  const record = h('textarea', { rows: 11, required: true, spellcheck: 'false', placeholder: words.placeholder, oninput: () => void take(undefined) });
  const chooser = h('input', { type: 'file', hidden: true, onchange: () => void take(chooser.files?.[0]) });
  const chosen = h('span', { class: 'muted name', role: 'status' });
  /** A file goes up as its bytes, for only the server knows which encodings people use. @type {File | undefined} */
  let file;

  /** @param {File | undefined} next */
  function take(next) {
    file = next;
    chosen.textContent = file?.name ?? '';
    record.required = !file;
    if (file) record.value = '';
  }

  async function submit() {
    await name.signIn();
    /** @type {Game} */
    const game = await post(`/games/import${query({ variant: variant.value })}`, file ?? new Blob([record.value]));
    await navigate(`/g/${game.id}`);
  }

  /** @param {DragEvent} event */
  function drag(event) {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    record.classList.toggle('dropping', event.type === 'dragover');
    if (event.type === 'drop') take(event.dataTransfer.files[0]);
  }

  setTitle(words.title);
  return h('div', { class: 'page narrow', ondragover: drag, ondragleave: drag, ondrop: drag },
    h('h1', {}, words.title),
    h('p', { class: 'lead' }, words.lead),
    form(words.submit, submit,
      field(words.record, record),
      h('div', { class: 'row' }, button(words.choose, () => chooser.click()), chosen, chooser),
      h('div', { class: 'options' }, field(text.setup.game, variant), name.element)));
}
