import type { Mirror } from '../../generated/prisma/client.ts';
import { isDatabaseAway } from '../../platform/database-away.ts';
import { groupBy } from '../../platform/group-by.ts';
import { oncePer } from '../../platform/once-per.ts';
import { repeat, type Repeating } from '../../platform/repeat.ts';
import type { Services } from '../../platform/services.ts';
import { DAY_MS } from '../../platform/time.ts';
import { editionsOf } from '../editions/editions.ts';
import { Copy } from './copy.ts';
import { Follower } from './follower.ts';
import { targetAt } from './place.ts';
import { MIRRORS_TOPIC, placeOf } from './settings.ts';
import { MirrorError } from './target.ts';

const LOOK_MS = 10_000;
/** Looking at an edition in memory costs nothing. */
const FOLLOW_MS = 1000;
const RETRY_MS = 10_000;
const GIVE_UP_REMOVING_MS = 7 * DAY_MS;

/** By mirror: a copy that failed in mid-write. If the place was emptied just then, only it knows which files are there. */
const interruptedIn = oncePer((_services: Services) => new Map<Mirror['id'], Copy>());

/** Keeps every mirror current, and empties those that have ended. Of several workers, the one that `leads` does. */
export function keepMirrors(services: Services, leads: () => Promise<boolean>): { stop(): Promise<void> } {
  const { db, live, log } = services;
  const editions = editionsOf(services);
  /** By project. Each has a loop of its own, so that a slow bucket holds up no other. */
  const loops = new Map<string, { ids: string; loop: Repeating }>();

  const overseer = repeat('mirrors', log, LOOK_MS, async () => {
    if (services.databaseWatch.isAway) return;
    const all = await db.mirror.findMany({ orderBy: { id: 'asc' } });
    const byProject = groupBy(all.length > 0 && (await leads()) ? all : [], ({ projectId }) => projectId);
    for (const projectId of new Set([...loops.keys(), ...byProject.keys()])) {
      const mirrors = byProject.get(projectId);
      const ids = JSON.stringify(mirrors?.map(({ id, retiredAt }) => [id, retiredAt]));
      if (loops.get(projectId)?.ids === ids) continue;
      await loops.get(projectId)?.loop.stop();
      loops.delete(projectId);
      if (mirrors) loops.set(projectId, { ids, loop: tend(services, mirrors) });
    }
  });
  const listeners = [
    live.listen(MIRRORS_TOPIC, overseer.hurry),
    editions.watch((projectId) => loops.get(projectId)?.loop.hurry()),
  ];
  return {
    async stop(): Promise<void> {
      for (const stopListening of listeners) stopListening();
      await overseer.stop();
      await Promise.all([...loops.values()].map(({ loop }) => loop.stop()));
    },
  };
}

/** Looks after one project's mirrors. */
function tend(services: Services, mirrors: Mirror[]): Repeating {
  const { db, clock, log } = services;
  const tended = new Set(
    mirrors.map((mirror) => ({ mirror, follower: null as Follower | null, retryAt: 0 })),
  );

  const loop = repeat('mirror', log, FOLLOW_MS, async () => {
    for (const one of tended) {
      const { mirror } = one;
      if (services.databaseWatch.isAway || clock.now().getTime() < one.retryAt) continue;
      try {
        const edition = mirror.retiredAt ? null : await editionsOf(services).of(mirror.projectId);
        if (!edition || edition.label.isPrivate) {
          await empty(services, mirror);
          tended.delete(one);
          continue;
        }
        one.follower ??= new Follower(services, await open(services, mirror));
        const { currentAt, hasMore } = await one.follower.follow(edition);
        await report(mirror, { currentAt, failure: null });
        if (hasMore) loop.hurry();
      } catch (error) {
        if (isDatabaseAway(error)) continue;
        if (one.follower?.copy.hasWrittenSinceLook) interruptedIn(services).set(mirror.id, one.follower.copy);
        [one.follower, one.retryAt] = [null, clock.now().getTime() + RETRY_MS];
        const failure = error instanceof MirrorError ? error.message : "Belfry's log has the cause.";
        if (failure !== mirror.failure)
          log.error({ mirror: mirror.id, cause: String(error) }, 'mirror_failed');
        await report(mirror, { currentAt: mirror.currentAt, failure });
      }
    }
  });

  async function report(mirror: Mirror, data: Pick<Mirror, 'currentAt' | 'failure'>): Promise<void> {
    if (data.failure === mirror.failure && data.currentAt?.getTime() === mirror.currentAt?.getTime()) return;
    await db.mirror.updateMany({ where: { id: mirror.id }, data });
    Object.assign(mirror, data);
  }
  return loop;
}

async function open(services: Services, { id, projectId, place: sealed }: Mirror): Promise<Copy> {
  await interruptedIn(services).get(id)?.noticeIfEmptied();
  interruptedIn(services).delete(id);
  const place = placeOf(services, sealed);
  return Copy.open(targetAt(place, services.settings, services.http.team), {
    id: projectId,
    slug: place.slug,
  });
}

/** For a mirror that was ended or moved, or whose project is private or gone. */
async function empty(services: Services, mirror: Mirror): Promise<void> {
  const { db, clock, log } = services;
  const where = { id: mirror.id };
  if (!mirror.retiredAt)
    await db.mirror.updateMany({ where, data: { retiredAt: (mirror.retiredAt = clock.now()) } });
  try {
    await (await open(services, mirror)).erase();
  } catch (error) {
    // One that never worked has nothing to remove, and its keys will not begin to work.
    const isHopeless =
      !mirror.currentAt || clock.now().getTime() - mirror.retiredAt.getTime() > GIVE_UP_REMOVING_MS;
    if (!isHopeless) throw error;
    log.warn({ mirror: mirror.id, cause: String(error) }, 'mirror_not_emptied');
  }
  await db.mirror.deleteMany({ where });
}
