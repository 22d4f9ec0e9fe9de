import { canonicalPhone } from '../../audience/subscribers/sms/phone.ts';
import { identityOf } from '../../audience/subscribers/enlist.ts';
import { ERASED_ROW } from '../../audience/subscribers/leave.ts';
import { WEBHOOK_CHANNEL } from '../../audience/subscribers/webhook/webhooks.ts';
import { fingerprintOf, hexOf } from '../../ledger/recipients.ts';
import type { Transaction } from '../../platform/database.ts';
import type { Services } from '../../platform/services.ts';
import { cellsBy } from './cells.ts';
import type { Column } from './layout.ts';
import type { Batch } from './reader.ts';
import { mailboxOf } from './values.ts';

/** Longer ones are no subscriber's, and would not fit in an index. */
const MAX_URL_LENGTH = 2000;

interface Mention {
  channel: string;
  address: string;
  contact?: string;
}

/** Blanked rows stay: nothing else remembers someone who was removed, and the file still names them. */
export async function forgetRefusals(tx: Transaction, importId: string): Promise<void> {
  await tx.importRefusal.deleteMany({ where: { importId, cause: { not: ERASED_ROW } } });
}

/** Keeps a batch's refused rows for the report, where erasure can find them. One that names a leaver is blanked. */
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
    const cells = cellsOf(refusal);
    return mentionsIn(refusal.cells, cells.one('COUNTRY') || cells.one('CONTACT')).map((mention) => {
      const { channel, identity } = identityOf(mention);
      const hex = hexOf(fingerprintOf(vault, projectId, channel, identity));
      return { position: refusal.position, address: mention.address, hex };
    });
  });
  const ofLeavers = await tx.$queryRaw<{ position: number }[]>`
    SELECT position FROM json_to_recordset(${JSON.stringify(mentions)}::json) AS (position int, hex text)
    WHERE (SELECT state FROM "Subscriber"
      WHERE id = (SELECT id FROM "Recipient" WHERE fingerprint = decode(hex, 'hex'))) = 'UNSUBSCRIBED'`;
  const blanked = new Set([...blankedEarlier, ...ofLeavers].map(({ position }) => position));

  await tx.importRefusal.createMany({
    data: refusals.map((refusal) => ({
      importId,
      ...refusal,
      ...(blanked.has(refusal.position) && { cells: [], cause: ERASED_ROW }),
    })),
  });
  await tx.importMention.createMany({
    data: mentions.flatMap(({ position, address }) =>
      blanked.has(position) ? [] : { importId, position, address },
    ),
    skipDuplicates: true,
  });
}

/** The addresses anywhere in a row, since a refused row's cells may not be in their columns. */
function mentionsIn(cells: string[], country: string): Mention[] {
  const bare = cells.map((cell) => cell.replace(/^'/, ''));
  const words = cells.flatMap((cell) => (cell.includes('@') ? cell.split(/[\s,;:|"<>()[\]]+/) : []));
  const mails = words
    .flatMap((word) => [word, word.replace(/^'|['.]$/g, '')])
    .flatMap((word) => mailboxOf(word)?.address ?? []);
  const phones = bare.flatMap(
    (cell) => (/^[+(\d][\d ()./-]{5,25}$/.test(cell) && canonicalPhone(cell, country)) || [],
  );
  const urls = bare
    .flatMap((cell) => (/^https?:/i.test(cell) && URL.canParse(cell) ? new URL(cell).href : []))
    .filter((url) => url.length <= MAX_URL_LENGTH);
  return [
    ...[...new Set(mails)].map((address) => ({ channel: 'email', address })),
    ...phones.map((address) => ({ channel: 'sms', address })),
    ...urls.map((address) => ({ channel: WEBHOOK_CHANNEL, address, contact: mails[0] })),
  ];
}
