import { rmSync } from 'node:fs';
import { build } from 'esbuild';

/** One output file for each source file, so that stack traces need no map and a role loads only its own part. */
const keepImports = {
  name: 'keep-imports',
  setup(bundler) {
    bundler.onResolve({ filter: /./ }, ({ kind, path }) =>
      kind === 'entry-point' ? null : { path: path.replace(/\.ts$/, '.js'), external: true },
    );
  },
};

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: ['src/**/*.ts'],
  outdir: 'dist',
  bundle: true,
  plugins: [keepImports],
  platform: 'node',
  target: 'node20',
  format: 'esm',
  // esbuild has already printed what went wrong.
}).catch(() => process.exit(1));
