#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';

const main = new URL('../server/dist/cli/main.js', import.meta.url);
if (!existsSync(main)) {
  console.error('Belfry is not built yet. Run: npm run build');
  process.exit(1);
}

// graphql and others do slow development checks unless they are told otherwise.
process.env.NODE_ENV ??= 'production';
// On a large machine, V8 would let a fan-out's garbage grow to four times the live heap before collecting it.
setFlagsFromString('--heap-growing-percent=30');
await import(main.href);
