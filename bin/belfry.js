#!/usr/bin/env node
import { existsSync } from 'node:fs';

const bundle = new URL('../server/dist/belfry.js', import.meta.url);
if (!existsSync(bundle)) {
  console.error('Belfry is not built yet. Run: npm run build');
  process.exit(1);
}

// graphql and others do slow development checks unless they are told otherwise.
process.env.NODE_ENV ??= 'production';
process.setSourceMapsEnabled(true);
await import(bundle.href);
