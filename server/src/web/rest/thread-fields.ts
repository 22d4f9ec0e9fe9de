import { z } from 'zod';
import { ownIdsOf } from '../../events/aliases.ts';
import type { IncidentStatusName, MaintenanceStatusName } from '../../events/views.ts';
import type { ComponentStatus } from '../../generated/prisma/client.ts';
import { nearestLanguage } from '../../messages/languages/index.ts';
import type { Component } from '../../page/content/types.ts';
import { type Call, parameters } from './call.ts';
import { componentStatus, flag, ids, moment, optional, words } from './fields.ts';
import { named } from './layout.ts';

export const incidentStatuses = ['investigating', 'identified', 'monitoring', 'resolved'] as const;
export const maintenanceStatuses = ['scheduled', 'in_progress', 'verifying', 'completed'] as const;

const fields = z.object({
  name: words,
  body: optional(z.string().trim())
    .transform((text) => text || undefined)
    .optional(),
  status: optional(z.enum([...incidentStatuses, ...maintenanceStatuses])),
  impact_override: optional(z.enum(['none', 'maintenance', 'minor', 'major', 'critical'])),
  component_ids: optional(ids),
  components: optional(z.record(z.string(), componentStatus)),
  deliver_notifications: flag,
  backfilled: flag,
  scheduled_remind_prior: flag,
  scheduled_auto_completed: flag,
  scheduled_auto_transition: flag,
  auto_transition_deliver_notifications_at_start: flag,
  auto_transition_deliver_notifications_at_end: flag,
});

/** What a caller says under `incident`, of an incident or of maintenance. */
export type ThreadFields = z.infer<typeof fields> & {
  backfill_date?: Date;
  scheduled_for?: Date;
  scheduled_until?: Date;
};

export function threadFields(call: Call): ThreadFields {
  const time = moment(call.project.timeZone);
  const times = { backfill_date: time, scheduled_for: time, scheduled_until: time };
  return parameters(call, fields.extend(times), 'incident');
}

export interface NamedComponent extends Component {
  /** The status that the caller gave it, if any. */
  given?: ComponentStatus;
}

/** The components in `component_ids` and in `components`. A group stands for its members. */
export async function componentsNamed(call: Call, given: ThreadFields): Promise<NamedComponent[]> {
  const statuses = Object.entries(given.components ?? {});
  const all = [...new Set([...(given.component_ids ?? []), ...statuses.map(([id]) => id)])];
  const { withMembers } = await named(call, all);
  const ownIdOf = await ownIdsOf(call.services.db, call.project.id, ['COMPONENT', 'GROUP'], all);
  const byId = new Map(statuses.map(([id, status]) => [ownIdOf(id), status]));
  return withMembers.map((one) => ({ ...one, given: byId.get(one.id) ?? byId.get(one.groupId ?? '') }));
}

/** An update needs words here, and not on Statuspage. */
export function wordsFor({ project }: Call, status: IncidentStatusName | MaintenanceStatusName): string {
  return `${nearestLanguage(project.language).words.statuses[status]}.`;
}
