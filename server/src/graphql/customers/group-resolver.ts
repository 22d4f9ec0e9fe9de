import { Arg, Ctx, Field, FieldResolver, ID, InputType, ObjectType, Resolver, Root } from 'type-graphql';
import type {
  CustomerGroup as GroupRow,
  CustomerRuleKind,
  Project as ProjectRow,
} from '../../generated/prisma/client.ts';
import { pageSeenBy } from '../../page/preview.ts';
import { line, parseInput } from '../../platform/input.ts';
import { changeProject } from '../../status/change.ts';
import {
  createCustomerGroup,
  deleteCustomerGroup,
  updateCustomerGroup,
} from '../../status/customers/groups.ts';
import { groupIdsOf, onlyFor } from '../../status/customers/only-for.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { projectGuard, requireRole } from '../guards.ts';
import { loadMany } from '../loaders.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { InProject, Project } from '../projects/project.ts';

@ObjectType(doc('Customers who alone see the components and notices that name the group in `onlyFor`.'))
export class CustomerGroup {
  @Field(() => ID, doc('Its id.'))
  id!: string;

  @Field(() => String, doc('Its name in `customerGroup` and `onlyFor` arguments.'))
  key!: string;

  @Field(() => String, doc('Its name for the team.'))
  name!: string;
}

@InputType()
abstract class CustomerRules extends InProject {
  @Field(
    () => [String],
    optional("The email addresses that belong to it. They are also the group's contacts."),
  )
  addresses?: string[] | null;

  @Field(() => [String], optional('Domains whose addresses all belong to it. Subdomains are not covered.'))
  domains?: string[] | null;

  @Field(() => [String], optional('Sign-on claims, as `org=acme`. Any one of them is enough.'))
  claims?: string[] | null;
}

@InputType(doc('A new customer group.'))
class CustomerGroupCreateInput extends CustomerRules {
  @Field(() => String, doc('Letters, digits, `.`, `-` and `_`. It cannot be changed later.'))
  key!: string;

  @Field(() => String, doc('Its name for the team.'))
  name!: string;
}

@InputType(doc('Changes to a customer group. A list that is given replaces the old one.'))
class CustomerGroupUpdateInput extends CustomerRules {
  @Field(() => String, doc("The group's key."))
  customerGroup!: string;

  @Field(() => String, optional('A new name.'))
  name?: string | null;
}

@InputType(doc('One customer group.'))
class CustomerGroupDeleteInput extends InProject {
  @Field(() => String, doc("The group's key."))
  customerGroup!: string;
}

@ObjectType(doc('The result of a change to a customer group.'))
class CustomerGroupPayload extends Payload {
  @Field(() => CustomerGroup, optional('The group as it now is.'))
  customerGroup?: CustomerGroup;
}

const loadGroups = loadMany(
  ({ db }, ids: string[]) =>
    db.customerGroup.findMany({ where: { projectId: { in: ids } }, orderBy: { name: 'asc' } }),
  (group) => group.projectId,
);

const loadRules = loadMany(
  ({ db }, ids: string[]) =>
    db.customerRule.findMany({ where: { groupId: { in: ids } }, orderBy: { value: 'asc' } }),
  (rule) => rule.groupId,
);

async function rulesOf(context: Context, group: GroupRow, wanted: CustomerRuleKind): Promise<string[]> {
  requireRole(context, group.projectId, 'ADMIN');
  return (await loadRules(context, group.id)).filter(({ kind }) => kind === wanted).map(({ value }) => value);
}

@Resolver(() => Project)
export class ProjectCustomersResolver {
  @FieldResolver(() => [CustomerGroup], doc('Its customer groups, by name.'))
  customerGroups(@Root() { id }: ProjectRow, @Ctx() context: Context): Promise<CustomerGroup[]> {
    return loadGroups(context, id);
  }

  @FieldResolver(
    () => String,
    optional('The HTML of one of its pages as some customers see it, if they do. Needs the admin role.'),
  )
  async pageSeenBy(
    @Root() project: ProjectRow,
    @Arg(
      'customerGroups',
      () => [String],
      optional('The keys of the groups that they are in. None for a stranger.'),
    )
    keys: string[] | null | undefined,
    @Arg('path', () => String, optional('Such as `history` or `incidents/ID`. The front page unless given.'))
    path: string | null | undefined,
    @Ctx() context: Context,
  ): Promise<string | null> {
    requireRole(context, project.id, 'ADMIN');
    const { services } = context;
    const groupIds = await groupIdsOf({ tx: services.db, project }, parseInput(onlyFor, keys));
    return pageSeenBy(services, project, groupIds ?? [], parseInput(line(200), path ?? '', ['path']));
  }
}

@Resolver(() => CustomerGroup)
export class CustomerGroupResolver {
  @FieldResolver(() => [String], doc('The addresses that belong to it. Needs the admin role.'))
  addresses(@Root() group: GroupRow, @Ctx() context: Context): Promise<string[]> {
    return rulesOf(context, group, 'ADDRESS');
  }

  @FieldResolver(() => [String], doc('The domains whose addresses belong to it. Needs the admin role.'))
  domains(@Root() group: GroupRow, @Ctx() context: Context): Promise<string[]> {
    return rulesOf(context, group, 'DOMAIN');
  }

  @FieldResolver(() => [String], doc('The sign-on claims that put a viewer in it. Needs the admin role.'))
  claims(@Root() group: GroupRow, @Ctx() context: Context): Promise<string[]> {
    return rulesOf(context, group, 'CLAIM');
  }

  @PayloadMutation(() => CustomerGroupPayload, 'Adds a customer group. Needs the admin role.')
  async customerGroupCreate(
    @Input(() => CustomerGroupCreateInput) input: CustomerGroupCreateInput,
    @Ctx() context: Context,
  ): Promise<CustomerGroupPayload> {
    const { id } = await projectGuard.require(context, input.project, 'ADMIN');
    return {
      customerGroup: await changeProject(context.services, id, (change) =>
        createCustomerGroup(change, input),
      ),
    };
  }

  @PayloadMutation(() => CustomerGroupPayload, 'Changes a customer group. Needs the admin role.')
  async customerGroupUpdate(
    @Input(() => CustomerGroupUpdateInput) input: CustomerGroupUpdateInput,
    @Ctx() context: Context,
  ): Promise<CustomerGroupPayload> {
    const { id } = await projectGuard.require(context, input.project, 'ADMIN');
    return {
      customerGroup: await changeProject(context.services, id, (change) =>
        updateCustomerGroup(change, input),
      ),
    };
  }

  @PayloadMutation(
    () => Payload,
    'Deletes a customer group. What only it saw stays hidden from everyone else. Needs the admin role.',
  )
  async customerGroupDelete(
    @Input(() => CustomerGroupDeleteInput) input: CustomerGroupDeleteInput,
    @Ctx() context: Context,
  ): Promise<Payload> {
    const { id } = await projectGuard.require(context, input.project, 'ADMIN');
    await changeProject(context.services, id, (change) => deleteCustomerGroup(change, input));
    return {};
  }
}
