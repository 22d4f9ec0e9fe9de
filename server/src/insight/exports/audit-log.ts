import { z } from 'zod';
import type { Detail } from '../../access/audit.ts';
import type { AuditEntry, Project } from '../../generated/prisma/client.ts';
import { csvFile } from '../../lists/csv.ts';
import { parseInput } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import { pagesOf } from './pages.ts';
import { periodFields, periodOf } from './period.ts';

const PAGE_SIZE = 1000;

const header = ['at', 'action', 'subject', 'author', 'author_kind', 'author_id', 'details'];

/** The audit log as CSV, oldest first. */
export function exportAuditLog({ db }: Services, project: Project, input: unknown): AsyncIterable<string> {
  const at = periodOf(parseInput(z.strictObject(periodFields), input), project.timeZone);
  async function* rows(): AsyncGenerator<string[][]> {
    const pages = pagesOf<AuditEntry>((last) =>
      db.auditEntry.findMany({
        where: { projectId: project.id, at, id: { gt: last?.id } },
        orderBy: { id: 'asc' },
        take: PAGE_SIZE,
      }),
    );
    for await (const page of pages) yield page.map(cellsOf);
  }
  return csvFile(header, rows());
}

function cellsOf({ at, action, subject, actorName, actorKind, actorId, details }: AuditEntry): string[] {
  const given = (details as Detail[]).map(({ field, value }) =>
    value === null ? field : `${field}: ${value}`,
  );
  return [
    at.toISOString(),
    action,
    subject ?? '',
    actorName,
    actorKind.toLowerCase(),
    actorId ?? '',
    given.join('; '),
  ];
}
