import { type Maintenance, MaintenanceNotice } from '../../generated/prisma/client.ts';
import { perform } from '../../graphql/perform.ts';
import { currentStatuses } from '../../status/shown.ts';
import { Refusal } from '../refusal.ts';
import type { Call } from './call.ts';
import { componentsNamed, type ThreadFields, wordsFor } from './thread-fields.ts';

/** Gives its id. */
export async function createMaintenance(call: Call, given: ThreadFields): Promise<string> {
  const { scheduled_for: startsAt, scheduled_until: endsAt, deliver_notifications: delivers = true } = given;
  if (!startsAt || !endsAt) throw new Refusal(422, 'Maintenance needs scheduled_for and scheduled_until.');
  const now = call.services.clock.now();
  const isPast = endsAt <= now;
  // A switch for its start is about a timer, and not about a request that starts it.
  const startsUntold = !delivers && (startsAt <= now || (given.status ?? 'scheduled') !== 'scheduled');
  const notices = noticesOf(given, delivers ? ['ANNOUNCEMENT', 'START', 'COMPLETION'] : []);

  const { maintenance } = await perform<{ maintenance: Maintenance }>(call, 'maintenanceSchedule', {
    project: call.project.slug,
    title: given.name,
    body: given.body ?? wordsFor(call, 'scheduled'),
    startsAt,
    endsAt,
    components: (await componentsNamed(call, given)).map(({ key }) => key),
    autoComplete: completesItself(given) ?? false,
    notices: notices.filter((notice) => !(startsUntold && notice === 'START')),
    silent: isPast && (given.status === 'completed' || given.backfilled === true || !delivers),
  });
  const step = stepOf(maintenance, given);
  if (step) await perform(call, step.mutation, { maintenance: maintenance.id });
  return maintenance.id;
}

export async function changeMaintenance(call: Call, before: Maintenance, given: ThreadFields): Promise<void> {
  const { name: title, body, deliver_notifications: delivers } = given;
  const maintenance = before.id;
  if (!currentStatuses.includes(before.status)) {
    if (body || (given.status ?? 'completed') !== 'completed')
      throw new Refusal(
        422,
        'This maintenance is over. Only its name and the text of its updates can change.',
      );
    if (title && title !== before.title) await perform(call, 'maintenanceEdit', { maintenance, title });
    return;
  }

  const step = stepOf(before, given);
  const notices = noticesOf(given, before.notices).filter((notice) => notice !== step?.notice);
  if (step?.notice && delivers !== false) notices.push(step.notice);
  // `components` alone names only those whose status changes, which the maintenance's own steps see to.
  const components = given.component_ids && (await componentsNamed(call, given)).map(({ key }) => key);
  await perform(call, 'maintenanceUpdate', {
    maintenance,
    title,
    // Once it has begun, its start is when it did.
    startsAt: before.status === 'SCHEDULED' && !step ? given.scheduled_for : undefined,
    endsAt: given.status === 'completed' ? undefined : given.scheduled_until,
    components,
    autoComplete: completesItself(given),
    notices,
    silent: delivers === false,
    ...(body && !step && { body, notify: delivers ?? true }),
  });
  if (step) await perform(call, step.mutation, { maintenance, body });
}

/** What leads to the status that the caller wants. Belfry starts maintenance on time, so it may be there already. */
function stepOf(
  { status }: Maintenance,
  { status: wanted }: ThreadFields,
): { mutation: string; notice?: MaintenanceNotice } | null {
  if (wanted === 'completed' && status === 'IN_PROGRESS')
    return { mutation: 'maintenanceComplete', notice: 'COMPLETION' };
  if (status !== 'SCHEDULED' || !wanted || wanted === 'scheduled') return null;
  return wanted === 'completed'
    ? { mutation: 'maintenanceCancel' }
    : { mutation: 'maintenanceStart', notice: 'START' };
}

function completesItself(given: ThreadFields): boolean | undefined {
  return given.scheduled_auto_completed ?? given.scheduled_auto_transition;
}

function noticesOf(given: ThreadFields, otherwise: MaintenanceNotice[]): MaintenanceNotice[] {
  const switches: Partial<Record<MaintenanceNotice, boolean>> = {
    REMINDER: given.scheduled_remind_prior,
    START: given.auto_transition_deliver_notifications_at_start,
    COMPLETION: given.auto_transition_deliver_notifications_at_end,
  };
  return Object.values(MaintenanceNotice).filter((notice) => switches[notice] ?? otherwise.includes(notice));
}
