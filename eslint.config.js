import js from '@eslint/js';
import globals from 'globals';

const markup = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'];
const secureOnly = ['subtle', 'randomUUID'];

export default [
  { ignores: ['**/target/', 'test-results/'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error', 'max-lines': ['error', 400] } },
  { ignores: ['web/**'], languageOptions: { globals: globals.node } },
  // Tests hand functions to the page.
  { files: ['web/**', 'tests/browser/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['web/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...markup.map((property) => ({ property, message: "Build nodes with h(), so that users' text stays text." })),
        ...secureOnly.map((property) => ({ object: 'crypto', property, message: 'It is missing over plain http.' })),
      ],
    },
  },
];
