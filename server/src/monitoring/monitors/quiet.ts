import type { Alarm, Incident, Monitor } from '../../generated/prisma/client.ts';
import type { Services } from '../../platform/services.ts';
import { isAlreadyTold } from '../alarms/alarm.ts';
import { counted, findingOf, isBeyond } from './judge.ts';
import { isNewest, type Result, sighted } from './report.ts';

/** A result that Belfry made itself, with its monitor as it was read a moment ago. */
export interface OwnResult {
  monitor: Monitor & { alarm: (Alarm & { incident: Pick<Incident, 'resolvedAt'> | null }) | null };
  result: Result & { at: Date };
}

// A monitor that is locked, or has moved since it was read, is left out. So this needs no project's lock.
const WRITE = `
  WITH given AS (
    SELECT * FROM json_to_recordset($1) AS given (
      id uuid, "readJudgedAt" timestamptz, "readFailures" int, "readPasses" int,
      "judgedAt" timestamptz, "failuresInARow" int, "passesInARow" int, blind boolean,
      at timestamptz, outcome "CheckOutcome", value float8, message text, "responseMs" int)
  ), free AS (
    SELECT id FROM "Monitor" WHERE id = ANY($2::uuid[]) FOR NO KEY UPDATE SKIP LOCKED
  ), counted AS (
    UPDATE "Monitor" m SET "judgedAt" = g."judgedAt", blind = g.blind,
      "failuresInARow" = g."failuresInARow", "passesInARow" = g."passesInARow"
    FROM given g JOIN free USING (id)
    WHERE m.id = g.id AND (m."judgedAt", m."failuresInARow", m."passesInARow")
      IS NOT DISTINCT FROM (g."readJudgedAt", g."readFailures", g."readPasses")
    RETURNING g.*
  )
  INSERT INTO "MonitorCheck" ("monitorId", at, outcome, value, measured, message, "responseMs")
  SELECT id, at, outcome, value, value, message, "responseMs" FROM counted RETURNING "monitorId"`;

/**
 * Records in one statement the results that leave their monitor's health and incident as they are, which is nearly all.
 * Give it one result of a monitor at most. It returns the rest, which are for `recordResult`.
 */
export async function recordQuietly<Own extends OwnResult>({ pool }: Services, all: Own[]): Promise<Own[]> {
  const quiet = all.flatMap((one) => quietRow(one) ?? []);
  if (quiet.length === 0) return all;
  const { rows } = await pool.query<{ monitorId: string }>(WRITE, [
    JSON.stringify(quiet),
    quiet.map(({ id }) => id),
  ]);
  const written = new Set(rows.map(({ monitorId }) => monitorId));
  return all.filter(({ monitor }) => !written.has(monitor.id));
}

function quietRow({ monitor, result }: OwnResult): ({ id: string } & Record<string, unknown>) | null {
  const { at, value } = result;
  if (monitor.measure !== 'VALUE' || !isNewest(monitor, at)) return null;
  const outcome = value === undefined ? result.outcome : isBeyond(monitor, value) ? 'FAILING' : 'PASSING';
  const sight = sighted(monitor, outcome, at);
  const { health, failuresInARow, passesInARow } = sight.blind
    ? monitor
    : counted(monitor, outcome === 'FAILING');
  if (health !== monitor.health) return null;
  const soundsAlarm = outcome === 'FAILING' && health === 'FAILING';
  if (soundsAlarm && !isAlreadyTold(monitor.alarm!, findingOf(monitor, ''))) return null;
  return {
    ...result,
    ...sight,
    id: monitor.id,
    outcome,
    failuresInARow,
    passesInARow,
    readJudgedAt: monitor.judgedAt,
    readFailures: monitor.failuresInARow,
    readPasses: monitor.passesInARow,
  };
}
