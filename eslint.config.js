import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import typescript from 'typescript-eslint';

const tests = ['server/test/**', 'server/vitest.config.ts', 'e2e/**', '**/*.test.{ts,tsx}'];

/** The folders of server/src. Each imports only from the rows above its own. docs/architecture.md says what they hold. */
const layers = [
  ['platform'],
  ['access'],
  ['events', 'brand'],
  ['messages'],
  ['channels'],
  ['status'],
  ['ledger'],
  ['audience'],
  ['monitoring', 'team', 'lists', 'statistics'],
  ['sending', 'retraction', 'model'],
  ['dependents'],
  ['insight', 'moving', 'page'],
  ['config', 'proposals'],
  ['graphql'],
  ['web'],
  ['cli'],
];

// A subfolder may share a layer's name, so each depth has a rule of its own. A new folder is refused until it is listed.
const importDirection = layers.flatMap((row, index) =>
  row.flatMap((folder) =>
    [1, 2, 3, 4].map((depth) => {
      const allowed = ['generated', folder, ...layers.slice(0, index).flat()].join('|');
      const pattern = {
        regex: `^(\\.\\./){${depth}}(?!(${allowed})/)`,
        message: `${folder} may import only the layers above it in eslint.config.js.`,
      };
      return {
        files: [`server/src/${folder}/${'*/'.repeat(depth - 1)}*.ts`],
        rules: { 'no-restricted-imports': ['error', { patterns: [pattern] }] },
      };
    }),
  ),
);

export default defineConfig(
  globalIgnores(['**/dist/', '**/generated/', '**/test-results/', '.belfry/']),
  js.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  { files: ['**/*.{ts,tsx}'], extends: [typescript.configs.recommended] },
  {
    name: 'source',
    files: ['**/*.{ts,tsx}'],
    ignores: tests,
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  importDirection,
  { files: ['admin/src/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['**/*.{ts,tsx}'],
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    name: 'tests',
    files: tests,
    // Playwright reads the fixtures that a function needs from its parameter's pattern, even if none.
    rules: { 'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }] },
  },
);
