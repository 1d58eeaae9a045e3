import { test } from './fixtures.js';

/** Runs tests once in each language. `say(english, dutch)` picks the words that the page should use. */
export function inBothLanguages(tests) {
  for (const locale of ['en-GB', 'nl']) {
    test.describe(`(${locale})`, () => {
      test.use({ locale });
      tests((english, dutch) => (locale === 'nl' ? dutch : english));
    });
  }
}
