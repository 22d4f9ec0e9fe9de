import type { Project } from '../../generated/prisma/client.ts';
import { finishSignOn, type Grant, type OpenIdClient, type PendingSignOn } from '../../platform/openid.ts';
import type { Services } from '../../platform/services.ts';
import type { Settings } from '../../platform/settings.ts';
import { DAY_MS } from '../../platform/time.ts';
import { linksUrl } from '../../platform/urls.ts';
import { passOf } from './pass.ts';
import { rulesOf } from './settings.ts';
import { startViewerSession, type ViewerSession } from './tokens.ts';
import { noteSignIn, vouched } from './viewers.ts';

/** Short, since some providers can only be asked at a sign-in. */
const SESSION_MS = DAY_MS;

/** Sends a browser on to the viewers' provider. */
export function signOnUrl(settings: Settings, project: Project): string {
  return `${linksUrl(settings, project)}/hooks/sign-on/${project.slug}`;
}

/** Where the viewers' provider sends a browser back to. */
export function signOnRedirectUrl(settings: Settings, project: Project): string {
  return `${signOnUrl(settings, project)}/callback`;
}

/** Null if the project has no provider for its viewers. */
export async function signOnClientOf(services: Services, project: Project): Promise<OpenIdClient | null> {
  const { db, vault, settings, http } = services;
  const { issuer, clientId, clientSecret } = await rulesOf(db, project.id);
  if (!issuer || !clientId || !clientSecret) return null;
  const redirectUrl = signOnRedirectUrl(settings, project);
  return {
    issuer,
    clientId,
    clientSecret: vault.unseal(clientSecret) as string,
    redirectUrl,
    http: http.team,
  };
}

/** Throws a `SignOnError` if the provider's answer does not hold. */
export async function signOnViewer(
  services: Services,
  project: Project,
  client: OpenIdClient,
  pending: PendingSignOn,
  requestUrl: string,
): Promise<ViewerSession | 'unverified' | 'noAccess' | 'needsConsent'> {
  const {
    verifiedEmail: address,
    claims,
    subject,
    refreshToken,
  } = await finishSignOn(client, pending, requestUrl);
  if (!address) return 'unverified';
  // Google gives no refresh token without its consent screen, so an earlier one is kept.
  const grant = refreshToken && services.vault.seal({ subject, refreshToken } satisfies Grant);
  const said = { ...vouched(services, claims), issuer: client.issuer, grant };
  const named = { where: { projectId: project.id, address } };
  const isNew = (await services.db.viewer.count(named)) === 0;
  // Stored even if they are turned away, since claims that they have lost must stop their feeds and messages too.
  const viewer = await noteSignIn(services, project.id, address, said);
  if (await passOf(services, project, address))
    return pending.mayNeedConsent && !viewer.grant
      ? 'needsConsent'
      : startViewerSession(services, viewer, SESSION_MS);
  if (isNew) await services.db.viewer.deleteMany(named);
  return 'noAccess';
}
