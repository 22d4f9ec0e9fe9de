import { hash, randomUUID } from 'node:crypto';
import { DateTime } from 'luxon';
import type { Project } from '../../generated/prisma/client.ts';
import { DatabaseAway, isDatabaseAway } from '../../platform/database-away.ts';
import type { Services } from '../../platform/services.ts';
import { MINUTE_MS } from '../../platform/time.ts';
import { publicUploads } from '../../status/uploads/public.ts';
import { listParts } from '../content/read.ts';
import type { Content, FrontContent } from '../content/types.ts';
import { currentParts, type PartKey } from '../parts.ts';
import { type PageChange, partsTouchedBy } from './changes.ts';
import { Errand } from './errand.ts';
import { readPublicPart } from './public-part.ts';
import { type Label, parsePart, type Shelf } from './shelf.ts';

/** More parts than this at once, as in an import, are read behind the current ones. */
const MAX_URGENT = 30;
const BACKLOG_STEP = 10;
/** While a component is in trouble, its uptime falls with no change. */
const RECOUNT_MS = 5 * MINUTE_MS;
const SHELVE_MS = 10_000;
const NOTICE_LOOK_MS = 100;

export interface Held {
  /** Of its content. Empty for one that was found in the data folder, and not yet read again. */
  digest: string;
  /** When a change last named it, so that a mirror can take the latest first. */
  touchedAt?: number;
  /** The paths of the images that it shows. */
  images?: string;
}

/** Everything public about one project, which for a private page is nothing. Its parts are read once a change, and kept in the data folder. */
export class Edition {
  readonly parts = new Map<PartKey, Held>();
  /** It is another after each change to the project, also one that only some viewers see. */
  version = randomUUID();
  /** The parts that may have changed, each with the time until which it is known not to have. */
  private readonly stale = new Map<PartKey, { since: number; touchedAt?: number }>();
  /** The stale parts that are read next, and that visitors wait for. */
  private readonly urgent = new Set<PartKey>();
  /** The JSON of the parts that the data folder would not take. */
  private readonly unsaved = new Map<PartKey, string>();
  private readonly errand: Errand;
  private project?: Project;
  private front?: FrontContent;
  private toList?: 'all' | 'uploads';
  private isReading = false;
  private isWithdrawn = false;
  private months?: string;
  private period = { day: '', recount: 0 };
  private lastNotice = { text: null as string | null, at: -Infinity };
  private shelvedAt = 0;
  private hasWarnedOfShelf = false;

  constructor(
    private readonly services: Services,
    private readonly shelf: Shelf,
    public label: Label,
    private checkedAt: number,
    shelvedKeys: PartKey[],
    private readonly onChange: (key: PartKey) => void,
  ) {
    for (const key of shelvedKeys) this.parts.set(key, { digest: '' });
    this.errand = new Errand(
      () => this.readUrgent(),
      ({ message }) => services.log.warn({ project: this.label.slug, cause: message }, 'edition_not_renewed'),
    );
  }

  /** What `belfry notice` has left in the data folder. */
  get notice(): string | null {
    const at = performance.now();
    if (at - this.lastNotice.at > NOTICE_LOOK_MS) this.lastNotice = { text: this.shelf.readNotice(), at };
    return this.lastNotice.text;
  }

  get hasBacklog(): boolean {
    return this.stale.size > 0 || this.toList !== undefined;
  }

  /** Whether `catchUp` has something to do, if only to note in the data folder that all is still true. */
  get needsCare(): boolean {
    return this.hasBacklog || this.checkedAt - this.shelvedAt > SHELVE_MS;
  }

  isStale(key: PartKey): boolean {
    return this.stale.has(key);
  }

  /** When the part was last known to be true. */
  confirmedAt(key: PartKey): number {
    return this.stale.get(key)?.since ?? this.checkedAt;
  }

