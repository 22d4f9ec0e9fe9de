import { takeLock, type Transaction } from '../platform/database.ts';
import { announceOnCommit } from '../platform/live.ts';
import type { Services } from '../platform/services.ts';

/** Announced whenever somebody may have lost access, so that every process looks at its open sockets. */
export const ACCESS_TOPIC = 'access';

/**
 * Runs changes to who may do what one at a time. They are rare, and their rules span projects:
 * two that are each allowed could together leave a project without an admin.
 */
export function changeAccess<Result>(
  { db }: Services,
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  return db.$transaction(async (tx) => {
    await takeLock(tx, ACCESS_TOPIC);
    await announceOnCommit(tx, ACCESS_TOPIC);
    return work(tx);
  });
}
