// Corrected times and components are never sent as a correction, but messages that have not left yet take them.
import type { Change } from '../change.ts';
import { type Edit, recordRevisions } from '../revisions/record.ts';
import { componentView } from '../views.ts';
import { componentsToTell } from './affected.ts';
import { readIncident } from './publishing.ts';

interface Fact extends Pick<Edit, 'field' | 'updateId'> {
  value: string;
}

/** Runs a correction of an incident's times or components, and keeps a revision of each that it changed. */
export async function revisingFacts<Result>(
  change: Change,
  incidentId: string,
  correct: () => Promise<Result>,
): Promise<Result> {
  const before = await factsOf(change, incidentId);
  const result = await correct();
  const after = await factsOf(change, incidentId);
  const edits = [...before].map(([name, { value, ...fact }]) => ({
    ...fact,
    before: value,
    after: after.get(name)?.value,
  }));
  await recordRevisions(change, incidentId, edits);
  return result;
}

async function factsOf(change: Change, incidentId: string): Promise<Map<string, Fact>> {
  const incident = await readIncident(change, incidentId);
  const updates = await change.tx.incidentUpdate.findMany({
    where: { incidentId },
    select: { id: true, createdAt: true },
  });
  const components = (await componentsToTell(change, incident)).map(componentView);
  const facts: Fact[] = [
    { field: 'STARTED_AT', value: incident.startedAt.toISOString() },
    { field: 'RESOLVED_AT', value: incident.resolvedAt?.toISOString() ?? '' },
    { field: 'COMPONENTS', value: JSON.stringify(components) },
    ...updates.map(({ id, createdAt }): Fact => ({
      field: 'UPDATE_TIME',
      updateId: id,
      value: createdAt.toISOString(),
    })),
  ];
  return new Map(facts.map((fact) => [fact.updateId ?? fact.field, fact]));
}
