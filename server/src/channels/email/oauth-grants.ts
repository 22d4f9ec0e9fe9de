import { sign } from 'node:crypto';
import { type OAuthKind, type OAuthSettings, readServiceAccount } from './oauth-settings.ts';

const GOOGLE_TOKEN_URL = 'https://oauth2.googleapis.com/token';
const ASSERTION_SECONDS = 3600;

/** How one provider is asked for a token, and what to check when it says no. */
interface Grant {
  provider: string;
  url(settings: OAuthSettings): string;
  /** The settings have been checked, so the fields that the grant needs are there. */
  form(settings: OAuthSettings, user: string, now: Date): Record<string, string>;
  ifNoToken: string;
  ifTokenRefused: string;
}

export const grants: Record<OAuthKind, Grant> = {
  microsoft: {
    provider: 'Microsoft',
    url: ({ tenant }) => `https://login.microsoftonline.com/${tenant}/oauth2/v2.0/token`,
    form: ({ clientId, clientSecret }) => ({
      grant_type: 'client_credentials',
      client_id: clientId!,
      client_secret: clientSecret!,
      scope: 'https://outlook.office365.com/.default',
    }),
    ifNoToken: 'Check the tenant, the client ID and the client secret, which may have expired.',
    ifTokenRefused:
      "The application needs the permission SMTP.SendAsApp and access to the user's mailbox, where SMTP AUTH must be on.",
  },
  'google-service-account': {
    provider: 'Google',
    url: () => GOOGLE_TOKEN_URL,
    form: ({ serviceAccountKey }, user, now) => ({
      grant_type: 'urn:ietf:params:oauth:grant-type:jwt-bearer',
      assertion: assertion(serviceAccountKey!, user, now),
    }),
    ifNoToken:
      "Check the user, that the key still exists, and that the service account has domain-wide delegation for Gmail's full scope.",
    ifTokenRefused: 'Check that the user has Gmail.',
  },
  'google-user': {
    provider: 'Google',
    url: () => GOOGLE_TOKEN_URL,
    form: ({ clientId, clientSecret, refreshToken }) => ({
      grant_type: 'refresh_token',
      client_id: clientId!,
      client_secret: clientSecret!,
      refresh_token: refreshToken!,
    }),
    ifNoToken:
      'Check the client ID and secret. If the refresh token has expired or was revoked, make a new one.',
    ifTokenRefused: "The refresh token must be the user's own, and have Gmail's full scope.",
  },
};

/** RFC 7523: the service account asks, over its signature, to act as the user. */
function assertion(keyFile: string, user: string, now: Date): string {
  const account = readServiceAccount(keyFile)!;
  const issuedAt = Math.floor(now.getTime() / 1000);
  const claims = {
    iss: account.client_email,
    sub: user,
    scope: 'https://mail.google.com/',
    aud: GOOGLE_TOKEN_URL,
    iat: issuedAt,
    exp: issuedAt + ASSERTION_SECONDS,
  };
  const signed = [{ alg: 'RS256', typ: 'JWT' }, claims]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');
  return `${signed}.${sign('sha256', Buffer.from(signed), account.private_key).toString('base64url')}`;
}
