import { roomUrlHider } from '../../audience/subscribers/chat/kinds.ts';
import { identityOf } from '../../audience/subscribers/enlist.ts';
import type { Address } from '../../audience/subscribers/kind.ts';
import { subscriberKinds } from '../../audience/subscribers/kinds.ts';
import { ERASED_ROW } from '../../audience/subscribers/leave.ts';
import { fingerprintOf, hexOf } from '../../ledger/recipients.ts';
import type { Transaction } from '../../platform/database.ts';
import type { Services } from '../../platform/services.ts';
import { type Cells, cellsBy } from './cells.ts';
import type { Column } from './layout.ts';
import type { Batch } from './reader.ts';

/** Blanked rows stay: nothing else remembers someone who was removed, and the file still names them. */
export async function forgetRefusals(tx: Transaction, importId: string): Promise<void> {
  await tx.importRefusal.deleteMany({ where: { importId, cause: { not: ERASED_ROW } } });
}

/**
 * Keeps a batch's refused rows for the report, where erasure can find them. One that names a leaver is
 * blanked, and none keeps a chat room's URL.
 */
export async function storeRefusals(
  { vault }: Services,
  tx: Transaction,
  { id: importId, projectId }: { id: string; projectId: string },
  columns: Column[],
  { refusals, after, through }: Batch,
): Promise<void> {
  const blankedEarlier = await tx.$queryRaw<{ position: number }[]>`
    DELETE FROM "ImportRefusal" WHERE "importId" = ${importId}::uuid AND position > ${after} AND position <= ${through}
    RETURNING position`;
  if (refusals.length === 0) return;
  const cellsOf = cellsBy(columns);
  const mentions = refusals.flatMap((refusal) => {
    const hide = roomUrlHider(refusal.cells);
    return mentionsIn(refusal.cells, cellsOf(refusal)).map((mention) => {
      const { channel, identity } = identityOf(mention);
      const hex = hexOf(fingerprintOf(vault, projectId, channel, identity));
      return { position: refusal.position, address: hide(mention.address), hex };
    });
  });
  const ofLeavers = await tx.$queryRaw<{ position: number }[]>`
    SELECT position FROM json_to_recordset(${JSON.stringify(mentions)}::json) AS (position int, hex text)
    WHERE (SELECT state FROM "Subscriber"
      WHERE id = (SELECT id FROM "Recipient" WHERE fingerprint = decode(hex, 'hex'))) = 'UNSUBSCRIBED'`;
  const blanked = new Set([...blankedEarlier, ...ofLeavers].map(({ position }) => position));

  await tx.importRefusal.createMany({
    data: refusals.map(({ cells, cause, ...place }) => {
      if (blanked.has(place.position)) return { importId, ...place, cells: [], cause: ERASED_ROW };
      const hide = roomUrlHider(cells);
      return { importId, ...place, cells: cells.map(hide), cause: hide(cause) };
    }),
  });
  await tx.importMention.createMany({
    data: mentions.flatMap(({ position, address }) =>
      blanked.has(position) ? [] : { importId, position, address },
    ),
    skipDuplicates: true,
  });
}

function mentionsIn(cells: string[], row: Cells): (Address & { channel: string })[] {
  return subscriberKinds.flatMap(({ channel, file }) =>
    (file.mentions?.(cells, row) ?? []).map((mention) => ({ ...mention, channel: channel.kind })),
  );
}
