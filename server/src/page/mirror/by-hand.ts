import type { Project } from '../../generated/prisma/client.ts';
import type { Services } from '../../platform/services.ts';
import type { Settings } from '../../platform/settings.ts';
import { listParts } from '../content/read.ts';
import type { Content, FrontContent } from '../content/types.ts';
import { readPublicPart } from '../editions/public-part.ts';
import { parsePart, Shelf, type Shelved } from '../editions/shelf.ts';
import type { PartKey } from '../parts.ts';
import { type Copy, WIDGET } from './copy.ts';
import { liveKeys, mirrorFiles, widgetFiles } from './files.ts';
import { MirrorError } from './target.ts';

/** What a command copies from. */
export interface Source {
  owner: { id: string; slug: string };
  keys: PartKey[];
  read(key: PartKey): Promise<Content | null>;
  notice: string | null;
  asOf: Date;
}

export async function fromDatabase(services: Services, project: Project): Promise<Source> {
  return {
    owner: project,
    asOf: services.clock.now(),
    keys: await listParts(services, project),
    read: (key) => readPublicPart(services, project, key),
    notice: new Shelf(services.settings, project.id).readNotice(),
  };
}

export async function fromShelf({ shelf, label, confirmedAt }: Shelved): Promise<Source> {
  async function read(key: PartKey): Promise<Content> {
    const part = parsePart(await shelf.readPart(key));
    if (!part)
      throw new MirrorError(`The page in the data folder is damaged: its part "${key}" cannot be read.`);
    return part;
  }
  return { owner: label, asOf: confirmedAt, keys: await shelf.keys(), read, notice: shelf.readNotice() };
}

/** Writes the parts that tell how things stand now, and gives their keys. */
export async function copyLive(source: Source, copy: Copy): Promise<PartKey[]> {
  const keys = liveKeys((await source.read('front')) as FrontContent).filter((key) =>
    source.keys.includes(key),
  );
  const options = { notice: source.notice, asOf: source.asOf.toISOString() };
  for (const key of keys) await copy.put(key, mirrorFiles(await source.read(key), options), true);
  await copy.noteAsOf(source.asOf.getTime());
  return keys;
}

/** Writes the whole site, and removes what it no longer has. */
export async function copyAll(source: Source, copy: Copy, settings: Settings): Promise<void> {
  await copy.noticeIfEmptied();
  await copyOnce(source, copy, settings);
  if (await copy.noticeIfEmptied()) await copyOnce(source, copy, settings);
}

async function copyOnce(source: Source, copy: Copy, settings: Settings): Promise<void> {
  const done = new Set(await copyLive(source, copy));
  const present = new Set(source.keys);
  for (const key of new Set([...copy.keys(), ...present])) {
    if (!done.has(key)) await copy.put(key, mirrorFiles(present.has(key) ? await source.read(key) : null));
  }
  await copy.put(WIDGET, await widgetFiles(settings));
}
