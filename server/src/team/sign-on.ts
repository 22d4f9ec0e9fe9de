import { recordAudit } from '../access/audit.ts';
import { memberAuthor } from '../access/author.ts';
import { changeAccess } from '../access/changes.ts';
import { memberName } from '../access/profile.ts';
import { signOutEverywhere } from '../access/standing.ts';
import { projectsOf } from '../access/team.ts';
import type { Invitation, Member } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';
import { type Identity, type OpenIdClient, SignOnError } from '../platform/openid.ts';
import type { Services } from '../platform/services.ts';
import type { Settings } from '../platform/settings.ts';
import { giveRole, standingInvitations } from './invitations.ts';
import { applyRules, rulesMatching } from './sign-on-rules.ts';

export const SIGN_ON_PATH = '/auth/oidc';

const NO_PROJECT = 'You have no role in any project. Ask an admin for an invitation.';

/** The operator chose this provider, and it may well be on a private network, so it is not guarded. */
export function teamClient({ signOn, publicUrl }: Settings): OpenIdClient | null {
  return signOn && { ...signOn, redirectUrl: `${publicUrl}${SIGN_ON_PATH}/callback`, http: null };
}

/**
 * Finds, links or creates the account of someone whom the provider has identified, and gives it the roles that its
 * claims and invitations call for. `present` is whoever the browser is already signed in as.
 */
export async function admit(services: Services, identity: Identity, present: Member | null): Promise<Member> {
  const { clock } = services;
  const { verifiedEmail: email } = identity;
  const key = { issuer: new URL(identity.issuer).href, subject: identity.subject };

  const admitted = await changeAccess(services, async (tx) => {
    // A rule must not match an address that the provider does not vouch for.
    const rules = await rulesMatching(tx, { ...identity.claims, email });
    const invitations = await invitationsTo(services, tx, email);
    const known = await tx.signOnIdentity.findUnique({
      where: { issuer_subject: key },
      include: { member: true },
    });
    const isExpected = rules.size > 0 || invitations.length > 0;
    const member = known?.member ?? (await accountToLink(services, tx, identity, isExpected, present));
    if (member.deactivatedAt) throw new SignOnError('This account is deactivated. Ask an admin.');

    const record = (action: string, projectIds: string[], role?: string | null): Promise<void> =>
      recordAudit(
        { db: tx, clock },
        {
          author: memberAuthor(member),
          action,
          changed: projectIds.map((projectId) => ({ projectId, subject: member.email })),
          details: role === undefined ? [] : [{ field: 'role', value: JSON.stringify(role) }],
        },
      );
    for (const invitation of invitations) {
      await tx.invitation.delete({ where: { id: invitation.id } });
      await giveRole(tx, invitation, member);
      await record('invitationAccept', [invitation.projectId], invitation.role);
    }
    for (const { projectId, role } of await applyRules(tx, member, rules))
      await record('signOnRoleChange', [projectId], role);
    const signedOnAt = clock.now();
    await tx.signOnIdentity.upsert({
      where: { issuer_subject: key },
      create: { ...key, memberId: member.id, signedOnAt },
      update: { signedOnAt },
    });
    if (!known) {
      await record(
        'signOnLink',
        (await projectsOf(tx, member)).map(({ id }) => id),
      );
    }
    const roles = await tx.membership.count({ where: { memberId: member.id, deactivatedAt: null } });
    return member.owner || roles > 0 ? member : null;
  });
  // Only now, so that the loss of the last role is committed.
  if (!admitted) throw new SignOnError(NO_PROJECT);
  return admitted;
}

async function invitationsTo(
  services: Services,
  tx: Transaction,
  email: string | null,
): Promise<Invitation[]> {
  if (!email) return [];
  return tx.invitation.findMany({
    where: { email, expiresAt: { gt: services.clock.now() }, ...standingInvitations(services) },
  });
}

async function accountToLink(
  { clock }: Services,
  tx: Transaction,
  { issuer, verifiedEmail: email, claims }: Identity,
  isExpected: boolean,
  present: Member | null,
): Promise<Member> {
  if (!email) {
    throw new SignOnError(
      'The sign-on provider does not say that your e-mail address is verified. Verify it there, or ask whoever runs ' +
        'Belfry to have the provider send "email_verified" as true. For people from a directory, Okta needs a custom ' +
        'authorization server for that. Entra needs the claim "xms_edov". The manual has the steps under "Signing in".',
    );
  }
  const member = await tx.member.findUnique({ where: { email } });
  if (!member) {
    if (!isExpected) throw new SignOnError(NO_PROJECT);
    const name = memberName.safeParse(claims.name).data ?? email;
    return tx.member.create({ data: { email, name, createdAt: clock.now() } });
  }
  if (await tx.signOnIdentity.count({ where: { memberId: member.id, issuer: new URL(issuer).href } })) {
    throw new SignOnError(
      'The account with your address is linked to someone else at the sign-on provider. Ask whoever runs Belfry.',
      'The address is linked to another subject. "belfry members unlink" undoes that.',
    );
  }
  return member.owner || member.id === present?.id ? member : evictOthers(tx, member);
}

/** Whoever invited this address saw the link, and could have made the account. They must not share in what it gains now. */
async function evictOthers(tx: Transaction, { id }: Member): Promise<Member> {
  await tx.authenticator.deleteMany({ where: { memberId: id } });
  await tx.memberDevice.deleteMany({ where: { memberId: id } });
  return tx.member.update({
    where: { id },
    data: { passwordHash: null, resetRound: { increment: 1 }, ...signOutEverywhere },
  });
}
