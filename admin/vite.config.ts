import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { languages } from '../server/src/messages/languages/index.ts';
import { graphql } from './src/generated/gql.ts';

/** Puts each operation where it is used. Otherwise the first page would load those of every page. */
const inlineOperations: Plugin = {
  name: 'inline-operations',
  enforce: 'pre',
  transform: {
    filter: { id: { include: /\.tsx?$/, exclude: /\/generated\// } },
    handler: (code) =>
      code.replaceAll(
        /\bgraphql\(`([^`]*)`\)/g,
        (_call, source: string) => `(${JSON.stringify(graphql(source))})`,
      ),
  },
};

export default defineConfig({
  // Only the server knows the public URL. It adds a <base>, against which these paths resolve.
  base: './',
  // Importing the list in the console would bring every language's words along.
  define: { LANGUAGE_CODES: JSON.stringify([...languages.keys()]) },
  plugins: [inlineOperations, react()],
  build: { chunkSizeWarningLimit: 850 },
});
