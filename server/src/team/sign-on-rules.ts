import { z } from 'zod';
import { isHigher } from '../access/actor.ts';
import { changeAccess } from '../access/changes.ts';
import { letGo } from '../access/members.ts';
import { roleByHandOf } from '../access/team.ts';
import {
  type Member,
  type Membership,
  type Project,
  Role,
  type SignOnRule,
} from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';
import { refuseIfDeclared } from '../platform/declared.ts';
import { inputError, line, name, parseInput, required } from '../platform/input.ts';
import { type Claims, claimValues } from '../platform/openid.ts';
import type { Services } from '../platform/services.ts';

const MAX_RULES = 200;

export const newRule = z.object({ claim: name, value: required(line(300)), role: z.enum(Role) });

export function createRule(
  services: Services,
  { id: projectId }: Project,
  input: unknown,
): Promise<SignOnRule> {
  const data = { ...parseInput(newRule, input), projectId };
  return changeAccess(services, async (tx) => {
    if ((await tx.signOnRule.count({ where: { projectId } })) >= MAX_RULES)
      throw inputError('TOO_MANY', null, `A project has at most ${MAX_RULES} sign-on rules.`);
    const [rule] = await tx.signOnRule.createManyAndReturn({ data, skipDuplicates: true });
    if (!rule) throw inputError('TAKEN', ['value'], 'A rule has this claim and value.');
    return rule;
  });
}

/** The roles that it gave go with it. */
export function deleteRule(services: Services, { id }: Pick<SignOnRule, 'id'>): Promise<void> {
  return changeAccess(services, async (tx) => {
    await refuseIfDeclared(tx, id);
    for (const membership of await tx.membership.findMany({ where: { signOnRuleId: id } }))
      await follow(tx, membership, undefined);
    await tx.signOnRule.deleteMany({ where: { id } });
  });
}

/** The rule that gives the highest role in each project, by the project's id. */
export async function rulesMatching(tx: Transaction, claims: Claims): Promise<Map<string, SignOnRule>> {
  const best = new Map<string, SignOnRule>();
  const rules = await tx.signOnRule.findMany({
    where: { project: { deletedAt: null } },
    orderBy: { id: 'asc' },
  });
  for (const rule of rules) {
    if (
      claimValues(claims, rule.claim).includes(rule.value) &&
      isHigher(rule.role, best.get(rule.projectId)?.role)
    )
      best.set(rule.projectId, rule);
  }
  return best;
}

export interface RoleChange {
  projectId: string;
  role: Role | null;
}

/** Brings a member's roles in line with the rules that match them now. */
export async function applyRules(
  tx: Transaction,
  { id: memberId, owner }: Member,
  rules: Map<string, SignOnRule>,
): Promise<RoleChange[]> {
  if (owner) return [];
  const changes: RoleChange[] = [];
  const memberships = await tx.membership.findMany({ where: { memberId } });
  for (const membership of memberships) {
    const { projectId } = membership;
    const role = await follow(tx, membership, rules.get(projectId));
    if (role !== membership.role) changes.push({ projectId, role });
  }
  for (const { id: signOnRuleId, projectId, role } of rules.values()) {
    if (memberships.some((membership) => membership.projectId === projectId)) continue;
    await tx.membership.create({ data: { projectId, memberId, role, signOnRuleId } });
    changes.push({ projectId, role });
  }
  return changes;
}

/** A rule raises a role that was given by hand, and never lowers it. Returns the role that results. */
async function follow(
  tx: Transaction,
  membership: Membership,
  rule: SignOnRule | undefined,
): Promise<Role | null> {
  const { projectId, memberId, deactivatedAt } = membership;
  const where = { projectId, memberId };
  const byHand = roleByHandOf(membership);
  const data =
    rule && isHigher(rule.role, byHand)
      ? { role: rule.role, signOnRuleId: rule.id, roleByHand: byHand }
      : byHand && { role: byHand, signOnRuleId: null, roleByHand: null };

  if (data) await tx.membership.updateMany({ where, data });
  // Deleting a deactivated membership would let the member back in as soon as a rule matched again.
  else if (deactivatedAt) return membership.role;
  else await tx.membership.deleteMany({ where });
  const role = data?.role ?? null;
  if (isHigher(membership.role, role)) await letGo(tx, memberId, [projectId], role);
  return role;
}
