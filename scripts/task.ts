// What the npm scripts do once the packages are installed.
import { build } from './build.ts';
import { fail, pnpm } from './shell.js';
import { chromium, postgres, provide } from './system-programs.ts';

switch (process.argv[2]) {
  case 'build':
    build();
    break;
  case 'before-start':
    if (!process.env.DATABASE_URL) provide(postgres);
    build();
    break;
  case 'test':
    provide(postgres);
    provide(chromium);
    build();
    pnpm(['--recursive', '--workspace-concurrency=1', 'run', 'test']);
    break;
  default:
    fail('Usage: task.ts build | before-start | test');
}
