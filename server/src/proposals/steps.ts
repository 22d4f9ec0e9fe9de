import type { Prisma } from '../generated/prisma/client.ts';
import { storable } from '../platform/input.ts';

/** One mutation of a proposal, with its input as JSON carries it. */
export type Step = { mutation: string; input: Record<string, unknown> };

/** The fields by which an input names what it changes. No edit can change them. */
export const subjectFields = ['project', 'incident', 'update', 'maintenance', 'maintenanceUpdate'] as const;

/** The incident or maintenance that a proposal is about. */
export interface Subject {
  projectId: string;
  incidentId: string | null;
  maintenanceId: string | null;
}

export function stepsOf({ steps }: { steps: Prisma.JsonValue }): Step[] {
  return steps as Step[];
}

export function asColumn(value: object): Prisma.InputJsonValue {
  const json = JSON.stringify(value, (_name, part: unknown) =>
    typeof part === 'string' ? storable(part) : part,
  );
  return JSON.parse(json) as Prisma.InputJsonValue;
}

/** Stands for the id of what an earlier step makes, which has none until the proposal is approved. */
export function madeByStep(index: number): string {
  return `step:${index}`;
}

/** Swaps the ids by which an input names its subject. */
export function renaming(input: Step['input'], names: Map<unknown, string>): Step['input'] {
  const renamed = subjectFields.filter((field) => names.has(input[field]));
  return { ...input, ...Object.fromEntries(renamed.map((field) => [field, names.get(input[field])])) };
}

/** The keys of the components whose own status the steps set. */
export function componentsSet(steps: Step[]): string[] {
  return steps.flatMap(({ mutation, input }) => {
    if (mutation === 'componentSetStatus') return [String(input.component)];
    const many = mutation === 'componentsSetStatus' ? (input.components as { component: string }[]) : [];
    return many.map(({ component }) => component);
  });
}
