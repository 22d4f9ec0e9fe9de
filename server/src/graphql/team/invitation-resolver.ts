import {
  Arg,
  Ctx,
  Field,
  FieldResolver,
  ID,
  InputType,
  ObjectType,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import {
  acceptInvitation,
  invite,
  openInvitation,
  revokeInvitation,
  standingInvitations,
} from '../../team/invitations.ts';
import { CODE, requireBrowser, signInAs, SignInPayload } from '../access/signing-in.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { Role } from '../enums.ts';
import { guard, projectGuard, requireActor, requireRole } from '../guards.ts';
import { uuidId } from '../ids.ts';
import { loadMany } from '../loaders.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { InProject, Project } from '../projects/project.ts';

@ObjectType(doc('An offer of a role, which has not been accepted.'))
class Invitation {
  @Field(() => ID, doc('Its id.'))
  id!: string;

  @Field(() => String, doc('The address that is invited.'))
  email!: string;

  @Field(() => Role, doc('The role on offer.'))
  role!: Role;

  @Field(
    () => Date,
    doc('When its link stops working: 7 days after it was made, or with the key that made it.'),
  )
  expiresAt!: Date;
}

@ObjectType(doc('An invitation, as the holder of its link sees it.'))
class OpenInvitation extends Invitation {
  @Field(() => String, doc("The project's name."))
  projectName!: string;

  @Field(() => String, doc("The project's slug."))
  projectSlug!: string;

  @Field(() => Boolean, doc('Whether the address has an account, whose session or password accepting needs.'))
  hasAccount!: boolean;
}

@InputType(doc('Someone to invite.'))
class MemberInviteInput extends InProject {
  @Field(() => String, doc('Their e-mail address.'))
  email!: string;

  @Field(() => Role, doc('The role on offer.'))
  role!: Role;

  @Field(() => Boolean, doc('False sends no mail, and leaves it to you to pass the link on.'))
  byMail: boolean = true;
}

@InputType(doc('The invitation to withdraw.'))
class InvitationRevokeInput {
  @Field(() => ID, doc('Its id.'))
  invitation!: string;
}

@InputType(doc('The answer to an invitation.'))
class InvitationAcceptInput {
  @Field(() => String, doc("From the invitation's link."))
  token!: string;

  @Field(() => String, optional('The name for a new account.'))
  name?: string | null;

  @Field(
    () => String,
    optional("A new account's password, or that of an existing one that is not signed in."),
  )
  password?: string | null;

  @Field(() => String, optional(CODE))
  code?: string | null;
}

@ObjectType(doc('A new invitation.'))
class MemberInvitePayload extends Payload {
  @Field(() => Invitation, optional('The invitation.'))
  invitation?: Invitation;

  @Field(() => String, optional('Where to accept it. It is shown this once.'))
  link?: string;
}

const invitationGuard = guard('invitation', uuidId, async (db, id) => {
  const invitation = await db.invitation.findUnique({ where: { id } });
  return invitation && { ...invitation, name: invitation.email };
});

const loadInvitations = loadMany(
  (services, ids: string[]) =>
    services.db.invitation.findMany({
      where: { projectId: { in: ids }, ...standingInvitations(services) },
      orderBy: { id: 'desc' },
    }),
  (invitation) => invitation.projectId,
);

@Resolver(() => Invitation)
export class InvitationStateResolver {
  @FieldResolver(() => Boolean, doc('Whether its link has stopped working for its age.'))
  expired(@Root() { expiresAt }: Invitation, @Ctx() { services }: Context): boolean {
    return expiresAt <= services.clock.now();
  }
}

@Resolver(() => Project)
export class InvitationResolver {
  @FieldResolver(
    () => [Invitation],
    doc('Its invitations, newest first, expired ones too. Needs the admin role.'),
  )
  invitations(@Root() project: Project, @Ctx() context: Context): Promise<Invitation[]> {
    requireRole(context, project.id, 'ADMIN');
    return loadInvitations(context, project.id);
  }

  @Query(
    () => OpenInvitation,
    optional('What a link invites to. Null once it no longer works. Open to anyone.'),
  )
  async invitation(
    @Arg('token', () => String, doc("From the invitation's link.")) token: string,
    @Ctx() { services }: Context,
  ): Promise<OpenInvitation | null> {
    const open = await openInvitation(services, token);
    if (!open) return null;
    return {
      ...open,
      projectName: open.project.name,
      projectSlug: open.project.slug,
      hasAccount: !!open.account,
    };
  }

  @PayloadMutation(
    () => MemberInvitePayload,
    'Invites an address, in place of any earlier invitation. Needs the admin role.',
  )
  async memberInvite(
    @Input(() => MemberInviteInput) input: MemberInviteInput,
    @Ctx() context: Context,
  ): Promise<MemberInvitePayload> {
    const project = await projectGuard.require(context, input.project, 'ADMIN');
    return invite(context.services, requireActor(context), project, input);
  }

  @PayloadMutation(() => Payload, "Stops an invitation's link from working. Needs the admin role.")
  async invitationRevoke(
    @Input(() => InvitationRevokeInput) input: InvitationRevokeInput,
    @Ctx() context: Context,
  ): Promise<Payload> {
    await revokeInvitation(
      context.services,
      await invitationGuard.require(context, input.invitation, 'ADMIN'),
    );
    return {};
  }

  @PayloadMutation(() => SignInPayload, 'Accepts an invitation, and signs the member in. Open to anyone.')
  async invitationAccept(
    @Input(() => InvitationAcceptInput) input: InvitationAcceptInput,
    @Ctx() context: Context,
  ): Promise<SignInPayload> {
    const browser = requireBrowser(context);
    const visitor = { member: context.actor?.member ?? null, ip: browser.ip };
    const { member, project } = await acceptInvitation(context.services, input, visitor);
    context.changed?.push({ projectId: project.id, subject: member.email });
    if (member.id !== visitor.member?.id) return signInAs(context, () => Promise.resolve(member));
    // Their session stays as it is: a new one would turn a day's sign-on into a password's month.
    browser.setSessionToken(browser.sessionToken!);
    return { member };
  }
}
