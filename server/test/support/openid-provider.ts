import { generateKeyPairSync, sign } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import Provider from 'oidc-provider';

type Claims = Record<string, unknown>;

const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });

const LOGIN_PAGE = `<!doctype html><html lang="en"><title>Provider</title>
  <form><label>Account <input name="account"></label><button>Continue</button></form>`;

/** A real OpenID Connect provider on loopback. Its page asks for an "Account", and has the button "Continue". */
export class OpenIdProvider {
  readonly clientId = 'belfry';
  readonly clientSecret = 'a-client-secret-that-only-tests-use';
  /** Each account's claims, by subject. */
  readonly accounts = new Map<string, Claims>();
  /** Put into every ID token, which is then signed again: for a provider that misbehaves. */
  idTokenChanges: Claims = {};
  /** They work once each. */
  givesRefreshTokens = false;
  /** Paths that start with this are answered with 503. */
  downAt: string | null = null;
  issuer = '';
  private readonly server = createServer();

  /** It answers once `register` has been called, so that Belfry can be started with its `issuer` in between. */
  static async start(): Promise<OpenIdProvider> {
    const provider = new OpenIdProvider();
    await once(provider.server.listen(0, '127.0.0.1'), 'listening');
    provider.issuer = `http://127.0.0.1:${(provider.server.address() as AddressInfo).port}`;
    return provider;
  }

  register(...redirectUrls: string[]): void {
    const provider = new Provider(this.issuer, {
      clients: [
        {
          client_id: this.clientId,
          client_secret: this.clientSecret,
          redirect_uris: redirectUrls,
          grant_types: ['authorization_code', 'refresh_token'],
        },
      ],
      issueRefreshToken: () => this.givesRefreshTokens,
      rotateRefreshToken: true,
      expiresWithSession: () => false,
      jwks: { keys: [privateKey.export({ format: 'jwk' })] },
      cookies: { keys: ['a-cookie-key-that-only-tests-use'] },
      pkce: { required: () => true },
      claims: {
        email: ['email', 'email_verified', 'xms_edov'],
        profile: ['name', 'roles'],
        groups: ['groups'],
      },
      features: { devInteractions: { enabled: false } },
      ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, RefreshToken: 600, Session: 600 },
      findAccount: (_context, sub) =>
        this.accounts.has(sub)
          ? { accountId: sub, claims: () => ({ ...this.accounts.get(sub), sub }) }
          : undefined,
    });
    provider.use(async (context, next) => {
      await next();
      const body = context.body as { id_token?: string } | undefined;
      if (body?.id_token) body.id_token = this.changed(body.id_token);
    });
    const answer = provider.callback();
    this.server.on('request', (request, response) => {
      if (this.downAt && request.url!.startsWith(this.downAt)) return void response.writeHead(503).end();
      if (!request.url!.startsWith('/interaction/')) return void answer(request, response);
      this.logIn(provider, request, response).catch(() => response.destroy());
    });
  }

  /** Does what a new browser would, from the URL that Belfry sent it to. Gives the URL that it is sent back to. */
  async signIn(url: string, subject: string): Promise<string> {
    const cookies = new Map<string, string>();
    while (url.startsWith(`${this.issuer}/`)) {
      const response = await fetch(url.includes('/interaction/') ? `${url}?account=${subject}` : url, {
        redirect: 'manual',
        headers: { cookie: [...cookies.values()].join('; ') },
      });
      for (const cookie of response.headers.getSetCookie())
        cookies.set(cookie.split('=')[0], cookie.split(';')[0]);
      const [location, body] = [response.headers.get('location'), await response.text()];
      if (!location) throw new Error(`The provider answered ${response.status}: ${body}`);
      url = new URL(location, url).href;
    }
    return url;
  }

  async close(): Promise<void> {
    const closed = new Promise((resolve) => this.server.close(resolve));
    this.server.closeAllConnections();
    await closed;
  }

  private async logIn(provider: Provider, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const accountId = new URL(request.url!, this.issuer).searchParams.get('account');
    if (!accountId) return void response.writeHead(200, { 'content-type': 'text/html' }).end(LOGIN_PAGE);
    if (!this.accounts.has(accountId))
      return provider.interactionFinished(request, response, { error: 'access_denied' });

    const { params } = await provider.interactionDetails(request, response);
    const grant = new provider.Grant({ accountId, clientId: this.clientId });
    grant.addOIDCScope(String(params.scope));
    const consent = { grantId: await grant.save() };
    await provider.interactionFinished(request, response, { login: { accountId }, consent });
  }

  private changed(idToken: string): string {
    const [header, payload] = idToken.split('.');
    const claims = { ...JSON.parse(Buffer.from(payload, 'base64url').toString()), ...this.idTokenChanges };
    const signed = `${header}.${Buffer.from(JSON.stringify(claims)).toString('base64url')}`;
    return `${signed}.${sign('sha256', Buffer.from(signed), privateKey).toString('base64url')}`;
  }
}
