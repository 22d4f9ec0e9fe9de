// npm runs this when it packs Belfry, and when it installs Belfry from a git repository.
// pnpm runs it after every install, which is no reason to build: pnpm packs through `prepack`.
import { basename } from 'node:path';
import { run } from './shell.js';

if (!basename(process.env.npm_execpath ?? '').startsWith('pnpm')) run('npm', ['run', 'build']);
