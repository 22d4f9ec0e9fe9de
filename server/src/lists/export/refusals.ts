import type { SubscriberImport } from '../../generated/prisma/client.ts';
import type { Services } from '../../platform/services.ts';
import { csvFile, unescapeCell } from '../csv.ts';
import { findingsOf } from '../import/uploads.ts';

const PAGE_SIZE = 1000;

/** An import's refused rows under their own headers, so that the report can be mended and imported in turn. */
export function exportRefusals({ db }: Services, upload: SubscriberImport): AsyncIterable<string> {
  async function* pages(): AsyncGenerator<string[][]> {
    for (let after: number | undefined = 0; after !== undefined;) {
      const where: object = { importId: upload.id, position: { gt: after } };
      const page = await db.importRefusal.findMany({ where, orderBy: { position: 'asc' }, take: PAGE_SIZE });
      yield page.map(({ line, cause, cells }) => [String(line), cause, ...cells.map(unescapeCell)]);
      after = page.at(-1)?.position;
    }
  }
  const headers = findingsOf(upload).columns.map(({ header }) => header);
  return csvFile(['line', 'cause', ...headers], pages());
}
