import { readFileSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { ifThere, removeDrafts, replaceFile } from '../../platform/files.ts';
import type { Settings } from '../../platform/settings.ts';
import type { Content } from '../content/types.ts';
import type { PartKey } from '../parts.ts';

/** Room for the longest notice. It is taken ahead of time, so that a notice can be written to a full disk. */
const NOTICE_BYTES = 8192;

/** What must be known of a project without its database. */
const labelShape = z.object({
  id: z.guid(),
  slug: z.string(),
  hostname: z.string().nullable(),
  linkHostname: z.string().nullable(),
  formerHostnames: z.array(z.string()),
  /** Where its mirror is, sealed with the secret key. */
  mirror: z.string().nullable(),
  /** Of a private page, the label is all that is kept. */
  isPrivate: z.boolean(),
});

export type Label = z.infer<typeof labelShape>;

export interface Shelved {
  shelf: Shelf;
  label: Label;
  /** When the edition was last known to be true. */
  confirmedAt: Date;
}

/** Null for a part that is missing or damaged. */
export function parsePart(json: string | null): Content | null {
  try {
    const part = JSON.parse(json ?? '') as Content;
    return part.kind ? part : null;
  } catch {
    return null;
  }
}

/** One project's edition in the data folder. Processes that share the folder write the same things to it. */
export class Shelf {
  private readonly folder: string;
  private readonly labelFile: string;
  private readonly noticeFile: string;

  constructor(
    private readonly settings: Pick<Settings, 'dataDir'>,
    projectId: string,
  ) {
    this.folder = join(settings.dataDir, 'editions', projectId);
    this.labelFile = join(this.folder, 'label.json');
    this.noticeFile = join(this.folder, 'notice.txt');
  }

  static async all(settings: Pick<Settings, 'dataDir'>): Promise<Shelved[]> {
    const ids = await readdir(join(settings.dataDir, 'editions')).catch(() => []);
    const opened = await Promise.allSettled(ids.map((id) => new Shelf(settings, id).open()));
    // What is damaged is written again once the database answers.
    return opened.flatMap((one) => (one.status === 'fulfilled' ? one.value : []));
  }

  static async of(settings: Pick<Settings, 'dataDir'>, slug: string): Promise<Shelved | undefined> {
    return (await Shelf.all(settings)).find(({ label }) => label.slug === slug);
  }

  private async open(): Promise<Shelved> {
    const label = labelShape.parse(JSON.parse(await readFile(this.labelFile, 'utf8')));
    return { shelf: this, label, confirmedAt: (await stat(this.labelFile)).mtime };
  }

  async writeLabel(label: Label, confirmedAt: Date): Promise<void> {
    await this.keep(this.labelFile, JSON.stringify(label));
    // Unlike a write, this works on a full disk.
    await utimes(this.labelFile, confirmedAt, confirmedAt);
    await writeFile(this.noticeFile, '', { flag: 'a' });
    if ((await stat(this.noticeFile)).size === 0) await this.writeNotice('');
  }

  async keys(): Promise<PartKey[]> {
    const names = (await ifThere(readdir(join(this.folder, 'parts')))) ?? [];
    return names.flatMap((name) =>
      name.endsWith('.json') ? (decodeURIComponent(name.slice(0, -5)) as PartKey) : [],
    );
  }

  readPart(key: PartKey): Promise<string | null> {
    return ifThere(readFile(this.partFile(key), 'utf8'));
  }

  async writePart(key: PartKey, json: string): Promise<void> {
    await this.keep(this.partFile(key), json).catch(async () => {
      // The old one may hold words that have been taken back. On a full disk, it also has the room for the new one.
      await this.removePart(key);
      await this.keep(this.partFile(key), json);
    });
  }

  /** What a crash has left half written may hold words that are later taken back. */
  removeDrafts(): Promise<void> {
    return removeDrafts(join(this.folder, 'parts'));
  }

  removePart(key: PartKey): Promise<void> {
    return rm(this.partFile(key), { force: true });
  }

  readNotice(): string | null {
    try {
      return readFileSync(this.noticeFile, 'utf8').trim() || null;
    } catch {
      return null;
    }
  }

  /** An empty text removes it. */
  async writeNotice(text: string): Promise<void> {
    const padded = Buffer.alloc(NOTICE_BYTES, ' ');
    padded.write(text);
    await writeFile(this.noticeFile, padded, { flag: 'r+', flush: true });
  }

  remove(): Promise<void> {
    return rm(this.folder, { recursive: true, force: true });
  }

  private partFile(key: PartKey): string {
    return join(this.folder, 'parts', `${encodeURIComponent(key)}.json`);
  }

  private async keep(file: string, text: string): Promise<void> {
    if ((await ifThere(readFile(file, 'utf8'))) === text) return;
    await mkdir(this.settings.dataDir, { recursive: true, mode: 0o700 });
    await replaceFile(file, text);
  }
}
