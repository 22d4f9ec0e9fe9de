import type { Transaction } from '../platform/database.ts';
import { catalogue, type EventKind, kindOf } from './catalogue.ts';

export type NamedKind = EventKind & { type: string };

/** The built-in types, then the project's own. */
export async function eventTypesOf(db: Transaction, projectId: string): Promise<NamedKind[]> {
  const declared = await db.customEventType.findMany({ where: { projectId }, orderBy: { type: 'asc' } });
  return [
    ...Object.entries(catalogue).map(([type, kind]) => ({ ...kind, type })),
    ...declared.map(({ type, description }) => ({ ...kindOf({ type }), type, description })),
  ];
}
