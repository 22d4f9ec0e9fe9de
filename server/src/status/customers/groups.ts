import { z } from 'zod';
import type { CustomerGroup, CustomerRuleKind } from '../../generated/prisma/client.ts';
import { refuseIfDeclared } from '../../platform/declared.ts';
import { emailAddress, emailDomain } from '../../platform/email-address.ts';
import { ifGiven, inputError, line, list, name, parseInput } from '../../platform/input.ts';
import { key } from '../../platform/names.ts';
import type { Change } from '../change.ts';
import { MAX_CUSTOMER_GROUPS } from './only-for.ts';

const MAX_RULES_OF_A_KIND = 5000;

const claim = line(500)
  .refine((given) => /^[^=]+=.+$/.test(given), 'Write a claim as name=value, such as org=acme.')
  .transform((given) => given.replace(/\s*=\s*/, '='));

const rules = z.object({
  addresses: ifGiven(list(emailAddress, MAX_RULES_OF_A_KIND)),
  domains: ifGiven(list(emailDomain, MAX_RULES_OF_A_KIND)),
  claims: ifGiven(list(claim, MAX_RULES_OF_A_KIND)),
});

const ruleKinds = { addresses: 'ADDRESS', domains: 'DOMAIN', claims: 'CLAIM' } as const;

export const customerGroupDetails = rules.extend({ name });
const newGroup = customerGroupDetails.extend({ key });
const oneGroup = z.object({ customerGroup: key });
const groupChanges = rules.extend({ ...oneGroup.shape, name: ifGiven(name) });

export async function createCustomerGroup(change: Change, input: unknown): Promise<CustomerGroup> {
  const { tx, project } = change;
  const { key, name, ...given } = parseInput(newGroup, input);
  const projectId = project.id;
  if ((await tx.customerGroup.count({ where: { projectId, key } })) > 0)
    throw inputError('TAKEN', ['key'], 'Another customer group has this key.');
  if ((await tx.customerGroup.count({ where: { projectId } })) >= MAX_CUSTOMER_GROUPS)
    throw inputError(
      'TOO_MANY',
      ['project'],
      `A project has at most ${MAX_CUSTOMER_GROUPS} customer groups.`,
    );

  const group = await tx.customerGroup.create({ data: { projectId, key, name } });
  await replaceRules(change, group.id, given);
  return group;
}

export async function updateCustomerGroup(change: Change, input: unknown): Promise<CustomerGroup> {
  const { customerGroup, name, ...given } = parseInput(groupChanges, input);
  const { id } = await groupToChange(change, customerGroup);
  await replaceRules(change, id, given);
  return change.tx.customerGroup.update({ where: { id }, data: { name } });
}

/** What was only for this group keeps its id, and so is left to the team. */
export async function deleteCustomerGroup(change: Change, input: unknown): Promise<void> {
  const { id } = await groupToChange(change, parseInput(oneGroup, input).customerGroup);
  await change.tx.customerGroup.delete({ where: { id } });
}

async function groupToChange({ tx, project }: Change, key: string): Promise<CustomerGroup> {
  const group = await tx.customerGroup.findFirst({ where: { projectId: project.id, key } });
  if (!group) throw inputError('NOT_FOUND', ['customerGroup'], 'There is no such customer group.');
  await refuseIfDeclared(tx, group.id);
  return group;
}

/** A list that is left out stays as it is. */
async function replaceRules({ tx }: Change, groupId: string, given: z.infer<typeof rules>): Promise<void> {
  for (const [field, kind] of Object.entries(ruleKinds) as [keyof typeof given, CustomerRuleKind][]) {
    const values = given[field];
    if (!values) continue;
    await tx.customerRule.deleteMany({ where: { groupId, kind } });
    await tx.customerRule.createMany({
      data: [...new Set(values)].map((value) => ({ groupId, kind, value })),
    });
  }
}
