import type { Clock } from '../platform/clock.ts';
import type { Transaction } from '../platform/database.ts';
import { asOneChange } from '../platform/one-change.ts';
import type { Services } from '../platform/services.ts';
import type { Author } from './author.ts';

/** Something in a project that was changed. */
export interface Changed {
  projectId: string;
  /** Its name or id. Null for the project itself. */
  subject?: string | null;
}

/** A field that was given. Its value is null unless it is known to be harmless. */
export type Detail = { field: string; value: string | null };

/** What the audit log says of one change, in each project that it concerns. */
export interface Entry {
  author: Author;
  action: string;
  changed: Changed[];
  details?: Detail[];
}

/** A change made of several audited steps, one after the other, which share its transaction and fail with it. */
export interface LargerChange {
  /** Writes the entry of the step that is under way. */
  beforeCommit?: () => Promise<void>;
}

/**
 * Does the work and writes its entry in one transaction: there is both, or neither. Work that commits in steps has
 * its entry in the first, when `describe` is asked without a result. `graphql/supervise.ts` does this for mutations.
 */
export async function audited<Result>(
  outer: Services,
  work: (services: Services) => Promise<Result>,
  describe: (result?: Result) => Entry | null,
  larger?: LargerChange,
): Promise<Result> {
  let isRecorded = false;
  async function record(services: Services, result?: Result): Promise<void> {
    const entry = isRecorded ? null : describe(result);
    if (!entry?.changed.length) return;
    await recordAudit(services, entry);
    isRecorded = true;
  }
  if (!larger) return asOneChange(outer, work, record);

  larger.beforeCommit = () => record(outer);
  const result = await work(outer);
  await record(outer, result);
  return result;
}

/** For what changes nothing, such as an export, and for a caller whose `db` is the change's transaction. */
export async function recordAudit(
  { db, clock }: { db: Transaction; clock: Clock },
  { author, action, changed, details = [] }: Entry,
): Promise<void> {
  const at = clock.now();
  await db.auditEntry.createMany({
    data: changed.map((one) => ({ ...one, ...author, at, action, details })),
  });
}
