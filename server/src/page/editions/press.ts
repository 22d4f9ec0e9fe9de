import { LRUCache } from 'lru-cache';
import type { Clock } from '../../platform/clock.ts';
import { MINUTE_MS } from '../../platform/time.ts';
import type { Location, PartKey } from '../parts.ts';
import type { Edition } from './edition.ts';
import { firstOf, type Print, printsOf } from './print.ts';

/** For all projects together. What has not been asked for longest is rendered again when it is. */
const MAX_BYTES = 64 * 2 ** 20;

interface PrintRun {
  notice: string | null;
  asOf: string | null;
  prints: Promise<Map<string, Print>>;
  /** The same, once they are there. */
  made?: Map<string, Print>;
}

/** Renders each part once for each change of it, and keeps the files in memory. */
export class Press {
  private readonly runs = new LRUCache<string, PrintRun>({ maxSize: MAX_BYTES });

  constructor(private readonly clock: Clock) {}

  async print(edition: Edition, { key, paths }: Location): Promise<Print | null> {
    if (!edition.parts.has(key)) return null;
    const run = this.kept(edition, key) ?? this.begin(edition, key);
    return firstOf(await run.prints, paths) ?? null;
  }

  /** The file, if it needs no rendering. */
  ready(edition: Edition, { key, paths }: Location): Print | undefined {
    const made = this.kept(edition, key)?.made;
    return made && firstOf(made, paths);
  }

  /** Null unless the part has gone unconfirmed for a minute. */
  asOf(edition: Edition, key: PartKey): string | null {
    const confirmedAt = edition.confirmedAt(key);
    return this.clock.now().getTime() - confirmedAt > MINUTE_MS ? new Date(confirmedAt).toISOString() : null;
  }

  forget(projectId: string, key: PartKey): void {
    this.runs.delete(`${projectId} ${key}`);
  }

  private kept(edition: Edition, key: PartKey): PrintRun | undefined {
    const run = this.runs.get(`${edition.label.id} ${key}`);
    return run?.notice === edition.notice && run.asOf === this.asOf(edition, key) ? run : undefined;
  }

  private begin(edition: Edition, key: PartKey): PrintRun {
    const [notice, asOf] = [edition.notice, this.asOf(edition, key)];
    const name = `${edition.label.id} ${key}`;
    const prints = edition.content(key).then((part) => printsOf(part, { notice, asOf }));
    const run = { notice, asOf, prints };
    this.runs.set(name, run, { size: 1 });
    prints.then(
      // The cache weighs only a new value.
      (made) => this.runs.peek(name) === run && this.runs.set(name, { ...run, made }, { size: sizeOf(made) }),
      () => this.runs.peek(name) === run && this.runs.delete(name),
    );
    return run;
  }
}

/** With room for the compressed copies. */
function sizeOf(prints: Map<string, Print>): number {
  return [...prints.values()].reduce((sum, { body }) => sum + Math.ceil(body.length * 1.5), 1);
}
