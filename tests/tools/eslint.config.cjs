// Paths are relative to the checkout, where lint.sh runs ESLint.
const js = require('@eslint/js');
const globals = require('globals');

module.exports = [
  js.configs.recommended,
  {
    languageOptions: {ecmaVersion: 2024},
    rules: {
      'eqeqeq': ['error', 'always', {null: 'ignore'}],
      'no-eval': 'error',
      'no-implied-eval': 'error',
      'no-new-func': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  {
    // A .js file runs in a page. Node.js programs end in .mjs or .cjs.
    files: ['**/*.js'],
    languageOptions: {sourceType: 'script', globals: globals.browser},
  },
  {
    files: ['**/*.mjs', '**/*.cjs'],
    languageOptions: {globals: globals.node},
  },
  {
    // These share their top-level names across files. tsc sees them together, and finds the
    // undefined ones.
    files: ['vc_test/browser/{page,prelude}/*.js'],
    rules: {
      'no-undef': 'off',
      'no-unused-vars': ['error', {vars: 'local'}],
      'prefer-const': 'off',
    },
  },
];
