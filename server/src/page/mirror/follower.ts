import type { Services } from '../../platform/services.ts';
import { MINUTE_MS } from '../../platform/time.ts';
import type { FrontContent } from '../content/types.ts';
import type { Edition } from '../editions/edition.ts';
import type { PartKey } from '../parts.ts';
import { type Copy, WIDGET } from './copy.ts';
import { liveKeys, mirrorFiles, widgetFiles } from './files.ts';

/** How often the live parts get a new "as of" while nothing changes. Buckets charge for each write. */
const RESTAMP_MS = 5 * MINUTE_MS;
/** So many past parts are copied before it looks for a newer change. */
const STEP = 10;
/** Within `RESTAMP_MS`. A host that never gives back what was written would otherwise be filled without end. */
const MOST_REFILLS = 3;

/** Brings one mirror in line with an edition, again and again. */
export class Follower {
  /** Which version of each part the mirror has. */
  private readonly copied: Map<PartKey, string>;
  private hasWidget = false;
  private stamped = { at: 0, version: '' };
  private refilledAt: number[] = [];

  constructor(
    private readonly services: Services,
    readonly copy: Copy,
  ) {
    this.copied = new Map(copy.keys().map((key) => [key, '']));
  }

  async follow(edition: Edition): Promise<{ currentAt: Date | null; hasMore: boolean }> {
    if (edition.hasBacklog) await edition.catchUp();
    const front = (await edition.content('front')) as FrontContent;
    const live = liveKeys(front).filter((key) => edition.parts.has(key));

    const hasMore = await this.copyChanges(edition, live).finally(async () => {
      // Files that were written after the place was emptied are on no list there, and would never be removed.
      if (this.copy.hasWrittenSinceLook) await this.startOverIfEmptied();
    });
    const isBehind = hasMore || !this.hasWidget || edition.hasBacklog;
    return { currentAt: new Date(this.stamped.at), hasMore: isBehind };
  }

  /** Answers whether it has left some for later. */
  private async copyChanges(edition: Edition, live: PartKey[]): Promise<boolean> {
    await this.copyLive(edition, live);
    for (const key of this.copied.keys()) {
      if (edition.parts.has(key) || edition.isStale(key)) continue;
      await this.copy.put(key, []);
      this.copied.delete(key);
    }
    const behind = [...edition.parts]
      .filter(([key, { digest }]) => digest && digest !== this.copied.get(key) && !live.includes(key))
      .sort(([, one], [, other]) => (other.touchedAt ?? 0) - (one.touchedAt ?? 0));
    for (const [key, { digest }] of behind.slice(0, STEP)) {
      await this.copy.put(key, mirrorFiles(await edition.content(key)));
      this.copied.set(key, digest);
    }
    if (!this.hasWidget) await this.copy.put(WIDGET, await widgetFiles(this.services.settings));
    this.hasWidget = true;
    return behind.length > STEP;
  }

  /** They are written together, so that they all say the same time. */
  private async copyLive(edition: Edition, keys: PartKey[]): Promise<void> {
    const { notice } = edition;
    const at = Math.min(...keys.map((key) => edition.confirmedAt(key)));
    const version = JSON.stringify([notice, keys.map((key) => edition.parts.get(key)?.digest)]);
    if (version === this.stamped.version && at - this.stamped.at < RESTAMP_MS) return;

    await this.startOverIfEmptied();
    const asOf = new Date(at).toISOString();
    for (const key of keys) {
      await this.copy.put(key, mirrorFiles(await edition.content(key), { notice, asOf }), true);
      this.copied.set(key, 'live');
    }
    await this.copy.noteAsOf(at);
    this.stamped = { at, version };
  }

  private async startOverIfEmptied(): Promise<void> {
    const now = this.services.clock.now().getTime();
    this.refilledAt = this.refilledAt.filter((at) => now - at < RESTAMP_MS);
    if (this.refilledAt.length >= MOST_REFILLS || !(await this.copy.noticeIfEmptied())) return;
    this.refilledAt.push(now);
    for (const key of this.copied.keys()) this.copied.set(key, '');
    this.hasWidget = false;
    this.stamped.version = '';
  }
}
