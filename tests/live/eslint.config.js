// For all of the project's JavaScript. `cargo xtask lint` runs it from the project's root, which the paths start at.
import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['target/', '.tools/', '**/build/'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['tests/live/**'], languageOptions: { globals: globals.nodeBuiltin }, rules: { 'max-len': ['error', 120] } },
  {
    // The replay page joins its scripts into one, so they use each other's top-level names. tsc checks those.
    files: ['native/**'],
    languageOptions: { sourceType: 'script' },
    rules: { 'no-undef': 'off', 'no-unused-vars': ['error', { vars: 'local' }] },
  },
];
