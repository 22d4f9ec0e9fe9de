import { build } from 'esbuild';

await build({
  entryPoints: { belfry: 'src/cli/main.ts' },
  outdir: 'dist',
  bundle: true,
  packages: 'external',
  platform: 'node',
  target: 'node20',
  format: 'esm',
  sourcemap: true,
  // type-graphql names a type after its class, which bundling may otherwise rename.
  keepNames: true,
  // esbuild has already printed what went wrong.
}).catch(() => process.exit(1));
