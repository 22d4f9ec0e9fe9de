import { z } from 'zod';
import type { Actor } from '../access/actor.ts';
import { adminKeyHash } from '../access/api-keys.ts';
import { changeAccess } from '../access/changes.ts';
import { hashPassword, newPassword } from '../access/passwords.ts';
import { requirePasswordsOn } from '../access/policy.ts';
import { memberName } from '../access/profile.ts';
import { checkCredentials } from '../access/sign-in.ts';
import { activeMembers, allMembers } from '../access/team.ts';
import { takeTry } from '../access/throttle.ts';
import { mailPerson } from '../audience/personal.ts';
import { type Invitation, type Member, type Prisma, type Project, Role } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';
import { emailAddress } from '../platform/email-address.ts';
import { type InputError, inputError, parseInput } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import { DAY_MS, HOUR_MS } from '../platform/time.ts';

const PURPOSE = 'invitation';
const VALID_MS = 7 * DAY_MS;
const mailsPerProject = { name: 'invitation-mail', limit: 200, windowMs: HOUR_MS };

const offer = z.object({ email: emailAddress, role: z.enum(Role), byMail: z.boolean() });
const newAccount = z.object({ name: z.string().catch('').pipe(memberName), password: newPassword });

/** Inviting an address again replaces its invitation, whose link stops working. */
export async function invite(
  services: Services,
  inviter: Actor,
  project: Project,
  input: unknown,
): Promise<{ invitation: Invitation; link: string }> {
  const { member, account, keyHash, keyExpiresAt } = inviter;
  const { email, role, byMail } = parseInput(offer, input);
  if (byMail && !(await takeTry(services, mailsPerProject, project.id))) {
    throw inputError(
      'THROTTLED',
      null,
      `A project mails at most ${mailsPerProject.limit} invitations an hour.`,
    );
  }
  const url = `${services.settings.publicUrl}/admin/invitation#token=`;
  // It does not outlive the key that made it, whose holder could let themselves back in.
  const expiresAt = new Date(
    Math.min(services.clock.now().getTime() + VALID_MS, keyExpiresAt?.getTime() ?? Infinity),
  );

  return changeAccess(services, async (tx) => {
    if (!(await isStillAdmin(tx, inviter, project)))
      throw inputError('NOT_ALLOWED', null, 'You have just lost the admin role.');
    if ((await allMembers(tx, project.id)).some((present) => present.email === email)) {
      throw inputError('TAKEN', ['email'], 'A member of this project has this address.');
    }
    await tx.invitation.deleteMany({ where: { projectId: project.id, email } });
    const invitation = await tx.invitation.create({
      data: { projectId: project.id, email, role, inviterId: (member ?? account)?.id, keyHash, expiresAt },
    });
    if (byMail) {
      await mailPerson(services, tx, project, {
        type: 'member.invitation',
        address: email,
        link: { url, purpose: PURPOSE, subject: invitation.id },
        data: { inviter: member?.name ?? null, role },
      });
    }
    return { invitation, link: url + services.vault.sign(PURPOSE, invitation.id) };
  });
}

/** A request that was under way while its sender lost access must leave no invitation behind. */
async function isStillAdmin(
  tx: Transaction,
  { member, account, keyHash }: Actor,
  project: Project,
): Promise<boolean> {
  if (account) return (await tx.apiKey.count({ where: { tokenHash: keyHash } })) > 0;
  if (!member) return true;
  return (await activeMembers(tx, project.id)).some(({ id, role }) => id === member.id && role === 'ADMIN');
}

/** Leaves out those made with an admin key that has since been replaced or unset, which nothing else would withdraw. */
export function standingInvitations(services: Services): Prisma.InvitationWhereInput {
  return { OR: [{ inviterId: { not: null } }, { keyHash: null }, { keyHash: adminKeyHash(services) }] };
}

export async function revokeInvitation({ db }: Services, { id }: Invitation): Promise<void> {
  await db.invitation.deleteMany({ where: { id } });
}

export interface OpenInvitation extends Invitation {
  project: Project;
  /** The account that has the invited address. */
  account: Member | null;
}

/** Null for a link that is wrong, used, withdrawn or expired. */
export async function openInvitation(services: Services, token: string): Promise<OpenInvitation | null> {
  const { db, vault, clock } = services;
  const id = vault.verify(PURPOSE, token);
  if (id === null) return null;
  const invitation = await db.invitation.findFirst({
    where: { id, expiresAt: { gt: clock.now() }, ...standingInvitations(services) },
    include: { project: true },
  });
  return (
    invitation && {
      ...invitation,
      account: await db.member.findUnique({ where: { email: invitation.email } }),
    }
  );
}

interface Acceptance {
  token: string;
  name?: string | null;
  password?: string | null;
  code?: string | null;
}

/**
 * The inviter has seen the link, so it proves nothing about who holds it. An existing account therefore
 * also needs its session or credentials, and a new one gets this one role and no other invitation's.
 */
export async function acceptInvitation(
  services: Services,
  input: Acceptance,
  visitor: { member: Member | null; ip: string },
): Promise<{ member: Member; project: Project }> {
  const invitation = await openInvitation(services, input.token);
  if (!invitation) throw spent();
  const { id, email, role, project, account } = invitation;
  const password = input.password ?? '';

  function join(enter: (tx: Transaction) => Promise<Member | null | undefined>): Promise<Member> {
    return changeAccess(services, async (tx) => {
      if ((await tx.invitation.deleteMany({ where: { id } })).count === 0) throw spent();
      const member = await enter(tx);
      if (!member)
        throw inputError('NOT_ALLOWED', null, 'The account has just changed. Open the link again.');
      await giveRole(tx, { projectId: project.id, role }, member);
      return member;
    });
  }

  if (account) {
    const { passwordHash } =
      visitor.member?.id === account.id
        ? visitor.member
        : await checkCredentials(services, { email, password, code: input.code }, visitor.ip);
    const where = { id: account.id, passwordHash, deactivatedAt: null };
    return { project, member: await join((tx) => tx.member.findUnique({ where })) };
  }
  await requirePasswordsOn(services);
  const { name } = parseInput(newAccount, { name: input.name, password });
  const data = { email, name, passwordHash: await hashPassword(password), createdAt: services.clock.now() };
  const member = await join(
    async (tx) => (await tx.member.createManyAndReturn({ data, skipDuplicates: true }))[0],
  );
  return { project, member };
}

/** A sign-on rule may have given the member a role since they were invited. */
export async function giveRole(
  tx: Transaction,
  { projectId, role }: Pick<Invitation, 'projectId' | 'role'>,
  { id: memberId }: Member,
): Promise<void> {
  await tx.membership.upsert({
    where: { projectId_memberId: { projectId, memberId } },
    create: { projectId, memberId, role },
    update: { role, signOnRuleId: null, roleByHand: null },
  });
}

function spent(): InputError {
  return inputError(
    'INVALID',
    ['token'],
    'This invitation has expired, or was used or withdrawn. Ask for a new one.',
  );
}
