import { beginSignOn, SignOnError } from '../../platform/openid.ts';
import type { Settings } from '../../platform/settings.ts';
import { teamClient } from '../../team/sign-on.ts';
import { type Diagnosis, diagnosesOf } from './diagnosis.ts';

export async function checkSignOn(settings: Settings): Promise<Diagnosis[]> {
  const { ok, fail } = diagnosesOf('Sign-on');
  const client = teamClient(settings);
  if (!client) return [];
  const { issuer, redirectUrl } = client;
  try {
    await beginSignOn(client);
    return [ok(`${issuer} answers. Register ${redirectUrl} there, and sign on to try the client's secret.`)];
  } catch (error) {
    const reason = error instanceof SignOnError ? error.detail : (error as Error).message;
    return [fail(`${issuer} does not answer as an OpenID provider (${reason}). Check BELFRY_OIDC_ISSUER.`)];
  }
}