  /** Takes in what the database says has changed. `renewed` is given if every part may have. */
  outdate(changes: PageChange[], now: Date, renewed?: { project: Project; label: Label }): void {
    if (renewed) ({ project: this.project, label: this.label } = renewed);
    if (renewed || changes.length > 0) this.version = randomUUID();
    if (this.label.isPrivate) return void (this.checkedAt = now.getTime());
    const zone = this.project!.timeZone;
    const today = DateTime.fromJSDate(now, { zone });
    const period = { day: today.toISODate()!, recount: Math.floor(now.getTime() / RECOUNT_MS) };
    const isInTrouble = this.front?.components.some(({ status }) => status !== 'OPERATIONAL');

    if (renewed || period.day !== this.period.day) this.outdateAll();
    if (changes.length > 0 || (isInTrouble && period.recount !== this.period.recount)) {
      const touched = new Set(changes.flatMap((change) => partsTouchedBy(change, zone, now)));
      for (const key of touched) this.mark(key, touched.size <= MAX_URGENT);
      for (const key of [...currentParts, `uptime:${today.year}` as const]) this.mark(key, true);
    }
    [this.period, this.checkedAt] = [period, now.getTime()];
  }

  /** Makes the part current if the database allows. With an older one to fall back on, it neither fails nor waits long. */
  async renew(key: PartKey): Promise<void> {
    if (!this.project && !this.parts.has(key)) throw notShelved(key);
    if (this.stale.has(key)) this.urgent.add(key);
    if (this.urgent.size === 0 && !this.isReading && !this.toList) return;
    if (this.parts.has(key)) return this.stale.has(key) ? this.errand.briefly() : undefined;
    await this.errand.run();
    // The listing may have found it only now.
    if (!this.stale.has(key) || this.parts.has(key)) return;
    this.urgent.add(key);
    await this.errand.run();
  }

  /** Reads what has changed, and a little of the backlog. */
  async catchUp(): Promise<void> {
    for (const key of this.stale.keys()) {
      if (this.urgent.size >= BACKLOG_STEP) break;
      this.urgent.add(key);
    }
    await this.errand.run();
  }

  async content(key: PartKey): Promise<Content | null> {
    const held = this.parts.get(key);
    if (!held) return null;
    if (key === 'front' && this.front) return this.front;
    const json = this.unsaved.get(key) ?? (await this.shelf.readPart(key).catch(() => null));
    const part = parsePart(json);
    const isAsHeld = part && (!held.digest || held.digest === digestOf(json!));
    // Another process was quicker or slower, or the file is lost or damaged.
    if (!isAsHeld && this.project && !this.services.databaseWatch.isAway) {
      if (!part) this.mend(key, held);
      return readPublicPart(this.services, this.project, key);
    }
    if (!part) throw notShelved(key);
    if (part.kind === 'front') this.front ??= part;
    return part;
  }

  /** Leaves nothing of it in memory or in the data folder. */
  async withdraw(): Promise<void> {
    this.isWithdrawn = true;
    await this.errand.run();
    this.stale.clear();
    for (const key of this.parts.keys()) this.forget(key);
    await this.onShelf(this.shelf.remove());
  }

  private outdateAll(): void {
    this.toList = 'all';
    for (const key of this.parts.keys()) if (!isUpload(key)) this.mark(key, false);
    for (const key of currentParts) this.mark(key, true);
  }

  /** Has the part written again, though it has not changed. */
  private mend(key: PartKey, held: Held): void {
    held.digest = '';
    this.mark(key, true);
  }

  /** The entry is new each time, so that a reading that began earlier does not clear it. */
  private mark(key: PartKey, isUrgent: boolean): void {
    const touchedAt = isUrgent ? performance.now() : this.stale.get(key)?.touchedAt;
    this.stale.set(key, { since: this.confirmedAt(key), touchedAt });
    if (isUrgent) this.urgent.add(key);
  }

  private async readUrgent(): Promise<void> {
    if (!this.project || this.isWithdrawn) return;
    this.isReading = true;
    try {
      await this.list();
      const failures: unknown[] = [];
      // The second round is for the images that the first has found.
      for (let round = 1; round <= 2; round++) {
        const keys = [...this.urgent];
        this.urgent.clear();
        for (const key of keys) {
          await this.readAgain(key).catch((error: unknown) => {
            if (isDatabaseAway(error)) throw error;
            // One part that cannot be read must not hold up the others.
            failures.push(error);
          });
        }
        if (!this.toList) break;
        await this.list();
      }
      for (const [key, json] of [...this.unsaved]) if (!(await this.save(key, json))) break;
      this.shelvedAt = this.confirmedAt('front');
      await this.onShelf(this.shelf.writeLabel(this.label, new Date(this.shelvedAt)));
      if (failures.length > 0) throw failures[0];
    } finally {
      this.isReading = false;
    }
  }

