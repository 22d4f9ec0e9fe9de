import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { repository } from './process.ts';

const cache = join(repository, 'node_modules/.cache');

export const hasApt = existsSync('/usr/bin/apt-get');

/** The folder that holds a Debian package's files. It is unpacked and never installed, so no service starts. */
export function unpackedPackage(name: string) {
  return unpackedPackages(name)[0]!;
}

/** Reading the package lists costs more than a package does, so this reads them once for all. */
export function unpackedPackages(...names: string[]) {
  const missing = names.filter((name) => !existsSync(join(cache, name)));
  if (missing.length > 0) unpack(missing);
  return names.map((name) => join(cache, name));
}

function unpack(names: string[]) {
  mkdirSync(cache, { recursive: true });
  const work = mkdtempSync(join(cache, 'apt-'));
  const run = (program: string, ...args: string[]) =>
    execFileSync(program, args, { cwd: work, stdio: 'pipe' });
  try {
    // Package lists of its own need no root, and leave the system's alone.
    mkdirSync(join(work, 'lists/partial'), { recursive: true });
    const ownLists = ['-o', `Dir::State::Lists=${work}/lists`, '-o', `Dir::Cache=${work}`];
    run('apt-get', ...ownLists, 'update');
    run('apt-get', ...ownLists, 'download', ...names);
    for (const name of names) {
      run(
        'dpkg-deb',
        '--extract',
        readdirSync(work).find((file) => file.startsWith(`${name}_`))!,
        name,
      );
      renameSync(join(work, name), join(cache, name));
    }
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}

/** The environment in which `python3` finds these Debian packages. */
export function pythonWith(...packages: string[]) {
  const folders = unpackedPackages(...packages).map((folder) =>
    join(folder, 'usr/lib/python3/dist-packages'),
  );
  return { ...process.env, PYTHONPATH: folders.join(':') };
}
