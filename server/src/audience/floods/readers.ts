import type { Project, Sending } from '../../generated/prisma/client.ts';
import type { Grounds } from '../../ledger/grounds.ts';
import type { Transaction } from '../../platform/database.ts';
import type { SkipReason } from '../audience.ts';
import type { Deferred } from '../bundles/deferred.ts';

/** A row of the ledger that the next bundle carries. */
export interface Waiting extends Deferred {
  threadId: string;
  reason: 'MEMBER' | 'ROUTE';
  type: string;
  sending: Sending;
}

/** What differs between the bundles of members and of chat channels. */
export interface BundleReaders {
  /** Asks for consent again. Answers in the order of the rows, which are one reader's. */
  refusals(tx: Transaction, project: Project, rows: Waiting[]): Promise<(SkipReason | null)[]>;
  grounds(rows: Waiting[]): Grounds<Waiting['reason']>;
}