  /** Finds the parts that are new, and drops those that are gone. */
  private async list(): Promise<void> {
    const scope = this.toList;
    if (!scope) return;
    this.toList = undefined;
    const listing = (scope === 'all' ? listParts : listUploads)(this.services, this.project!);
    listing.catch(() => (this.toList = 'all'));
    const keys = new Set(await listing);

    for (const key of keys) {
      if (!this.parts.get(key)?.digest && !this.stale.has(key)) this.mark(key, scope === 'uploads');
    }
    for (const key of new Set([...this.parts.keys(), ...this.stale.keys()])) {
      if (keys.has(key) || (scope === 'uploads' && !isUpload(key))) continue;
      if (isUpload(key)) await this.drop(key);
      else this.mark(key, true);
    }
  }

  private async readAgain(key: PartKey): Promise<void> {
    const mark = this.stale.get(key);
    if (!mark) return;
    const { checkedAt } = this;
    const part = await readPublicPart(this.services, this.project!, key);
    if (part) await this.hold(key, part, mark.touchedAt);
    else await this.drop(key);
    const latest = this.stale.get(key);
    if (latest === mark) this.stale.delete(key);
    else if (latest) latest.since = checkedAt;
  }

  private async hold(key: PartKey, part: Content, touchedAt?: number): Promise<void> {
    const json = JSON.stringify(part);
    const [digest, before] = [digestOf(json), this.parts.get(key)];
    if (digest === before?.digest) return;
    await this.save(key, json);

    const images = [...new Set(json.match(/uploads\/\w+/g))].sort().join();
    const hidesText = part.kind === 'thread' && part.thread.isShortened;
    if (!isUpload(key) && (images !== (before?.images ?? '') || hidesText)) this.toList ??= 'uploads';
    if (part.kind === 'front') this.front = part;
    if (part.kind === 'history') this.noteMonths(JSON.stringify(part.range));
    this.parts.set(key, { digest, images, touchedAt });
    this.onChange(key);
  }

  private async save(key: PartKey, json: string): Promise<boolean> {
    const isSaved = await this.onShelf(this.shelf.writePart(key, json));
    if (isSaved) this.unsaved.delete(key);
    else this.unsaved.set(key, json);
    return isSaved;
  }

  /** A backdated incident can give the history more months, and their neighbours new links. */
  private noteMonths(months: string): void {
    if (this.months && months !== this.months) this.outdateAll();
    this.months = months;
  }

  private async drop(key: PartKey): Promise<void> {
    if (isUpload(key)) this.stale.delete(key);
    if (!this.parts.has(key)) return;
    if (this.parts.get(key)!.images) this.toList ??= 'uploads';
    this.forget(key);
    await this.onShelf(this.shelf.removePart(key));
  }

  private forget(key: PartKey): void {
    this.parts.delete(key);
    this.unsaved.delete(key);
    if (key === 'front') this.front = undefined;
    this.onChange(key);
  }

  /** A full disk costs the edition after a restart, and nothing now. */
  private async onShelf(writing: Promise<void>): Promise<boolean> {
    try {
      await writing;
      return true;
    } catch (error) {
      if (!this.hasWarnedOfShelf)
        this.services.log.error({ cause: (error as Error).message }, 'edition_not_saved');
      this.hasWarnedOfShelf = true;
      return false;
    }
  }
}

function notShelved(key: PartKey): DatabaseAway {
  return new DatabaseAway(`The database is away, and the data folder does not have the part ${key}.`);
}

function isUpload(key: PartKey): boolean {
  return key.startsWith('upload:');
}

async function listUploads({ db }: Services, project: Project): Promise<PartKey[]> {
  return (await publicUploads(db, project.id)).map((name) => `upload:${name}` as const);
}

function digestOf(json: string): string {
  return hash('sha256', json, 'base64url');
}
