import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

const markup = 'Text from modules, scenes and players must stay text.';

export default typescript.config(
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error', 'max-len': ['error', 120] } },
  { files: ['**/*.js'], languageOptions: { globals: { ...globals.nodeBuiltin, ...globals.browser } } },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'no-restricted-syntax': ['error', {
        selector: ':matches(Identifier, JSXIdentifier)[name=/^(dangerouslySetInner|inner|outer|insertAdjacent)HTML$/]',
        message: markup,
      }],
    },
  },
);
