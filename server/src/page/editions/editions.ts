import { setTimeout as sleep } from 'node:timers/promises';
import { DatabaseAway } from '../../platform/database-away.ts';
import { groupBy } from '../../platform/group-by.ts';
import { oncePer } from '../../platform/once-per.ts';
import { repeat } from '../../platform/repeat.ts';
import type { Services } from '../../platform/services.ts';
import { HOUR_MS } from '../../platform/time.ts';
import type { FrontContent } from '../content/types.ts';
import type { Location, PartKey } from '../parts.ts';
import { changesSince, type PageChange, PAGES_TOPIC } from './changes.ts';
import { Edition } from './edition.ts';
import { Errand } from './errand.ts';
import { readLabels } from './labels.ts';
import { Press } from './press.ts';
import type { Print } from './print.ts';
import { type Label, Shelf } from './shelf.ts';

/** How often the database is asked even though nothing was announced, which shows that it is still there. */
const CONFIRM_MS = 20_000;
const RETRY_MS = 1000;
/** After a round with work in it. A storm of changes then leaves the processor to those who make them. */
const REST_MS = 100;
const CLOCK_JUMP_MS = 500;

export const editionsOf = oncePer((services: Services) => new Editions(services));

/** The editions of all projects, as one process holds them. Serving one asks the database nothing. */
class Editions {
  private readonly byId = new Map<string, Edition>();
  private bySlug = new Map<string, Edition>();
  private byHostname = new Map<string, Edition>();
  private byFormerHostname = new Map<string, Edition>();
  private readonly press: Press;
  private readonly check: Errand;
  private readonly watchers = new Set<(projectId: string) => void>();
  private opened?: Promise<void>;
  private hurry?: () => void;
  /** Null until the first check, and after one has failed. Everything is then read again. */
  private last: { at: number; skew: number } | null = null;
  /** It outlasts an outage, so that what was changed or retracted meanwhile is read before all the rest. */
  private snapshot: string | null = null;
  private doubts = 0;
  private settledDoubts = 0;

  constructor(private readonly services: Services) {
    this.press = new Press(services.clock);
    this.check = new Errand(
      () => this.askForChanges(),
      ({ message }) => services.log.warn({ cause: message }, 'editions_not_confirmed'),
    );
  }

  /** Null if there is no such project. It fails if only the database could tell, and that is away. */
  async find(slug: string): Promise<Edition | null> {
    if (this.isInDoubt) await this.settle();
    if (!this.bySlug.has(slug) && this.isInDoubt) await this.confirm();
    return this.bySlug.get(slug) ?? null;
  }

  /** The projects that have, and that once had, the first of these host names that any did. */
  async ownersOf(hostnames: string[]): Promise<{ owner?: Label; formerOwner?: Label }> {
    if (this.isInDoubt) await this.settle();
    const among = (index: Map<string, Edition>): Label | undefined =>
      hostnames.map((name) => index.get(name)).find(Boolean)?.label;
    return { owner: among(this.byHostname), formerOwner: among(this.byFormerHostname) };
  }

  /** False also while only the database could tell. */
  isSurelyPublic(slug: string): boolean {
    return !this.isInDoubt && this.bySlug.get(slug)?.label.isPrivate === false;
  }

  /** The projects whose page this process would serve without the database, from memory. */
  get publicIds(): string[] {
    return [...this.byId.values()].filter((edition) => !isClosed(edition)).map(({ label }) => label.id);
  }

  /** The same, with those that it would serve after a restart. */
  async publicIdsKept(): Promise<string[]> {
    const shelved = (await Shelf.all(this.services.settings)).filter(({ label }) => !label.isPrivate);
    return [...new Set([...this.publicIds, ...shelved.map(({ label }) => label.id)])];
  }

  /** Withdraws the edition of a page that has gone private. It needs no database, which may be gone by now. */
  async close(projectId: string): Promise<void> {
    await this.open();
    const edition = this.byId.get(projectId);
    if (!edition || isClosed(edition)) return;
    const shelf = new Shelf(this.services.settings, projectId);
    const label = { ...edition.label, mirror: null, isPrivate: true };
    this.add(shelf, label, this.now, []);
    this.index();
    await edition.withdraw();
    // If this fails, the new edition tries again and logs it.
    await shelf.writeLabel(label, new Date(this.now)).catch(() => undefined);
  }

  /** The file that a visitor asks for, ready to be sent. */
  async print(slug: string, location: Location): Promise<Print | null> {
    const edition = await this.find(slug);
    if (edition?.label.isPrivate) return null;
    await edition?.renew(location.key);
    const alias = location.key.startsWith('alias:') ? await edition?.content(location.key) : null;
    if (alias?.kind === 'alias') return this.print(slug, { ...location, key: `incident:${alias.id}` });
    return edition && this.press.print(edition, location);
  }

  /** What `print` would give, if that has nothing to wait for. */
  ready(slug: string, location: Location): Print | undefined {
    const edition = this.isSurelyPublic(slug) ? this.bySlug.get(slug) : undefined;
    return edition && !edition.isStale(location.key) ? this.press.ready(edition, location) : undefined;
  }

  /** The project's status, with what its pages say above it. */
  async front(slug: string): Promise<Front | null> {
    const edition = await this.find(slug);
    if (edition?.label.isPrivate) return null;
    await edition?.renew('front');
    const content = (await edition?.content('front')) as FrontContent | null | undefined;
    return content ? { content, notice: edition!.notice, asOf: this.press.asOf(edition!, 'front') } : null;
  }

