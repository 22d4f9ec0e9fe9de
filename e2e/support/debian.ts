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

/** Downloads in one go those that are missing. */
export function unpackedPackages(...names: string[]) {
  const missing = names.filter((name) => !existsSync(join(cache, name)));
  if (missing.length > 0) unpack(missing);
  return names.map((name) => join(cache, name));
}

function unpack(names: string[]) {
  const lists = todaysLists();
  inDraftFolder((draft) => {
    aptGet(lists, draft, 'download', ...names);
    for (const name of names) {
      const file = readdirSync(draft).find((each) => each.startsWith(`${name}_`))!;
      execFileSync('dpkg-deb', ['--extract', file, name], { cwd: draft, stdio: 'pipe' });
      publish(join(draft, name), join(cache, name));
    }
  });
}

/** Package lists of its own need no root, and leave the system's alone. Fetching them costs more than a package does. */
function todaysLists() {
  const lists = join(cache, `apt-lists-${new Date().toISOString().slice(0, 10)}`);
  if (existsSync(lists)) return lists;
  inDraftFolder((draft) => {
    const fetched = join(draft, 'lists');
    mkdirSync(join(fetched, 'partial'), { recursive: true });
    aptGet(fetched, draft, '-o', 'Acquire::Languages=none', 'update');
    publish(fetched, lists);
  });
  return lists;
}

function aptGet(lists: string, cwd: string, ...args: string[]) {
  const own = [`Dir::State::Lists=${lists}`, `Dir::Cache=${lists}`, 'Dir::Cache::pkgcache=pkgcache.bin'];
  execFileSync('apt-get', [...own.flatMap((option) => ['-o', option]), ...args], { cwd, stdio: 'pipe' });
}

function inDraftFolder(work: (draft: string) => void) {
  mkdirSync(cache, { recursive: true });
  const draft = mkdtempSync(join(cache, 'draft-'));
  try {
    work(draft);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

/** Another test may have been quicker. */
function publish(draft: string, folder: string) {
  try {
    renameSync(draft, folder);
  } catch (error) {
    if (!existsSync(folder)) throw error;
  }
}

/** The environment in which `python3` finds these Debian packages. */
export function pythonWith(...packages: string[]) {
  const folders = unpackedPackages(...packages).map((folder) =>
    join(folder, 'usr/lib/python3/dist-packages'),
  );
  return { ...process.env, PYTHONPATH: folders.join(':') };
}
