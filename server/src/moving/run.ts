import type { z } from 'zod';
import { commandAuthor } from '../access/author.ts';
import type { StatuspageImport } from '../generated/prisma/client.ts';
import { cut } from '../platform/cut.ts';
import { line } from '../platform/input.ts';
import { plainWords } from '../platform/plain-words.ts';
import type { Services } from '../platform/services.ts';
import { type Change, changeProject } from '../status/change.ts';
import { MAX_OMISSIONS, type Report, type Subject } from './report.ts';
import { ImportError, type Item, type StatuspageClient } from './statuspage/client.ts';

const importAuthor = commandAuthor('Statuspage import');

const STOPPED = 'The import was stopped, or another was started.';

/** What a run is asked to do. Without an `id`, nothing of it is stored. */
export type Order = Pick<
  StatuspageImport,
  'projectId' | 'url' | 'pageId' | 'dryRun' | 'publish' | 'takeOver'
> & {
  id?: string;
  report: Report;
};

/** One run of an import: what all its steps share. */
export class Run {
  readonly projectId: string;
  readonly isDryRun: boolean;
  /** It reads a public page, which does not show everything. */
  readonly isPublic: boolean;
  readonly report: Report;
  /** From the ids of Statuspage's components and groups to those here. A dry run makes up the new ones. */
  readonly layoutIds = new Map<string, string>();
  private omitted: number;

  constructor(
    readonly services: Services,
    readonly client: StatuspageClient,
    readonly order: Order,
    private readonly watcher: { signal?: AbortSignal; onProgress?: (report: Report) => void },
  ) {
    this.projectId = order.projectId;
    this.isDryRun = order.dryRun;
    this.isPublic = order.pageId === null;
    this.report = order.report;
    this.omitted = Object.keys(this.report.omissions).length;
  }

  /** Each change is short, so that an import holds up no incident. */
  change<Result>(work: (change: Change) => Promise<Result>): Promise<Result> {
    const { id } = this.order;
    this.watcher.signal?.throwIfAborted();
    return changeProject(this.services, this.projectId, async (change) => {
      if (id && (await change.tx.statuspageImport.count({ where: { id, state: 'RUNNING' } })) === 0)
        throw new ImportError(STOPPED);
      return work({ ...change, author: importAuthor });
    });
  }

  /** Stores the report so far. */
  async progress(step: string): Promise<void> {
    const { db, clock } = this.services;
    const { id } = this.order;
    this.report.step = step;
    this.watcher.onProgress?.(this.report);
    if (!id) return;
    const data = { report: this.report, updatedAt: clock.now() };
    const { count } = await db.statuspageImport.updateMany({ where: { id, state: 'RUNNING' }, data });
    if (count === 0) throw new ImportError(STOPPED);
  }

  omit(subject: string, reason: string): void {
    const { omissions } = this.report;
    const before = omissions[subject];
    if (before) omissions[subject] = before.includes(reason) ? before : `${before} ${reason}`;
    else if (this.omitted++ < MAX_OMISSIONS) omissions[subject] = reason;
    else this.report.unlisted++;
  }

  skip(counted: Subject, subject: string, reason: string): void {
    this.report.counts[counted].skipped++;
    this.omit(subject, reason);
  }

  /** Those that can be read. The report has the others. */
  read<Parsed>(counted: Subject, noun: string, schema: z.ZodType<Parsed>, items: Item[]): Parsed[] {
    return items.flatMap((item) => {
      const { data, error } = schema.safeParse(item, { error: plainWords });
      if (!error) return [data];
      const [issue] = error.issues;
      const id = line(64).safeParse(item.id).data ?? 'without an id';
      this.skip(counted, `${noun} ${id}`, `Its ${issue?.path.join('.')} cannot be read. ${issue?.message}`);
      return [];
    });
  }
}

/** How the report names something. */
export function labelOf(noun: string, { id, name }: { id: string; name: string }): string {
  return `${noun} "${cut(name, 80)}" (${id})`;
}
