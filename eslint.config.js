// ESLint 10 reads only this file. The rules are in .eslintrc.cjs, but for our own.
import { FlatCompat } from '@eslint/eslintrc';
import js from '@eslint/js';
import rules from './.eslintrc.cjs';
import oldEngines from './scripts/lint-old-engines.js';

const compat = new FlatCompat({
  baseDirectory: import.meta.dirname,
  recommendedConfig: js.configs.recommended,
});

export default [
  ...compat.config(rules),
  {
    files: ['src/**/*.ts'],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    plugins: { 'old-engines': oldEngines },
    rules: { 'old-engines/loose-mode': 'error', 'old-engines/sort-breaks-ties': 'error' },
  },
];
