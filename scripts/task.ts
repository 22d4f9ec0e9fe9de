// What the npm scripts do once the packages are installed.
import { build } from './build.ts';
import { keepTemporaryFilesInMemory } from './memory-folder.ts';
import { fail, pnpm } from './shell.js';
import { chromium, headlessChromium, postgres, provide, testTools } from './system-programs.ts';

const task = process.argv[2];
switch (task) {
  case 'build':
    build();
    break;
  case 'before-start':
    if (!process.env.DATABASE_URL) provide(postgres);
    build();
    break;
  case 'test':
  case 'test:system':
    for (const program of [postgres, headlessChromium, chromium, ...testTools]) provide(program);
    build();
    keepTemporaryFilesInMemory();
    // One suite at a time: each keeps two cores busy, and side by side the browsers starve the server's tests.
    for (const suite of ['server', 'e2e']) pnpm(['--dir', suite, 'run', task]);
    break;
  default:
    fail('Usage: task.ts build | before-start | test | test:system');
}
