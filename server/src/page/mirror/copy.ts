import { hash, randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { PartKey } from '../parts.ts';
import type { SiteFile } from '../render/file.ts';
import { MirrorError, type Target } from './target.ts';

/** The widget's script is listed like a part, under this key. */
export const WIDGET = 'widget';

const INDEX = '.belfry/index.json';
/**
 * Holds a new token each time the place is filled. The index alone cannot show an emptying: a write that is under way
 * brings it back, and `rm *` passes it over. This name sorts last, so a slow deletion ends with it.
 */
const MARK = 'written-by-belfry.txt';
const AS_OF = '.belfry/as-of.txt';
const AT_ONCE = 6;
/** In place of a file's hash, where the list cannot vouch for what the file holds. */
const UNKNOWN = '';

const index = z.object({
  id: z.string(),
  slug: z.string(),
  lists: z.array(z.string().regex(/^[\da-f]{2}$/)),
});
/** Whoever can write to the mirror could otherwise have any file removed. */
const path = z.string().regex(/^[\w-][\w.-]*(\/[\w-][\w.-]*)*$/);
/** By part, then by path: the hash of each file. */
const list = z.record(z.string(), z.record(path, z.string()));

type List = z.infer<typeof list>;
export type MirrorFile = Pick<SiteFile, 'path' | 'type' | 'body'>;

interface Owner {
  id: string;
  slug: string;
}

/**
 * A project's files on a static host. The host itself keeps the lists of them, in `.belfry/`, so that any process can
 * take over, and no file of anyone else's is removed. There are up to 256 lists, and a change rewrites only its own.
 */
export class Copy {
  /** The hashes of what this process has written, by path. */
  private readonly written = new Map<string, string>();
  /** Since `noticeIfEmptied` last came to its end. */
  hasWrittenSinceLook = false;

  private constructor(
    private readonly target: Target,
    private readonly owner: Owner,
    private readonly lists: Map<string, List>,
    private token: string | null,
  ) {}

  static async open(target: Target, { id, slug }: Owner): Promise<Copy> {
    const found = await readJson(target, INDEX, index);
    if (found && found.id !== id && found.slug !== slug)
      throw new MirrorError('This place holds the mirror of another project. Choose another, or empty it.');
    const lists = new Map<string, List>();
    await inBatches(found?.lists ?? [], async (name) => {
      lists.set(name, (await readJson(target, listPath(name), list)) ?? {});
    });
    return new Copy(target, { id, slug }, lists, await target.read(MARK));
  }

  keys(): PartKey[] {
    const keys = [...this.lists.values()].flatMap((parts) => Object.keys(parts));
    return keys.filter((key) => key !== WIDGET) as PartKey[];
  }

  /** If somebody has emptied the place, answers true. Every file stays listed, since some may have been written after. */
  async noticeIfEmptied(): Promise<boolean> {
    const wasEmptied = this.lists.size > 0 && !(await this.isAsLeft());
    if (wasEmptied) await this.listAgain();
    this.hasWrittenSinceLook = false;
    return wasEmptied;
  }

  private async isAsLeft(): Promise<boolean> {
    const [token, index] = await Promise.all([this.target.read(MARK), this.target.read(INDEX)]);
    return index !== null && token !== null && token === this.token;
  }

  private async listAgain(): Promise<void> {
    this.written.clear();
    const token = await this.mark();
    await this.writeIndex([...this.lists.keys()]);
    await inBatches([...this.lists], ([name, parts]) => {
      const doubted: List = {};
      for (const [key, files] of Object.entries(parts)) doubted[key] = unknown(Object.keys(files));
      return this.writeList(name, doubted);
    });
    // Only now, so that after a failure the next look does all this again.
    this.token = token;
  }

  async asOf(): Promise<number> {
    return Date.parse((await this.target.read(AS_OF)) ?? '') || 0;
  }

  noteAsOf(time: number): Promise<void> {
    return this.target.write(AS_OF, 'text/plain', new Date(time).toISOString());
  }

  /** Makes these the part's only files. Those of a part that `isLive` change too often to list their hashes. */
  async put(key: PartKey | typeof WIDGET, files: MirrorFile[], isLive = false): Promise<void> {
    const listed = this.lists.get(listOf(key))?.[key] ?? {};
    const hashes = new Map(
      files.map(({ path, body }) => [path, hash('sha256', body, 'base64url').slice(0, 22)]),
    );
    const changed = files.filter(({ path }) => hashes.get(path) !== (listed[path] || this.written.get(path)));
    const gone = Object.keys(listed).filter((path) => !hashes.has(path));

    // Listed first, so that a crash leaves no file that is never removed, and none that passes for unchanged.
    const touched = [...changed.map(({ path }) => path), ...gone];
    for (const path of touched) this.written.delete(path);
    this.hasWrittenSinceLook ||= touched.length > 0;
    await this.record(key, { ...listed, ...unknown(touched) });
    await inBatches(changed, async ({ path, type, body }) => {
      await this.target.write(path, type, body);
      if (isLive) this.written.set(path, hashes.get(path)!);
    });
    for (const path of gone) await this.target.remove(path);
    await this.record(key, isLive ? unknown([...hashes.keys()]) : Object.fromEntries(hashes));
  }

  /** Removes every file that Belfry has put there. */
  async erase(): Promise<void> {
    for (const [name, parts] of this.lists) {
      for (const path of Object.values(parts).flatMap(Object.keys)) await this.target.remove(path);
      await this.target.remove(listPath(name));
    }
    for (const path of [AS_OF, MARK, INDEX]) await this.target.remove(path);
  }

  private async record(key: string, files: List[string]): Promise<void> {
    const name = listOf(key);
    const { [key]: before = {}, ...others } = this.lists.get(name) ?? {};
    if (isDeepStrictEqual(before, files)) return;
    if (this.lists.size === 0) this.token = await this.mark();
    if (!this.lists.has(name)) await this.writeIndex([...this.lists.keys(), name]);
    await this.writeList(name, Object.keys(files).length > 0 ? { ...others, [key]: files } : others);
  }

  private async mark(): Promise<string> {
    const token = randomUUID();
    await this.target.write(MARK, 'text/plain', token);
    return token;
  }

  private writeIndex(lists: string[]): Promise<void> {
    return this.target.write(INDEX, 'application/json', JSON.stringify({ ...this.owner, lists }));
  }

  private async writeList(name: string, parts: List): Promise<void> {
    await this.target.write(listPath(name), 'application/json', JSON.stringify(parts));
    this.lists.set(name, parts);
  }
}

function unknown(paths: string[]): List[string] {
  return Object.fromEntries(paths.map((path) => [path, UNKNOWN]));
}

function listOf(key: string): string {
  return hash('sha256', key).slice(0, 2);
}

function listPath(name: string): string {
  return `.belfry/${name}.json`;
}

async function readJson<Value>(target: Target, path: string, shape: z.ZodType<Value>): Promise<Value | null> {
  const text = await target.read(path);
  try {
    return text === null ? null : shape.parse(JSON.parse(text));
  } catch {
    throw new MirrorError(`The mirror's file ${path} is not one that Belfry wrote. Empty the mirror.`);
  }
}

/** A failure is thrown only when its whole batch has ended, so that no write arrives after a later one. */
async function inBatches<Item>(items: Item[], work: (item: Item) => Promise<void>): Promise<void> {
  for (let start = 0; start < items.length; start += AT_ONCE) {
    const batch = items.slice(start, start + AT_ONCE).map(work);
    await Promise.allSettled(batch);
    await Promise.all(batch);
  }
}
