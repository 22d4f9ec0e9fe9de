import type { Transaction } from '../platform/database.ts';
import { line } from '../platform/input.ts';
import { componentsSet, type Step, type Subject } from './steps.ts';

/** The mutations that a key can propose, each with the words that come before its subject's name. */
export const proposable: Record<string, string> = {
  componentSetStatus: 'Set the status of',
  componentsSetStatus: 'Set the status of',
  incidentEdit: 'Correct',
  incidentEditUpdate: 'Correct an update of',
  incidentEditUpdateTime: 'Correct the time of an update of',
  incidentOpen: 'Open the incident',
  incidentPublish: 'Publish',
  incidentPublishPostmortem: 'Publish the postmortem of',
  incidentRetract: 'Retract',
  incidentRetractUpdate: 'Retract an update of',
  incidentSendNow: 'Tell subscribers now of',
  incidentUpdate: 'Update',
  maintenanceCancel: 'Cancel',
  maintenanceComplete: 'Complete',
  maintenanceDuplicate: 'Schedule a copy of',
  maintenanceEdit: 'Correct',
  maintenanceEditUpdate: 'Correct an update of',
  maintenanceRetract: 'Retract',
  maintenanceSchedule: 'Schedule the maintenance',
  maintenanceStart: 'Start',
  maintenanceUpdate: 'Update',
};

const NAMED_COMPONENTS = 3;

/** What a proposal would do, in one line, such as `Resolve “Checkout fails”`. */
export async function titleFor(db: Transaction, subject: Subject, steps: Step[]): Promise<string> {
  const { mutation, input } = steps.find((step) => step.mutation in proposable)!;
  const isResolution = mutation === 'incidentUpdate' && input.status === 'RESOLVED';
  const verb = isResolution ? 'Resolve' : proposable[mutation];
  const title = (await storedTitle(db, subject)) ?? input.title;
  if (typeof title === 'string') return `${verb} “${line(Infinity).parse(title)}”`;

  const components = await db.component.findMany({
    where: { projectId: subject.projectId, key: { in: componentsSet(steps) } },
    orderBy: { name: 'asc' },
  });
  const names = components.map(({ name }) => name);
  return `${verb} ${names.length > NAMED_COMPONENTS ? `${names.length} components` : names.join(', ')}`;
}

async function storedTitle(db: Transaction, { incidentId, maintenanceId }: Subject): Promise<string | null> {
  if (incidentId) return (await db.incident.findUniqueOrThrow({ where: { id: incidentId } })).title;
  if (maintenanceId) return (await db.maintenance.findUniqueOrThrow({ where: { id: maintenanceId } })).title;
  return null;
}
