// Run from the top of the repository: the paths here start there.
import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

const pages = ['server/web/**', 'server/site/**', 'examples/web-game/**'];

export default [
  { ignores: ['build/', 'bindings/js/dist/', '**/*.d.ts'] },
  js.configs.recommended,
  ...typescript.configs.strict.map((config) => ({ ...config, files: ['**/*.ts'] })),
  {
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'no-unused-vars': ['error', { ignoreRestSiblings: true }],
      'no-var': 'error',
      'prefer-const': 'error',
    },
    files: ['**/*.{js,mjs,cjs}'],
  },
  { ignores: pages, languageOptions: { globals: globals.node } },
  { files: [...pages, 'tests/web/**'], languageOptions: { globals: globals.browser } },
  {
    files: pages,
    rules: {
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
          property,
          message: "Users' text must stay text: build nodes with h().",
        })),
      ],
    },
  },
];
