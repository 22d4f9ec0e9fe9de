import type { EventView } from '../../events/views.ts';
import type { Prisma, Project } from '../../generated/prisma/client.ts';
import type { Grounds } from '../../ledger/grounds.ts';
import type { Transaction } from '../../platform/database.ts';
import type { Services } from '../../platform/services.ts';
import type { SkipReason } from '../audience.ts';
import type { Deferred } from './deferred.ts';

export const DIGEST_ENTRIES_EACH = 8;

/** What differs between the digests of members and of subscribers. */
export interface DigestReaders {
  reason: 'MEMBER' | 'SUBSCRIBER';
  /** An SQL condition over a deferred row `d`: it waits for one of these digests. */
  waiting: Prisma.Sql;
  /** A query for the `hour`, `timeZone` and `language` that the reader of `d` chose. Without a row, they are due at once. */
  choices: Prisma.Sql;
  /** Asks for consent again. Answers in the order of the rows. */
  refusals(tx: Transaction, project: Project, rows: Deferred[]): Promise<(SkipReason | null)[]>;
  /** By recipient: the customer groups that bear on what their digest says. */
  groupsOf?(tx: Transaction, project: Project, rows: Deferred[]): Promise<Map<number, string[]>>;
  /** What the digest of these rows says. It names no reader, so that all who wait for the same can share it. */
  view(
    services: Services,
    tx: Transaction,
    project: Project,
    rows: Deferred[],
    language: string,
    groupIds: string[],
  ): Promise<Omit<EventView, 'project'>>;
  grounds(rows: Deferred[], groupIds: string[]): Grounds;
}
