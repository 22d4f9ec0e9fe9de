import { Prisma } from '../../generated/prisma/client.ts';
import { cut } from '../../platform/cut.ts';
import type { Transaction } from '../../platform/database.ts';
import { groupBy } from '../../platform/group-by.ts';
import type { Thread, Update } from './types.ts';

/** How much of one incident or maintenance is read. */
export interface Allowance {
  updates: number;
  /** Its updates share these, newest first. Its postmortem or expected impact has as many again. */
  characters: number;
}

export const allowances = {
  /** On its own page. */
  whole: { updates: 1000, characters: 2_000_000 },
  /** On the front page, in feeds and in JSON. */
  listed: { updates: 20, characters: 5000 },
  /** As a row of history. */
  mentioned: { updates: 1, characters: 400 },
} satisfies Record<string, Allowance>;

/** What an update gets when the newer ones have used up the characters. */
const LEAST_CHARACTERS = 200;

const sources = {
  incident: {
    updates: Prisma.sql`
      SELECT id, number, status::text, body, "createdAt", "editedAt" FROM "IncidentUpdate"
      WHERE "incidentId" = thread.id AND NOT internal AND "retractedAt" IS NULL`,
    note: Prisma.sql`SELECT id, postmortem AS text FROM "Incident"`,
  },
  maintenance: {
    updates: Prisma.sql`
      SELECT id, revision AS number, status::text, body, "createdAt", "editedAt"
      FROM "MaintenanceUpdate" WHERE "maintenanceId" = thread.id`,
    note: Prisma.sql`SELECT id, impact AS text FROM "Maintenance"`,
  },
};

interface UpdateRow {
  threadId: string;
  id: string;
  status: string;
  body: string;
  room: number;
  createdAt: Date;
  editedAt: Date | null;
}

interface Texts<Status> {
  updates: Update<Status>[];
  /** The postmortem, or the expected impact. */
  note: string | null;
  isShortened: boolean;
}

/** The public words of some threads, by id. The database shortens them, so that long ones never reach this process. */
export async function readTexts<Kind extends Thread>(
  db: Transaction,
  kind: Kind['kind'],
  ids: string[],
  { updates: most, characters }: Allowance,
): Promise<Map<string, Texts<Kind['status']>>> {
  if (ids.length === 0) return new Map();
  const notes = await db.$queryRaw<{ id: string; text: string | null }[]>`
    SELECT id, left(text, ${characters + 1}::int) AS text FROM (${sources[kind].note}) note WHERE id = ANY (${ids}::uuid[])`;
  const rows = await db.$queryRaw<UpdateRow[]>`
    SELECT thread.id AS "threadId", latest.id, status, left(body, room + 1) AS body, room, "createdAt", "editedAt"
    FROM unnest(${ids}::uuid[]) AS thread (id), LATERAL (
      SELECT *, greatest(
        ${LEAST_CHARACTERS}::int,
        ${characters}::int + octet_length(body) - sum(octet_length(body)) OVER (ORDER BY number DESC)
      )::int AS room
      FROM (${sources[kind].updates}) public ORDER BY number DESC LIMIT ${most + 1}::int
    ) latest
    ORDER BY number DESC`;

  const byThread = groupBy(rows, ({ threadId }) => threadId);
  return new Map(
    notes.map(({ id, text }) => {
      const found = byThread.get(id) ?? [];
      const texts = {
        updates: found.slice(0, most).map(updateOf<Kind['status']>),
        note: text && cut(text, characters),
        isShortened:
          found.length > most ||
          found.some(({ body, room }) => body.length > room) ||
          (text ?? '').length > characters,
      };
      return [id, texts];
    }),
  );
}

function updateOf<Status>({ id, status, body, room, createdAt, editedAt }: UpdateRow): Update<Status> {
  return {
    id,
    status: status.toLowerCase() as Status,
    body: cut(body, room),
    createdAt: createdAt.toISOString(),
    editedAt: editedAt?.toISOString() ?? null,
  };
}
