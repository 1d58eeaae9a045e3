import js from '@eslint/js';
import globals from 'globals';

const markup = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'];
const useNodes = "Build nodes with h(), so that users' text stays text.";
const secureOnly = ['subtle', 'randomUUID'];

export default [
  { ignores: ['**/target/', 'test-results/', 'web/vendor/'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error', 'max-lines': ['error', 400] } },
  { ignores: ['web/**'], languageOptions: { globals: globals.node } },
  // Tests hand functions to the page.
  { files: ['web/**', 'tests/browser/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['web/**'],
    rules: {
      'no-restricted-syntax': ['error', { selector: 'Identifier[name=dangerouslySetInnerHTML]', message: useNodes }],
      'no-restricted-properties': [
        'error',
        ...markup.map((property) => ({ property, message: useNodes })),
        ...secureOnly.map((property) => ({ object: 'crypto', property, message: 'It is missing over plain http.' })),
      ],
    },
  },
];
