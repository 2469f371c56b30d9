import js from '@eslint/js';
import globals from 'globals';

// Paths start at the repository's root, because ESLint skips files outside its working directory.
export default [
  js.configs.recommended,
  { files: ['crates/web/page/*.js'], languageOptions: { globals: globals.browser } },
  { files: ['tests/browser/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
