import { LRUCache } from 'lru-cache';
import type { GroupIds } from '../../events/visibility.ts';
import type { Project } from '../../generated/prisma/client.ts';
import { oncePer } from '../../platform/once-per.ts';
import type { Services } from '../../platform/services.ts';
import { readPart } from '../content/read.ts';
import type { Content, FrontContent } from '../content/types.ts';
import { editionsOf, type Front } from '../editions/editions.ts';
import { firstOf, type Print, printsOf } from '../editions/print.ts';
import type { Location, PartKey } from '../parts.ts';

/** For all projects together. */
const MAX_BYTES = 32 * 2 ** 20;
const MIN_BYTES = 2 ** 12;
/** A change ends a reading at once. This is for what time alone changes. */
const KEPT_MS = 10_000;

interface Reading {
  content: Content | null;
  notice: string | null;
  prints: Map<string, Print>;
}

export const viewsOf = oncePer((services: Services) => new Views(services));

/** Pages as signed-in viewers see them. Unlike an edition, they stay in memory, and need the database. */
class Views {
  private readonly readings = new LRUCache<string, Promise<Reading>>({ maxSize: MAX_BYTES });

  constructor(private readonly services: Services) {}

  async print(project: Project, groupIds: GroupIds, location: Location): Promise<Print | null> {
    const { content, prints } = await this.reading(project, groupIds, location.key);
    if (content?.kind === 'alias')
      return this.print(project, groupIds, { ...location, key: `incident:${content.id}` });
    return firstOf(prints, location.paths) ?? null;
  }

  async front(project: Project, groupIds: GroupIds): Promise<Front> {
    const { content, notice } = await this.reading(project, groupIds, 'front');
    return { content: content as FrontContent, notice, asOf: null };
  }

  /** Viewers in the same groups share one. */
  private async reading(project: Project, groupIds: GroupIds, key: PartKey): Promise<Reading> {
    const { readings, services } = this;
    const edition = await editionsOf(services).find(project.slug);
    const notice = edition?.notice ?? null;
    const period = Math.floor(services.clock.now().getTime() / KEPT_MS);
    const name = JSON.stringify([project.id, groupIds, key, edition?.version, period, notice]);
    const kept = readings.get(name);
    if (kept) return kept;

    const reading = read(services, project, groupIds, key, notice);
    readings.set(name, reading, { size: MIN_BYTES });
    reading.then(
      // The cache weighs only a new value.
      (made) => readings.set(name, Promise.resolve(made), { size: sizeOf(made) }),
      () => readings.delete(name),
    );
    return reading;
  }
}

async function read(
  services: Services,
  project: Project,
  groupIds: GroupIds,
  key: PartKey,
  notice: string | null,
): Promise<Reading> {
  const content = await readPart(services, project, key, groupIds);
  const options = { notice, isPersonal: true, isForCustomer: groupIds.length > 0 };
  return { content, notice, prints: printsOf(content, options) };
}

/** With room for the content, and the compressed copies. */
function sizeOf({ prints }: Reading): number {
  return [...prints.values()].reduce((sum, { body }) => sum + body.length * 3, MIN_BYTES);
}
