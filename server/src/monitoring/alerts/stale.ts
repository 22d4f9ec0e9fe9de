import type { Services } from '../../platform/services.ts';
import { minutesLater } from '../../platform/time.ts';
import { changeProject } from '../../status/change.ts';
import { addNote } from '../alarms/alarm-incidents.ts';
import { onBehalfOf } from '../alarms/author.ts';

const KEPT_MINUTES = 30 * 24 * 60;

const NOTE =
  'The alert has stopped repeating, and no recovery has come. It may have been silenced or removed, or its sender may be down.';

/** Flags firing groups that have stopped repeating. Silence is no recovery, so their incidents stay open. */
export async function flagStaleAlerts(services: Services): Promise<void> {
  const { db, clock } = services;
  const unflagged = { firingCount: { gt: 0 }, staleSince: null };
  const sources = await db.alertSource.findMany({
    where: { staleMinutes: { gt: 0 }, groups: { some: unflagged } },
  });

  for (const source of sources) {
    const { id: sourceId, projectId, staleMinutes } = source;
    const where = { ...unflagged, sourceId, lastSeenAt: { lte: minutesLater(clock.now(), -staleMinutes) } };
    if ((await db.alertGroup.count({ where })) === 0) continue;
    await changeProject(services, projectId, async (change) => {
      const { tx, now } = change;
      const open = await tx.incident.findMany({
        where: { projectId, resolvedAt: null, alarm: { group: where } },
      });
      await tx.alertGroup.updateMany({ where, data: { staleSince: now } });
      for (const incident of open) await addNote(onBehalfOf(change, source), incident, NOTE);
    });
  }
}

/** Forgets groups that have not been heard of for a month, unless an incident is open or still to come. */
export async function pruneAlertGroups({ db, clock }: Services): Promise<void> {
  await db.alarm.deleteMany({
    where: {
      group: { lastSeenAt: { lt: minutesLater(clock.now(), -KEPT_MINUTES) } },
      hold: null,
      OR: [{ incidentId: null }, { incident: { resolvedAt: { not: null } } }],
    },
  });
}
