// Takes a record, shows what the server reads in it, and stores it only then.

/** @import {View, Visit} from '../app/router.js' */
/** @import {Reading, Source} from './sources.js' */
import { identity } from '../app/identity.js';
import { announce, toast, useTitle } from '../app/notices.js';
import { navigate } from '../app/router.js';
import { stored } from '../app/storage.js';
import { addStyles } from '../app/styles.js';
import { text as appText } from '../app/text.js';
import { useSignUp } from '../players/name.js';
import { button, field, form, iconButton, select } from '../ui/controls.js';
import { text as variantText } from '../variants/text.js';
import { loadVariants, variantChoices } from '../variants/variants.js';
import { computed, effect, h, signal, useRef } from '../vendor/preact.js';
import { ReadingView } from './preview.js';
import { explainRecord, refusal } from './reasons.js';
import { checkedAgain, fromFile, fromText, isTakenAgain, read, store } from './sources.js';
import { text } from './text.js';

addStyles(import.meta.resolve('./import.css'));

/** Each file is two requests, and this many stay within the server's rates. */
const MOST_FILES = 40;
const TYPING_PAUSE_MS = 500;

const pasted = stored('import.text', '', 'sessionStorage');
const chosen = stored('import.variant', '', 'sessionStorage');

/** @param {Visit} visit @returns {Promise<View>} */
export async function load({ left }) {
  const variants = await loadVariants();
  const files = signal(/** @type {Source[]} */ ([]));
  const dropping = signal(false);
  /** Null while nothing has been read of what the page holds now. */
  const readings = signal(/** @type {Reading[] | null} */ (null));
  const typed = computed(() => pasted.get());
  const variant = computed(() => chosen.get());
  const isSignedUp = computed(() => Boolean(identity()));
  const sources = computed(() => (files.value.length || !typed.value.trim() ? files.value : [fromText(typed.value)]));
  const count = computed(() =>
    readings.value?.some(({ error }) => error) ? 0 : (readings.value?.flatMap(({ games }) => games).length ?? 0),
  );
  let reading = new AbortController();
  let timer = 0;

  function forget() {
    clearTimeout(timer);
    reading.abort();
    readings.value = null;
  }

  async function preview() {
    forget();
    const { signal: outdated } = (reading = new AbortController());
    const all = sources.value;
    const answers = await Promise.all(all.map((source) => read(source, variant.value, all.length > 1, outdated)));
    if (outdated.aborted) return;
    readings.value = answers;
    if (count.value) announce(text.found(count.value));
  }

  const stop = effect(() => {
    const isReadable = sources.value.length > 0 && isSignedUp.value;
    void variant.value;
    forget();
    if (isReadable) timer = setTimeout(preview, files.peek().length ? 0 : TYPING_PAUSE_MS);
  });
  left.addEventListener('abort', () => (stop(), forget()));

  /** @param {Reading[]} previewed */
  async function storeAll(previewed) {
    const ids = [];
    const storedText = files.value.length ? null : typed.value;
    try {
      for (const one of previewed) ids.push((await store(one)).items.map(({ id }) => id));
    } catch (error) {
      // What was stored leaves the list, so that a second try doesn't store it twice.
      if (ids.length) {
        files.value = files.value.slice(ids.length);
        toast(text.imported(ids.flat().length));
      }
      throw error;
    }
    // Or Back would offer to import it a second time.
    if (pasted.get() === storedText) pasted.set('');
    const [first, ...others] = ids.flat();
    if (others.length) toast(text.imported(others.length + 1));
    if (!left.aborted) await navigate(others.length ? '/games' : `/g/${first}`);
    // The next record must not take this one's game unasked.
    chosen.set('');
  }

  /** @param {() => Promise<void>} ensurePlayer */
  async function submit(ensurePlayer) {
    const previewed = count.value ? readings.value : null;
    await ensurePlayer();
    const checked = await Promise.all(files.value.map(checkedAgain));
    if (checked.some((source, index) => source !== files.value[index])) files.value = checked;
    else if (previewed) return storeAll(previewed);
    await preview();
    requestAnimationFrame(() => {
      const first = document.querySelector('.reading:not(:has(.preview))') ?? document.querySelector('.reading');
      first?.scrollIntoView({ block: 'nearest' });
    });
  }

  /** @param {File[]} taken */
  async function addFiles(taken) {
    const tooMany = () => toast(explainRecord(refusal('too_many_files', { most: MOST_FILES })));
    if (taken.length > MOST_FILES) return tooMany();
    const added = await Promise.all(taken.map((file) => fromFile(file)));
    const held = files.value;
    const replaced = await Promise.all(held.map((source) => isTakenAgain(source, added)));
    const all = [...files.value.filter((source) => !replaced[held.indexOf(source)]), ...added];
    if (all.length > MOST_FILES) tooMany();
    else files.value = all;
  }

  /** @param {DragEvent} event */
  function drag(event) {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    dropping.value = event.type === 'dragover';
    if (event.type === 'drop') addFiles([...event.dataTransfer.files]);
  }
  for (const type of /** @type {const} */ (['dragover', 'dragleave', 'drop']))
    addEventListener(type, drag, { signal: left });

  /** @param {{currentTarget: HTMLTextAreaElement}} event */
  function type(event) {
    pasted.set(event.currentTarget.value);
    if (files.value.length) files.value = [];
  }

  /** @param {{currentTarget: HTMLInputElement}} event */
  function choose({ currentTarget: input }) {
    addFiles([...(input.files ?? [])]);
    // Or choosing the same file again would be no change.
    input.value = '';
  }

  /** @param {Source} source */
  function fileChip(source) {
    const name = source.file?.name ?? '';
    const remove = () => void (files.value = files.value.filter((other) => other !== source));
    return h(
      'span',
      { class: 'file' },
      h('bdi', { class: 'name' }, name),
      iconButton('close', text.remove(name), remove),
    );
  }

  return function ImportPage() {
    const signUp = useSignUp();
    const chooser = useRef(/** @type {HTMLInputElement | null} */ (null));
    useTitle(appText.import);
    const hasFiles = files.value.length > 0;
    const box = h('textarea', {
      class: dropping.value ? 'dropping' : undefined,
      rows: hasFiles ? 2 : 8,
      required: !hasFiles,
      spellcheck: false,
      placeholder: text.placeholder,
      value: hasFiles ? '' : typed.value,
      onInput: type,
    });
    const menu = select([['', text.detect], ...variantChoices(variants)], variant.value, chosen.set);
    return h(
      'div',
      { class: 'page narrow import' },
      h('h1', {}, appText.import),
      h('p', { class: 'lead' }, text.lead),
      form(
        count.value ? text.submit(count.value) : text.preview,
        () => submit(signUp.ensurePlayer),
        field(text.record, box),
        h(
          'div',
          { class: 'row' },
          button(text.choose, () => chooser.current?.click()),
          files.value.map(fileChip),
          h('input', { type: 'file', multiple: true, hidden: true, ref: chooser, onChange: choose }),
        ),
        h('div', { class: 'options' }, field(variantText.game, menu), signUp.field),
        readings.value?.map((one) => h(ReadingView, { reading: one, variants, choose: chosen.set })),
      ),
    );
  };
}
