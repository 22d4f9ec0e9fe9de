import * as openid from 'openid-client';
import { canonicalEmail } from './email-address.ts';
import type { HttpClient } from './http/client.ts';
import { HttpError } from './http/error.ts';
import { isLoopback } from './urls.ts';

const TIMEOUT_SECONDS = 10;
const MAX_REPLY_BYTES = 1024 * 1024;
/** The errors that are about the person. Any other is about Belfry's client, or the provider itself. */
const REFUSALS = [
  'invalid_grant',
  'access_denied',
  'interaction_required',
  'login_required',
  'consent_required',
];

/** Entra's codes for a second factor or a new sign-in that is due. They come as refusals, but remove nobody. */
const SIGN_IN_DUE: unknown[] = [50076, 50078, 50079, 70043, 700082];

/** Belfry as it is registered with an OpenID Connect provider. */
export interface OpenIdClient {
  issuer: string;
  clientId: string;
  clientSecret: string;
  redirectUrl: string;
  /** Unless given: `openid email profile`, and `groups` where the provider lists it. */
  scopes?: string;
  /** Asks for a refresh token, where the provider offers one that outlasts the browser's session. */
  offline?: boolean;
  /** Has the provider show its consent screen, even to someone who has consented before. */
  asksConsent?: boolean;
  /** The guarded client, for an issuer that a project's admin gave. Null only for the operator's own. */
  http: HttpClient | null;
}

/** What ties the provider's answer to the browser that asked. Keep it in a sealed cookie meanwhile. */
export interface PendingSignOn {
  state: string;
  nonce: string;
  codeVerifier: string;
  /** A refresh token was asked for. One that comes unasked may end with the browser's session. */
  offline?: boolean;
  /** Google gives one only after its consent screen, which it shows by itself just the first time. */
  mayNeedConsent?: boolean;
}

export type Claims = Record<string, unknown>;

export interface Identity {
  issuer: string;
  subject: string;
  /** In its canonical spelling. Null unless the provider vouches for it. */
  verifiedEmail: string | null;
  claims: Claims;
  /** Only for an `offline` client. */
  refreshToken?: string;
}

/** What lets the provider be asked about someone again. */
export interface Grant {
  subject: string;
  refreshToken: string;
}

/** The identity is null if the provider did not say. The grant is the one to use next time. */
export type SecondAnswer = 'refused' | { grant: Grant; identity: Identity | null };

/** The message is for whoever tried to sign in, and `detail` for the log. */
export class SignOnError extends Error {
  constructor(
    message: string,
    readonly detail: string = message,
  ) {
    super(message);
  }
}

/** Gives the URL to send the browser to. */
export async function beginSignOn(client: OpenIdClient): Promise<{ url: string; pending: PendingSignOn }> {
  const provider = await discover(client);
  const pending = {
    state: openid.randomState(),
    nonce: openid.randomNonce(),
    codeVerifier: openid.randomPKCECodeVerifier(),
  };
  const offline = offlineRequest(client, provider);
  const url = openid.buildAuthorizationUrl(provider, {
    redirect_uri: client.redirectUrl,
    scope: scopeFor(client, provider),
    ...(offline === 'parameter' && { access_type: 'offline' }),
    ...(client.asksConsent && { prompt: 'consent' }),
    state: pending.state,
    nonce: pending.nonce,
    code_challenge: await openid.calculatePKCECodeChallenge(pending.codeVerifier),
    code_challenge_method: 'S256',
  });
  if (!offline) return { url: url.href, pending };
  const mayNeedConsent = offline === 'parameter' && !client.asksConsent;
  return { url: url.href, pending: { ...pending, offline: true, mayNeedConsent } };
}

/** `requestUrl` is where the browser came back to. Only its query is read, so a path will do. */
export async function finishSignOn(
  client: OpenIdClient,
  pending: PendingSignOn,
  requestUrl: string,
): Promise<Identity> {
  const provider = await discover(client);
  const answer = new URL(client.redirectUrl);
  answer.search = new URL(requestUrl, answer).search;
  try {
    const tokens = await openid.authorizationCodeGrant(provider, answer, {
      expectedState: pending.state,
      expectedNonce: pending.nonce,
      pkceCodeVerifier: pending.codeVerifier,
    });
    const identity = await identityIn(provider, tokens);
    return pending.offline ? { ...identity, refreshToken: tokens.refresh_token } : identity;
  } catch (error) {
    const message =
      error instanceof openid.AuthorizationResponseError
        ? 'The sign-on provider did not let you in.'
        : 'The answer of the sign-on provider could not be accepted.';
    throw new SignOnError(message, detailOf(error));
  }
}

/** Gives a function that asks about one person. Throws a `SignOnError` if the provider cannot be reached. */
export async function reachProvider(client: OpenIdClient): Promise<(grant: Grant) => Promise<SecondAnswer>> {
  const provider = await discover(client);
  // Entra can refuse a refresh that names no scope (AADSTS90023). Others refuse a scope that they did not grant.
  const isEntra = 'cloud_instance_name' in provider.serverMetadata();
  const parameters = isEntra ? { scope: scopeFor({ ...client, offline: true }, provider) } : undefined;
  return async ({ subject, refreshToken }) => {
    let tokens: Tokens;
    try {
      tokens = await openid.refreshTokenGrant(provider, refreshToken, parameters);
    } catch (error) {
      if (isRefusal(error)) return 'refused';
      throw new SignOnError('The sign-on provider did not answer.', detailOf(error));
    }
    // The old token may be spent by now, so the new one must outlive any failure.
    const grant = { subject, refreshToken: tokens.refresh_token ?? refreshToken };
    const isSame = tokens.claims()?.sub === subject;
    return { grant, identity: isSame ? await identityIn(provider, tokens).catch(() => null) : null };
  };
}

