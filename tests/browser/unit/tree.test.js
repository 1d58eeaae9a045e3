import { expect, test } from '@playwright/test';
import { Refusal } from '../../../web/app/api.js';
import { linkTo } from '../../../web/table/link.js';
import { openLink } from '../../../web/table/open-link.js';
import { Study } from '../../../web/table/study.js';
import { depthOf, nearest, promoted, withCaptures, withLine, without, writeLines } from '../../../web/table/tree.js';

const record = (moves) => moves.map((move) => ({ move, captured: [] }));
/** Each letter is a move. */
const line = (letters) => record([...letters]);
const tree = (...lines) => lines.map(line);
const letters = (lines) => lines.map((moves) => moves.map(({ move }) => move).join(''));

test('a move goes at the end of its line, or beside the lines that begin alike', () => {
  const before = tree('abc', 'ad', 'e');
  expect(letters(withLine(before, line('adf'), false))).toEqual(['abc', 'adf', 'e']);
  expect(letters(withLine(before, line('abg'), false))).toEqual(['abc', 'abg', 'ad', 'e']);
  expect(letters(withLine(before, line('ah'), false))).toEqual(['abc', 'ad', 'ah', 'e']);
  expect(withLine(before, line('ab'), false)).toBe(before);
});

test('a game’s record never grows, though play may go on from its end', () => {
  const once = withLine(tree('ab'), line('abc'), true);
  expect(letters(withLine(once, line('abcd'), true))).toEqual(['ab', 'abcd']);
  expect(letters(withLine(once, line('abe'), true))).toEqual(['ab', 'abc', 'abe']);
});

test('a step back past a fork leads into the line that was left', () => {
  const lines = tree('abcd', 'aefg', 'aefh');
  const lineAt = (ply) => nearest(lines, { line: 2, ply }).line;
  expect([4, 3, 2, 1, 0].map(lineAt)).toEqual([2, 2, 1, 1, 0]);
  expect(nearest(lines, { line: 2, ply: Infinity })).toEqual({ line: 2, ply: 4 });
  expect([0, 1, 2].map((number) => depthOf(lines, number))).toEqual([0, 1, 2]);
});

test('removing a move takes what follows from it, and no more', () => {
  const lines = tree('abc', 'ade', 'adf', 'g');
  expect(letters(without(lines, line('ad')))).toEqual(['abc', 'g']);
  expect(letters(without(lines, line('abc')))).toEqual(['ab', 'ade', 'adf', 'g']);
  expect(letters(without(tree('a'), line('a')))).toEqual(['']);
});

test('a promoted line takes its own side lines along', () => {
  const lines = promoted(tree('abc', 'ade', 'adf', 'g'), line('adf'));
  expect(letters(lines)).toEqual(['adf', 'ade', 'abc', 'g']);
  expect(writeLines(lines, false)).toBe('a,d,f;2:e;1:b,c;0:g');
  expect(writeLines(lines, true)).toBe('2:e;1:b,c;0:g');
});

test('captures are noted in every line that has the move', () => {
  const noted = withCaptures(tree('ab', 'ac', 'da'), [{ move: 'a', captured: ['x'] }]);
  expect(noted.map((moves) => moves.flatMap(({ captured }) => captured))).toEqual([['x'], ['x'], []]);
});

const allowAll = async (moves) => ({ moves: record(moves), steps: { a1: ['a2'] } });

function study(mode, main, replay = allowAll) {
  const failures = [];
  const setup = { variant: 'brandubh', start: 'K2/3/t2 b' };
  const subject = new Study(setup, { replay, failed: (error) => failures.push(error) });
  subject.load(record(main), mode);
  return { subject, failures };
}

for (const [mode, main] of [
  ['free', []],
  ['branch', ['a', 'b', 'a', 'c']],
]) {
  test(`no walk through a ${mode} study loses a move, and its link gives all of it back`, async () => {
    let seed = 7;
    const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
    const positions = ({ tree: lines }) =>
      new Set(letters(lines).flatMap((moves) => [...moves].map((_, index) => moves.slice(0, index + 1))));
    const shown = ({ tree: lines, lineNumber, ply, flipped }) => [letters(lines), lineNumber, ply, flipped.value];
    const { subject } = study(mode, main);
    let expected = positions(subject);
    for (let step = 0; step < 250; step++) {
      const what = below(20);
      if (what < 12) {
        const move = 'abc'[below(3)];
        expected.add(subject.played.join('') + move);
        await subject.play(move);
      } else if (what < 17) subject.go(below(subject.line.length + 1), below(subject.tree.length));
      else if (what === 17) subject.flipped.value = subject.flipped.value ? null : true;
      else if (what === 18 && mode === 'free') subject.promote();
      else if (subject.lineNumber) {
        const { line: removed } = subject;
        subject.removeLine();
        const first = letters([removed.slice(0, subject.ply + 1)])[0];
        expected = new Set([...expected].filter((moves) => !moves.startsWith(first)));
      }
      expect(positions(subject)).toEqual(expected);

      const { searchParams: search, hash } = new URL(linkTo('http://host/board', subject, {}));
      const { subject: reopened } = study(mode, main);
      await openLink(reopened, { search, hash }, allowAll);
      expect([shown(reopened), reopened.linkFault.value]).toEqual([shown(subject), null]);
    }
    expect(subject.tree.length).toBeGreaterThan(5);
    if (mode === 'branch') expect(subject.main).toEqual(record(main));
  });
}

test('a tried move shows at once, and goes back if it is refused', async () => {
  const refusal = new Refusal('illegal_move', 'no');
  const refuse = (moves) => (moves.length > 2 ? Promise.reject(refusal) : allowAll(moves));
  const { subject, failures } = study('branch', ['a1-b1', 'a3-b3'], refuse);
  const tried = subject.play('b1-c1');
  expect(subject.view().position).toBe('1K1/3/2t w');
  await tried;
  expect([subject.view().position, subject.tree.length, failures]).toEqual(['1K1/3/1t1 b', 1, [refusal]]);
});

test('a move made without a connection stays, and is judged when that is back', async () => {
  let online = false;
  const replay = (moves) => (online ? allowAll(moves) : Promise.reject(new Refusal('offline', '')));
  const { subject, failures } = study('free', [], replay);
  await subject.play('a1-b1');
  expect([subject.played, subject.setback.value.code, subject.view().steps]).toEqual([['a1-b1'], 'offline', {}]);
  online = true;
  await expect.poll(() => subject.view().steps).toEqual({ a1: ['a2'] });
  expect([subject.setback.value, failures]).toEqual([null, []]);
});
