// Sign-on rules in the configuration file.
import type { z } from 'zod';
import { type Project, Role } from '../generated/prisma/client.ts';
import { key } from '../platform/names.ts';
import type { Services } from '../platform/services.ts';
import { createRule, deleteRule, newRule } from '../team/sign-on-rules.ts';
import { choice } from './choice.ts';
import type { Place } from './place.ts';

export interface DeclaredSignOnRule {
  path: string;
  details: z.infer<typeof newRule>;
}

export function readSignOnRules(place: Place, rules: unknown): DeclaredSignOnRule[] {
  const taken = new Set<string>();
  return place.each(rules, key, (at, _key, rule) => {
    const table = at.table(rule, Object.keys(newRule.shape));
    const role = choice(at.at('role'), 'role', table.role, Role);
    // An unknown role has been reported already.
    if (table.role !== undefined && role === undefined) return undefined;
    const details = at.parse(newRule, { ...table, role });
    if (!details) return undefined;
    const match = JSON.stringify([details.claim, details.value]);
    if (taken.has(match)) at.complain('Another rule has this claim and value.');
    taken.add(match);
    return { path: at.path, details };
  });
}

/** Answers with the rule's id. One that says the same is taken over, and one with another role is replaced. */
export async function writeSignOnRule(
  services: Services,
  project: Project,
  { details }: DeclaredSignOnRule,
): Promise<string> {
  const { claim, value, role } = details;
  const found = await services.db.signOnRule.findFirst({ where: { projectId: project.id, claim, value } });
  if (found?.role === role) return found.id;
  if (found) await deleteRule(services, found);
  return (await createRule(services, project, details)).id;
}
