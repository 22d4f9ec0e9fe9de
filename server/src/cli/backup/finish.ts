import type pg from 'pg';
import { recordAudit } from '../../access/audit.ts';
import { commandAuthor } from '../../access/author.ts';
import { holdWaiting } from '../../ledger/held.ts';
import { systemClock } from '../../platform/clock.ts';
import { createDatabase, takeLock } from '../../platform/database.ts';

const FIND_NOTE = `SELECT FROM pg_tables WHERE schemaname = current_schema() AND tablename = '_unfinished_restore'`;

/**
 * Call it in the transaction that fills the database. An older backup can be held only once it has been migrated,
 * so this leaves a note, and a restore that is interrupted before then is finished by the next start.
 */
export async function noteRestore(client: pg.PoolClient, madeAt: string): Promise<void> {
  await client.query('CREATE TABLE _unfinished_restore ("madeAt" text)');
  await client.query('INSERT INTO _unfinished_restore VALUES ($1)', [madeAt]);
}

/** If there is such a note, holds what was waiting and tells each project's audit log. Call it after migrating. */
export async function finishRestore(pool: pg.Pool): Promise<void> {
  if (!(await pool.query(FIND_NOTE)).rowCount) return;
  await createDatabase(pool).$transaction(async (tx) => {
    // Several processes may start at once.
    await takeLock(tx, 'restore');
    if (!(await tx.$executeRawUnsafe(FIND_NOTE))) return;
    const [{ madeAt }] = await tx.$queryRaw<[{ madeAt: string }]>`SELECT "madeAt" FROM _unfinished_restore`;

    await holdWaiting(tx);
    // A provider refuses a refresh token that has been replaced since the backup, as if it had removed the viewer.
    await tx.viewer.updateMany({ data: { grant: null } });
    await tx.$executeRaw`UPDATE "Installation" SET "restoredAt" = now()`;
    await recordAudit(
      { db: tx, clock: systemClock },
      {
        author: commandAuthor('belfry restore'),
        action: 'backupRestore',
        changed: (await tx.project.findMany()).map(({ id }) => ({ projectId: id })),
        details: [{ field: 'madeAt', value: JSON.stringify(madeAt) }],
      },
    );
    await tx.$executeRaw`DROP TABLE _unfinished_restore`;
  });
}
