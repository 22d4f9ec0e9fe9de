import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { repository } from './process.ts';

const cache = join(repository, 'node_modules/.cache');

export const hasApt = existsSync('/usr/bin/apt-get');

/** The folder that holds a Debian package's files. It is unpacked and never installed, so no service starts. */
export function unpackedPackage(name: string) {
  const folder = join(cache, name);
  if (existsSync(folder)) return folder;

  mkdirSync(cache, { recursive: true });
  const work = mkdtempSync(`${folder}-`);
  const run = (program: string, ...args: string[]) =>
    execFileSync(program, args, { cwd: work, stdio: 'pipe' });
  try {
    // Package lists of its own need no root, and leave the system's alone.
    mkdirSync(join(work, 'lists/partial'), { recursive: true });
    const ownLists = ['-o', `Dir::State::Lists=${work}/lists`, '-o', `Dir::Cache=${work}`];
    run('apt-get', ...ownLists, 'update');
    run('apt-get', ...ownLists, 'download', name);
    run(
      'dpkg-deb',
      '--extract',
      readdirSync(work).find((file) => file.endsWith('.deb'))!,
      'files',
    );
    renameSync(join(work, 'files'), folder);
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
  return folder;
}

/** The environment in which `python3` finds these Debian packages. */
export function pythonWith(...packages: string[]) {
  const folders = packages.map((name) => join(unpackedPackage(name), 'usr/lib/python3/dist-packages'));
  return { ...process.env, PYTHONPATH: folders.join(':') };
}