  /** Something may have changed, so the next visitor first waits for the database to say what. */
  doubt(): void {
    this.doubts++;
  }

  /** Asks the database what has changed. */
  private async confirm(): Promise<void> {
    await this.open();
    await this.check.run();
  }

  /** For work that can wait. It fails while the database is away, and null is certain. */
  async of(projectId: string): Promise<Edition | null> {
    if (this.isDue || !this.byId.has(projectId)) await this.confirm();
    return this.byId.get(projectId) ?? null;
  }

  /** Returns the function that stops watching. */
  watch(onChange: (projectId: string) => void): () => void {
    this.watchers.add(onChange);
    return () => this.watchers.delete(onChange);
  }

  /** Makes each edition as soon as something changes, so that the data folder has it before anyone asks. */
  keepCurrent(): { stop(): Promise<void> } {
    const loop = repeat('editions', this.services.log, RETRY_MS, async () => {
      // The errands log their own failures, once each.
      if (this.isDue && !(await succeeds(this.confirm()))) return;
      for (const edition of [...this.byId.values()]) {
        if (!edition.needsCare) continue;
        if ((await succeeds(edition.catchUp())) && edition.hasBacklog) loop.hurry();
      }
      await sleep(REST_MS);
    });
    this.hurry = loop.hurry;
    return loop;
  }

  private get now(): number {
    return this.services.clock.now().getTime();
  }

  private get isDue(): boolean {
    return this.isInDoubt || this.now - this.last!.at > CONFIRM_MS;
  }

  private get isInDoubt(): boolean {
    const { last, now } = this;
    if (!last || this.doubts !== this.settledDoubts) return true;
    // After the machine has slept or its clock was set, the last check says nothing of now.
    return now - last.at > 2 * CONFIRM_MS || Math.abs(now - performance.now() - last.skew) > CLOCK_JUMP_MS;
  }

  private async settle(): Promise<void> {
    await this.open();
    await this.check.briefly();
  }

  private open(): Promise<void> {
    return (this.opened ??= this.takeFromShelves());
  }

  private async takeFromShelves(): Promise<void> {
    const { live, settings } = this.services;
    live.listen(PAGES_TOPIC, () => {
      this.doubt();
      this.hurry?.();
    });
    for (const { shelf, label, confirmedAt } of await Shelf.all(settings)) {
      await shelf.removeDrafts().catch(() => undefined);
      this.add(shelf, label, confirmedAt.getTime(), await shelf.keys().catch(() => []));
    }
    this.index();
  }

  private async askForChanges(): Promise<void> {
    const { doubts, now } = this;
    const skew = now - performance.now();
    const isUnbroken = this.last && now - this.last.at < HOUR_MS;
    try {
      if (this.services.databaseWatch.isAway) throw new DatabaseAway('The database is away.');
      const { snapshot, changes } = await changesSince(this.services, this.snapshot);
      const renewed = changes.filter(({ part }) => part === 'all').map(({ projectId }) => projectId);
      await this.apply(changes, isUnbroken ? renewed : null, new Date(now));
      [this.last, this.snapshot, this.settledDoubts] = [{ at: now, skew }, snapshot, doubts];
    } catch (error) {
      // What comes back may be a standby or a backup.
      this.last = null;
      // Another process may have heard what this one cannot.
      for (const { label } of await Shelf.all(this.services.settings))
        if (label.isPrivate) await this.close(label.id);
      throw error;
    }
  }

  /** `renewedIds` are the projects of which anything may have changed. Null stands for all. */
  private async apply(changes: PageChange[], renewedIds: string[] | null, now: Date): Promise<void> {
    const renewed = await readLabels(this.services, renewedIds);
    for (const [id, { label }] of renewed) if (label.isPrivate) await this.close(id);
    const gone = (renewedIds ?? [...this.byId.keys()]).flatMap((id) =>
      renewed.has(id) ? [] : (this.byId.get(id) ?? []),
    );
    for (const { label } of gone) this.byId.delete(label.id);
    for (const [id, { label }] of renewed) {
      if (!this.byId.has(id)) this.add(new Shelf(this.services.settings, id), label, now.getTime(), []);
    }
    const byProject = groupBy(changes, ({ projectId }) => projectId);
    for (const [id, edition] of this.byId) edition.outdate(byProject.get(id) ?? [], now, renewed.get(id));
    this.index();
    for (const edition of gone) await edition.withdraw();
  }

  private add(shelf: Shelf, label: Label, confirmedAt: number, keys: PartKey[]): void {
    const onChange = (key: PartKey): void => {
      this.press.forget(label.id, key);
      for (const watcher of this.watchers) watcher(label.id);
    };
    this.byId.set(label.id, new Edition(this.services, shelf, label, confirmedAt, keys, onChange));
  }

  private index(): void {
    const all = [...this.byId.values()];
    this.bySlug = new Map(all.map((edition) => [edition.label.slug, edition]));
    this.byHostname = new Map(all.flatMap((one) => (one.label.hostname ? [[one.label.hostname, one]] : [])));
    this.byFormerHostname = new Map(
      all.flatMap((one) => one.label.formerHostnames.map((name) => [name, one])),
    );
  }
}

export interface Front {
  content: FrontContent;
  notice: string | null;
  asOf: string | null;
}

/** A crash, or a slower process, can leave parts beside a private label. */
function isClosed({ label, parts }: Edition): boolean {
  return label.isPrivate && parts.size === 0;
}

function succeeds(work: Promise<void>): Promise<boolean> {
  return work.then(
    () => true,
    () => false,
  );
}
