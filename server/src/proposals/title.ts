import { en } from '../messages/languages/en/index.ts';
import type { Transaction } from '../platform/database.ts';
import { line } from '../platform/input.ts';
import { componentsSet, type Step, type Subject } from './steps.ts';

/** The mutations that a key can propose: those that have a title. */
export const proposable = en.proposalTitles.mutations;

const NAMED_COMPONENTS = 3;

/** What a proposal would do, in one line, such as `Resolve “Checkout fails”`. */
export async function titleFor(
  db: Transaction,
  subject: Subject,
  steps: Step[],
  { proposalTitles: words } = en,
): Promise<string> {
  const { mutation, input } = steps.find((step) => step.mutation in proposable)!;
  const isResolution = mutation === 'incidentUpdate' && input.status === 'RESOLVED';
  const phrase = isResolution ? words.resolution : words.mutations[mutation as keyof typeof proposable];
  const title = (await storedTitle(db, subject)) ?? input.title;
  if (typeof title === 'string') return phrase(words.quoted(line(Infinity).parse(title)));

  const components = await db.component.findMany({
    where: { projectId: subject.projectId, key: { in: componentsSet(steps) } },
    orderBy: { name: 'asc' },
  });
  const names = components.map(({ name }) => name);
  return phrase(names.length > NAMED_COMPONENTS ? words.components(names.length) : names.join(', '));
}

async function storedTitle(db: Transaction, { incidentId, maintenanceId }: Subject): Promise<string | null> {
  if (incidentId) return (await db.incident.findUniqueOrThrow({ where: { id: incidentId } })).title;
  if (maintenanceId) return (await db.maintenance.findUniqueOrThrow({ where: { id: maintenanceId } })).title;
  return null;
}
