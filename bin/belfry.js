#!/usr/bin/env node
import { existsSync } from 'node:fs';
import './memory.js';

const main = new URL('../server/dist/cli/main.js', import.meta.url);
if (!existsSync(main)) {
  console.error('Belfry is not built yet. Run: npm run build');
  process.exit(1);
}

// graphql and others do slow development checks unless they are told otherwise.
process.env.NODE_ENV ??= 'production';
await import(main.href);
