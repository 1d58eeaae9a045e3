// The results as a Markdown table, aligned for a terminal too.
import { figure } from './rows.js';

const HEAD = ['', 'ours', 'against', 'theirs', 'ratio', 'rounds', 'target', ''];
const RIGHT = new Set([1, 3, 4]);

function cells({ name, unit, value, against, base, ratio, ratios, most, met }) {
  const compared =
    against === undefined
      ? ['', '', '', '']
      : [against, figure(base, unit), figure(ratio), ratios.map((each) => figure(each)).join(' ')];
  const target = most === undefined ? '' : `≤ ${most}`;
  return [name, figure(value, unit), ...compared, target, { true: 'met', false: 'MISSED' }[met] ?? ''];
}

export function table({ machine, parts }) {
  const results = Object.entries(parts),
    body = results.flatMap(([, { rows }]) => rows.map(cells));
  const widths = HEAD.map((_, column) => Math.max(3, ...[HEAD, ...body].map((row) => row[column].length)));
  const line = (row) =>
    `| ${row.map((cell, column) => cell[RIGHT.has(column) ? 'padStart' : 'padEnd'](widths[column])).join(' | ')} |`;
  const rule = widths.map((width, column) => (RIGHT.has(column) ? ':' : '').padStart(width, '-'));
  const notes = results.flatMap(([name, { error, scale }]) => [
    ...(error ? [`${name} FAILED: ${error}`] : []),
    ...(scale === 1 ? [] : [`${name} ran at scale ${scale}`]),
  ]);
  return [...[HEAD, rule, ...body].map(line), '', `${machine.cores} cores of ${machine.cpu}`, ...notes].join('\n');
}