function isRefusal(error: unknown): boolean {
  if (!(error instanceof openid.ResponseBodyError) || error.status >= 429) return false;
  const codes: unknown[] = [error.cause.error_codes].flat();
  return REFUSALS.includes(error.error) && !codes.some((code) => SIGN_IN_DUE.includes(code));
}

type Tokens = openid.TokenEndpointResponse & openid.TokenEndpointResponseHelpers;

async function identityIn(provider: openid.Configuration, tokens: Tokens): Promise<Identity> {
  const idToken = tokens.claims()!;
  // Okta, for one, leaves groups and `email_verified` out of the ID token.
  const userInfo = provider.serverMetadata().userinfo_endpoint
    ? await openid.fetchUserInfo(provider, tokens.access_token, idToken.sub)
    : {};
  return {
    issuer: idToken.iss,
    subject: idToken.sub,
    verifiedEmail: verifiedEmailIn(idToken) ?? verifiedEmailIn(userInfo),
    claims: { ...userInfo, ...idToken },
  };
}

function scopeFor(client: OpenIdClient, provider: openid.Configuration): string {
  const hasGroups = provider.serverMetadata().scopes_supported?.includes('groups');
  const scopes = client.scopes ?? `openid email profile${hasGroups ? ' groups' : ''}`;
  return offlineRequest(client, provider) === 'scope' ? `${scopes} offline_access` : scopes;
}

/** How to ask for a refresh token. `prompt=consent` is left out, since Entra turns away users who may not consent. */
function offlineRequest(
  { offline }: OpenIdClient,
  provider: openid.Configuration,
): 'scope' | 'parameter' | null {
  const { issuer, scopes_supported } = provider.serverMetadata();
  if (!offline) return null;
  if (issuer === 'https://accounts.google.com') return 'parameter';
  return scopes_supported?.includes('offline_access') ? 'scope' : null;
}

/** A claim's values as text, whether it holds one or a list. A name with dots may also be a path, as in `realm_access.roles`. */
export function claimValues(claims: Claims, name: string): string[] {
  const value = Object.hasOwn(claims, name)
    ? claims[name]
    : name.split('.').reduce<unknown>((within, key) => (within as Claims | null)?.[key], claims);
  return [value]
    .flat()
    .filter((one) => ['string', 'number', 'boolean'].includes(typeof one))
    .map(String);
}

/** Entra sends no `email_verified`. Its `xms_edov` says that the owner of the address's domain is verified. */
function verifiedEmailIn({ email, email_verified, xms_edov }: Claims): string | null {
  const isVerified = ['true', '1'].includes(String(email_verified ?? xms_edov));
  return isVerified && typeof email === 'string' ? canonicalEmail(email) : null;
}

async function discover({
  issuer,
  clientId,
  clientSecret,
  http,
}: OpenIdClient): Promise<openid.Configuration> {
  const authenticate: openid.ClientAuth = (server, ...request) => {
    const takesPost = server.token_endpoint_auth_methods_supported?.includes('client_secret_post');
    (takesPost ? openid.ClientSecretPost : openid.ClientSecretBasic)(clientSecret)(server, ...request);
  };
  try {
    // The guarded client has its own rule for plain HTTP.
    const mayBePlain = issuer.startsWith('http:') && (http !== null || isLoopback(issuer));
    return await openid.discovery(new URL(issuer), clientId, undefined, authenticate, {
      timeout: TIMEOUT_SECONDS,
      execute: [openid.enableNonRepudiationChecks, ...(mayBePlain ? [openid.allowInsecureRequests] : [])],
      ...(http && { [openid.customFetch]: fetchThrough(http) }),
    });
  } catch (error) {
    throw new SignOnError('The sign-on provider could not be reached.', detailOf(error));
  }
}

function fetchThrough(http: HttpClient): openid.CustomFetch {
  return async (url, { method, headers, body }) => {
    const reply = await http.request({
      url,
      method,
      headers,
      body: body instanceof URLSearchParams ? body.toString() : undefined,
      maxReplyBytes: MAX_REPLY_BYTES,
    });
    return new Response(reply.body || null, {
      status: reply.status,
      headers: Object.entries(reply.headers).map(([name, value]): [string, string] => [name, String(value)]),
    });
  };
}

/** Only messages and codes: the library's errors also carry tokens and claims. */
function detailOf(error: unknown): string {
  if (error instanceof openid.ResponseBodyError || error instanceof openid.AuthorizationResponseError)
    return [error.error, error.error_description].filter(Boolean).join(': ');
  if (!(error instanceof Error)) return String(error);
  if (error.cause instanceof HttpError) return error.cause.message;
  return error.cause instanceof Error ? `${error.message}: ${detailOf(error.cause)}` : error.message;
}
