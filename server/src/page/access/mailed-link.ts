import { z } from 'zod';
import { forgetTries, networkOf, takeTry } from '../../access/throttle.ts';
import { mailPerson } from '../../audience/personal.ts';
import type { Project, ViewerLink } from '../../generated/prisma/client.ts';
import { emailAddress } from '../../platform/email-address.ts';
import { inputError, parseInput } from '../../platform/input.ts';
import { enqueue } from '../../platform/jobs.ts';
import type { Services } from '../../platform/services.ts';
import { DAY_MS, HOUR_MS } from '../../platform/time.ts';
import { linksUrl } from '../../platform/urls.ts';
import { passOf } from './pass.ts';
import { startViewerSession, type ViewerSession } from './tokens.ts';
import { noteSignIn } from './viewers.ts';

const PURPOSE = 'viewer link';
const LINK_MS = HOUR_MS;
const SESSION_MS = 30 * DAY_MS;
/** In an outage, a whole office signs in from one address. */
const perNetwork = { name: 'viewer:network', limit: 300, windowMs: HOUR_MS };
const perAddress = { name: 'viewer:address', limit: 5, windowMs: HOUR_MS };

export interface LinkRequest {
  email: string;
  /** The path below the page that the link leads on to. */
  next: string;
  language: string;
}

/** Whatever depends on who the address belongs to is left to a job, so that neither the answer nor its timing tells. */
export async function requestSignInLink(
  services: Services,
  { id: projectId }: Project,
  request: LinkRequest,
  ip: string,
): Promise<void> {
  const { email } = parseInput(z.object({ email: emailAddress }), request);
  if (!(await takeTry(services, perNetwork, `${projectId} ${networkOf(ip)}`)))
    throw inputError('THROTTLED', null, 'Too many requests. Try again in an hour.');
  if (!(await takeTry(services, perAddress, `${projectId} ${email}`))) return;
  await enqueue(services.db, 'mailSignInLink', {
    sealed: services.vault.seal({ ...request, email, projectId }),
  });
}

export async function mailSignInLink(services: Services, { sealed }: { sealed: string }): Promise<void> {
  const { db, vault, clock, settings } = services;
  const {
    projectId,
    email: address,
    next,
    language,
  } = vault.unseal(sealed) as LinkRequest & { projectId: string };
  const project = await db.project.findUnique({ where: { id: projectId, deletedAt: null } });
  const pass = project && (await passOf(services, project, address));
  // On a public page, only a customer group has anything to sign in for.
  if (!pass || (project.access === 'PUBLIC' && pass.groupIds.length === 0)) return;

  await db.$transaction(async (tx) => {
    const expiresAt = new Date(clock.now().getTime() + LINK_MS);
    const { id } = await tx.viewerLink.create({ data: { projectId, address, next, expiresAt } });
    const url = `${linksUrl(settings, project)}/hooks/sign-in/${project.slug}/`;
    const link = { url, purpose: PURPOSE, subject: id };
    await mailPerson(services, tx, project, { type: 'viewer.sign_in', address, link, language });
  });
}

/** Null once it has been used or has run out. */
export async function openLink(
  { db, vault, clock }: Services,
  { id: projectId }: Project,
  token: string,
): Promise<ViewerLink | null> {
  const id = vault.verify(PURPOSE, token);
  return id ? db.viewerLink.findUnique({ where: { id, projectId, expiresAt: { gt: clock.now() } } }) : null;
}

/** Null if another request has used the link first. */
export async function redeemLink(
  services: Services,
  { id, projectId, address }: ViewerLink,
): Promise<ViewerSession | null> {
  const { count } = await services.db.viewerLink.deleteMany({ where: { id } });
  if (count === 0) return null;
  await forgetTries(services, perAddress, `${projectId} ${address}`);
  return startViewerSession(services, await noteSignIn(services, projectId, address), SESSION_MS);
}
