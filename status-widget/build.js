import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';

// Classic scripts, so that a plain <script> tag and every browser's service worker can load them.
const scripts = { 'widget.js': 'src/main.ts', 'belfry-sw.js': 'worker/belfry-sw.ts' };

for (const [name, entry] of Object.entries(scripts)) {
  await build({
    logLevel: 'warn',
    build: {
      lib: { entry, formats: ['iife'], name: 'belfry', fileName: () => name },
      emptyOutDir: false,
      // A site owner should be able to read the worker before hosting it.
      minify: name === 'widget.js',
      cssMinify: true,
    },
  });
  writeFileSync(`dist/${name}.gz`, gzipSync(readFileSync(`dist/${name}`), { level: 9 }));
}
