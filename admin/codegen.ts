import type { CodegenConfig } from '@graphql-codegen/cli';

export default {
  schema: '../server/schema.graphql',
  documents: ['src/**/*.{ts,tsx,graphql}', '!src/generated/**'],
  generates: {
    'src/generated/': {
      preset: 'client',
      presetConfig: { fragmentMasking: false },
      config: {
        enumsAsTypes: true,
        useTypeImports: true,
        scalars: { ID: 'string', DateTime: 'string', DateTimeISO: 'string', JSON: 'unknown' },
      },
    },
  },
} satisfies CodegenConfig;
