// While both run side by side, Statuspage sends the notices of maintenance. From the switch on, Belfry must.
import type { MaintenanceNotice } from '../generated/prisma/client.ts';
import type { Run } from './run.ts';
import type { ThreadRecord } from './statuspage/records.ts';

const STILL_OFF =
  'Belfry sends none of its notices yet. When you switch, import with "Take over" (--take-over) to turn them on.';

/** Turns on the notices of maintenance that is not over, or reports that they are off. The team's own choice stays. */
export async function takeOverNotices(
  run: Run,
  record: ThreadRecord,
  id: string,
  label: string,
): Promise<void> {
  const notices = noticesOf(record);
  const chosen = await run.services.db.maintenance.count({ where: { id, notices: { isEmpty: false } } });
  if (notices.length === 0 || chosen > 0) return;
  if (!run.order.takeOver) run.omit(label, STILL_OFF);
  else if (!run.isDryRun)
    await run.change(({ tx }) => tx.maintenance.updateMany({ where: { id }, data: { notices } }));
}

/** Those that Statuspage would send. A step that is taken by hand there is told. */
function noticesOf(record: ThreadRecord): MaintenanceNotice[] {
  const notices: MaintenanceNotice[] = record.scheduled_remind_prior ? ['REMINDER'] : [];
  if (!record.scheduled_auto_in_progress || record.auto_transition_deliver_notifications_at_start !== false)
    notices.push('START');
  if (!record.scheduled_auto_completed || record.auto_transition_deliver_notifications_at_end !== false)
    notices.push('COMPLETION');
  return notices;
}
