// For all JavaScript outside web/. `cargo xtask lint` runs it from the project's root, which the paths start at.
import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['target/', '.tools/', '**/build/', 'web/'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['tests/live/**'], languageOptions: { globals: globals.nodeBuiltin }, rules: { 'max-len': ['error', 120] } },
];
