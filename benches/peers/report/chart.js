// The comparisons with the peers as an SVG bar chart. Each group has its own scale, from zero.
import { figure, groups } from './rows.js';

const WIDTH = 720,
  MARGIN = 16,
  LABELS = 170,
  LONGEST_BAR = 440,
  LINE = 24,
  GAP = 14;
const INK = '#1f2328',
  OURS = '#b4530a',
  THEIRS = '#8c959f';

const escaped = (text) => text.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
const label = (x, y, text, style = '') => `<text x="${x}" y="${y + 16}"${style}>${escaped(text)}</text>`;

export function chart({ parts }) {
  const rows = Object.values(parts)
    .flatMap((part) => part.rows)
    .filter((row) => row.chart);
  if (!rows.length) throw new Error('nothing to draw: run cpu, memory or postgres');
  const shapes = [],
    words = [];
  let y = MARGIN;
  for (const group of groups(rows, ({ name }) => name)) {
    const [{ name, unit, value }] = group;
    const bars = [['Kingsboard', value, OURS], ...group.map(({ against, base }) => [against, base, THEIRS])];
    const largest = Math.max(...bars.map(([, size]) => size));
    shapes.push(label(MARGIN, y, name, ' font-weight="600"'));
    words.push(`${name}: ${bars.map(([who, size]) => `${who} ${figure(size, unit)}`).join('; ')}.`);
    for (const [who, size, colour] of bars) {
      y += LINE;
      const length = Math.max(1, Math.round((LONGEST_BAR * size) / largest));
      shapes.push(
        label(LABELS - 8, y, who, ' text-anchor="end"'),
        `<rect x="${LABELS}" y="${y + 3}" width="${length}" height="${LINE - 6}" rx="2" fill="${colour}"/>`,
        label(LABELS + length + 8, y, figure(size, unit)),
      );
    }
    y += LINE + GAP;
  }
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${y}" viewBox="0 0 ${WIDTH} ${y}" role="img" font-family="system-ui, sans-serif" font-size="14" fill="${INK}">`,
    '<title>What a move and a game cost the server; shorter is better</title>',
    `<desc>${escaped(words.join(' '))}</desc>`,
    `<rect width="${WIDTH}" height="${y}" rx="6" fill="#fff"/>`,
    ...shapes,
    '</svg>',
    '',
  ].join('\n');
}
