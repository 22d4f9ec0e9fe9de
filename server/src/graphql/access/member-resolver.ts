import { Ctx, Field, FieldResolver, ID, InputType, ObjectType, Resolver, Root } from 'type-graphql';
import { hasRole } from '../../access/actor.ts';
import {
  deactivate,
  mayDeactivate,
  mayReactivate,
  reactivate,
  removeMember,
  setRole,
} from '../../access/members.ts';
import { allMembers, type MemberWithRole, projectIdsOf } from '../../access/team.ts';
import type { Member as MemberRow } from '../../generated/prisma/client.ts';
import { inputError } from '../../platform/input.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { Role } from '../enums.ts';
import { projectGuard, requireActor } from '../guards.ts';
import { uuidId } from '../ids.ts';
import { loadOne } from '../loaders.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { InProject, Project } from '../projects/project.ts';

@ObjectType(doc('Someone with a role in a project.'))
class ProjectMember {
  @Field(() => ID, doc("The member's id."))
  id!: string;

  @Field(() => String, doc("The member's name."))
  name!: string;

  @Field(() => String, doc("The member's address."))
  email!: string;

  @Field(() => Boolean, doc("Whether this is the installation's owner, whose role cannot be changed."))
  owner!: boolean;

  @Field(() => Role, doc('What they may do in this project.'))
  role!: Role;

  @Field(() => Boolean, doc('Whether the role comes from a sign-on rule, and so cannot be changed by hand.'))
  roleFromSignOn!: boolean;

  @Field(() => Date, optional('Since when they have no access here and are told nothing. Null while active.'))
  deactivatedAt!: Date | null;
}

@InputType(doc('A member of a project.'))
class ProjectMemberInput extends InProject {
  @Field(() => ID, doc("The member's id."))
  member!: string;
}

@InputType(doc("A member's new role."))
class MemberSetRoleInput extends ProjectMemberInput {
  @Field(() => Role, doc('What they may do from now on.'))
  role!: Role;
}

@InputType(doc('A team account.'))
class MemberInput {
  @Field(() => ID, doc("The member's id."))
  member!: string;
}

const loadAccount = loadOne(
  ({ db }, ids: string[]) =>
    db.member.findMany({ where: { id: { in: ids } }, include: { memberships: true } }),
  (account) => account.id,
);

async function requireProjectMember(
  context: Context,
  input: ProjectMemberInput,
): Promise<{ projectId: string; member: MemberRow }> {
  const { id: projectId } = await projectGuard.require(context, input.project, 'ADMIN');
  const member = (await allMembers(context.services.db, projectId)).find(
    ({ id }) => id === uuidId(input.member),
  );
  if (!member) throw inputError('NOT_FOUND', ['member'], 'This project has no such member.');
  context.changed?.push({ projectId, subject: member.name });
  return { projectId, member };
}

async function changeActive(
  context: Context,
  input: MemberInput,
  change: typeof deactivate,
): Promise<Payload> {
  const { services } = context;
  const actor = requireActor(context);
  const id = uuidId(input.member);
  const member = id && (await services.db.member.findUnique({ where: { id } }));
  const theirProjects = member ? await projectIdsOf(services.db, member.id) : [];
  if (
    !member ||
    !(actor.everywhere || theirProjects.some((projectId) => hasRole(actor, projectId, 'ADMIN')))
  ) {
    throw inputError('NOT_FOUND', ['member'], 'There is no such member, or you lack the admin role.');
  }
  const projectIds = await change(services, actor, member);
  context.changed?.push(...projectIds.map((projectId) => ({ projectId, subject: member.name })));
  return {};
}

@Resolver(() => ProjectMember)
export class AccountStateResolver {
  @FieldResolver(
    () => Boolean,
    doc('Whether the caller may deactivate this member, or if they are deactivated, reactivate them.'),
  )
  async canDeactivate(@Root() member: MemberRow, @Ctx() context: Context): Promise<boolean> {
    const may = member.deactivatedAt ? mayReactivate : mayDeactivate;
    return may(requireActor(context), (await loadAccount(context, member.id))!);
  }

  @PayloadMutation(
    () => Payload,
    'Signs a member out and bars them from their projects. Needs the admin role in them all. By the owner or the admin key, it bars the account from every project.',
  )
  memberDeactivate(@Input(() => MemberInput) input: MemberInput, @Ctx() context: Context): Promise<Payload> {
    return changeActive(context, input, deactivate);
  }

  @PayloadMutation(
    () => Payload,
    'Lets a member into your projects again. Only the owner or the admin key undoes what either of them did.',
  )
  memberReactivate(@Input(() => MemberInput) input: MemberInput, @Ctx() context: Context): Promise<Payload> {
    return changeActive(context, input, reactivate);
  }
}

@Resolver(() => Project)
export class MembershipResolver {
  @FieldResolver(
    () => [ProjectMember],
    doc('Its members by name, with the owner and those who are deactivated.'),
  )
  members(@Root() project: Project, @Ctx() { services }: Context): Promise<MemberWithRole[]> {
    return allMembers(services.db, project.id);
  }

  @PayloadMutation(
    () => Payload,
    "Changes a member's role, unless they are the last admin. Needs the admin role.",
  )
  async memberSetRole(
    @Input(() => MemberSetRoleInput) input: MemberSetRoleInput,
    @Ctx() context: Context,
  ): Promise<Payload> {
    const { projectId, member } = await requireProjectMember(context, input);
    await setRole(context.services, projectId, member, input.role);
    return {};
  }

  @PayloadMutation(
    () => Payload,
    'Takes a member out of a project, unless they are the last admin. Needs the admin role.',
  )
  async memberRemove(
    @Input(() => ProjectMemberInput) input: ProjectMemberInput,
    @Ctx() context: Context,
  ): Promise<Payload> {
    const { projectId, member } = await requireProjectMember(context, input);
    await removeMember(context.services, projectId, member);
    return {};
  }
}
