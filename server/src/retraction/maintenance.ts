import { randomUUID } from 'node:crypto';
import type { EventType } from '../events/catalogue.ts';
import { asComponents } from '../events/scope.ts';
import type { MaintenanceView } from '../events/views.ts';
import type { Maintenance, MaintenanceStatus } from '../generated/prisma/client.ts';
import { parseInput } from '../platform/input.ts';
import type { Change } from '../status/change.ts';
import { settleMaintained } from '../status/maintenance/components.ts';
import { type MaintenanceResult, tell } from '../status/maintenance/publishing.ts';
import { releaseAlerts, store } from '../status/maintenance/steps.ts';
import { forView, maintenanceView } from '../status/maintenance/views.ts';
import { baseViews } from '../status/views.ts';
import {
  reinstateThread,
  restorationInput,
  retractionInput,
  tellOfRetraction,
  withdrawThread,
} from './messages.ts';

/** Takes maintenance back, as if it had never been announced. Doing so again changes nothing. */
export async function retractMaintenance(
  change: Change,
  id: string,
  input: unknown,
): Promise<MaintenanceResult> {
  const { tx, settings, project, now } = change;
  const { body = '', notify } = parseInput(retractionInput, input);
  const before = await tx.maintenance.findUniqueOrThrow({ where: { id } });
  if (before.retractedAt) return { maintenance: before, event: null };

  const maintenance = await setRetractedAt(change, before, now);
  if (maintenance.status === 'IN_PROGRESS') await releaseAlerts(change);

  // It reads as cancelled, so that calendars and programs which know no retractions drop it too.
  const view: MaintenanceView = {
    ...maintenanceView(
      settings,
      project,
      await tx.maintenance.findUniqueOrThrow({ where: { id }, include: forView }),
    ),
    status: 'cancelled',
    impact: null,
    update: { id: randomUUID(), status: 'cancelled', body, createdAt: now.toISOString() },
    earlierUpdates: [],
  };
  const told = { maintenance: view, retraction: { body, update: null } };
  const { teamView, publicView } = await baseViews(change);
  const event = await tellOfRetraction(
    change,
    {
      ...(await withdrawThread(change, id)),
      type: 'maintenance.retracted',
      components: asComponents(maintenance.scope),
      teamView: { ...teamView, ...told },
      publicView: { ...publicView, ...told },
    },
    notify,
  );
  return { maintenance, event };
}

const newsOf: Record<MaintenanceStatus, EventType> = {
  SCHEDULED: 'maintenance.scheduled',
  IN_PROGRESS: 'maintenance.started',
  COMPLETED: 'maintenance.completed',
  CANCELLED: 'maintenance.cancelled',
};

/** Puts retracted maintenance back, and its timer catches up. Unless it is over or `notify` is false, it is announced again. */
export async function restoreMaintenance(
  change: Change,
  id: string,
  input: unknown,
): Promise<MaintenanceResult> {
  const { notify } = parseInput(restorationInput, input);
  const before = await change.tx.maintenance.findUniqueOrThrow({ where: { id } });
  if (!before.retractedAt) return { maintenance: before, event: null };

  const maintenance = await setRetractedAt(change, before, null);
  const { wasWithdrawn, owesEnd } = await reinstateThread(change, id);
  const { status, endsAt } = maintenance;
  const isAhead = status === 'IN_PROGRESS' || (status === 'SCHEDULED' && endsAt > change.now);
  const tells = isAhead ? (notify ?? wasWithdrawn) : notify || owesEnd;
  return tells ? tell(change, maintenance, newsOf[maintenance.status]) : { maintenance, event: null };
}

async function setRetractedAt(
  change: Change,
  before: Maintenance,
  retractedAt: Date | null,
): Promise<Maintenance> {
  const maintenance = await store(change, before, { retractedAt, revision: before.revision + 1 });
  await settleMaintained(change, maintenance.id, change.now);
  return maintenance;
}
