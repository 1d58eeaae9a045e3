import { expect, test } from '@playwright/test';
import english from '../../../web/learn/prose/en.js';
import dutch from '../../../web/learn/prose/nl.js';

test('both languages mark the same paragraphs as rulings', () => {
  const marks = ({ rules }) =>
    Object.entries(rules).map(([topic, paragraphs]) => [topic, paragraphs.map((words) => words.startsWith('*'))]);
  expect(marks(dutch)).toEqual(marks(english));
});
