import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Belfry, expect, RUNNING } from '../support/belfry.ts';
import { repository } from '../support/process.ts';
import { test } from './main-job.ts';

/** As in a new terminal: what the package manager that runs these tests has added is taken away again. */
function runIn(belfry: Belfry, folder: string, words: string[]) {
  const added = Object.keys(process.env).filter((name) => /^(npm_(?!config_)|NODE_PATH$)/.test(name));
  const path = process.env.PATH!.split(':').filter((entry) => !entry.startsWith(repository));
  const args = [...added.flatMap((name) => ['-u', name]), ...words];
  const env = { BELFRY_DATA_DIR: '', PATH: path.join(':') };
  return belfry.run('sh', ['-c', 'cd "$0" && exec env "$@"', folder, ...args], env);
}

async function succeed(belfry: Belfry, folder: string, words: string[]) {
  const running = runIn(belfry, folder, words);
  expect(await running.ended, running.output).toBe(0);
}

const sources = {
  async 'a tarball'(belfry: Belfry) {
    // The tests' own build is packed. Building again could disturb the tests that run beside this one.
    await succeed(belfry, belfry.folder, ['npm', 'pack', '--ignore-scripts', repository]);
    return join(
      belfry.folder,
      readdirSync(belfry.folder).find((name) => name.endsWith('.tgz'))!,
    );
  },
  // The last commit, which npm clones and builds in a folder of its own.
  'a git repository': () => Promise.resolve(`git+file://${resolve(repository)}`),
};

for (const [name, source] of Object.entries(sources)) {
  test(`installed from ${name} in an empty folder, it serves console and widget and delivers`, async ({
    belfry,
    job,
    admin,
  }) => {
    test.setTimeout(900_000);
    const folder = join(belfry.folder, 'empty');
    mkdirSync(folder);
    // Without it, npm would install into any folder above that has one.
    writeFileSync(join(folder, 'package.json'), '{}');
    await succeed(belfry, folder, ['npm', 'install', '--prefer-offline', '--no-audit', await source(belfry)]);
    for (const tool of ['prisma', 'typescript', 'vite', 'belfry/server/src'])
      expect(existsSync(join(folder, 'node_modules', tool)), tool).toBe(false);

    const running = runIn(belfry, folder, ['npx', '--no', 'belfry', 'start']);
    try {
      await running.printed(RUNNING);
      expect(readdirSync(join(folder, '.belfry'))).toEqual(
        expect.arrayContaining(['postgres', 'secret-key']),
      );
      await admin.createAdmin();
      expect(await (await fetch(`${belfry.url}/widget.js`)).text()).toContain('customElements');

      await job.setUp(belfry);
      await job.expectDelivered(belfry, await job.open(belfry, 'Payments fail'));
      expect(job.subjects).toEqual([expect.stringContaining('Payments fail')]);
      await job.expectLinkToUnsubscribe(belfry);
    } finally {
      await running.stop();
    }
  });
}
