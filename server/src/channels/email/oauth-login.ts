import type { SMTPConnectionAuth } from 'nodemailer/lib/smtp-connection';
import XOAuth2 from 'nodemailer/lib/xoauth2';
import { z } from 'zod';
import type { HttpReply } from '../../platform/http/client.ts';
import { HttpError } from '../../platform/http/error.ts';
import type { ChannelTools } from '../channel.ts';
import { byStatus, replyFields } from '../http-exchange.ts';
import { redacted } from '../reply-detail.ts';
import { grants } from './oauth-grants.ts';
import type { OAuthSettings } from './oauth-settings.ts';

/** A token is replaced after this share of its life, which leaves time to outlast a fault of its issuer. */
const RENEW_AT = 0.75;

const tokenReply = z.object({
  access_token: z.string().min(1),
  expires_in: z.coerce.number().positive().default(3600),
});

interface Token {
  value: string;
  renewAt: number;
  expiresAt: number;
}

/** Its message is for admins, and holds no secret. */
export class OAuthError extends Error {
  constructor(
    message: string,
    /** Whether the same settings may work later. */
    readonly isPassing: boolean,
  ) {
    super(message);
  }
}

/** Sends one `AUTH`. It rejects with the server's `reply` and `replyCode`, if there was one. */
type Authenticate = (auth: SMTPConnectionAuth) => Promise<unknown>;

/** Logs an account's connections in with XOAUTH2. They share one access token, which is kept only in memory. */
export class OAuthLogin {
  private token?: Token;
  private renewal?: Promise<Token>;

  constructor(
    private readonly user: string,
    private readonly settings: OAuthSettings,
    private readonly tools: Pick<ChannelTools, 'http' | 'clock'>,
  ) {}

  async logIn(authenticate: Authenticate): Promise<void> {
    const held = this.token;
    const token = await this.usableToken();
    const oauth2 = new XOAuth2({ user: this.user, accessToken: token.value });
    try {
      await authenticate({ user: this.user, oauth2 });
    } catch (failure) {
      const { reply, replyCode = 0 } = failure as { reply?: string; replyCode?: number };
      if (!reply) throw failure;
      const answer = redacted(reply, [token.value, oauth2.buildXOAuth2Token(token.value)]);
      if (replyCode < 500) throw new OAuthError(`The mail server put off the login: ${answer}`, true);

      if (this.token === token) this.token = undefined;
      // A token can be revoked before its time, so only the refusal of a new one says that the settings are wrong.
      if (token === held) return this.logIn(authenticate);
      const advice = grants[this.settings.kind].ifTokenRefused;
      throw new OAuthError(`The mail server refused the access token. ${advice} It said: ${answer}`, false);
    }
  }

  private async usableToken(): Promise<Token> {
    const held = this.token;
    if (held && this.now() < held.renewAt) return held;
    try {
      return await (this.renewal ??= this.renew().finally(() => (this.renewal = undefined)));
    } catch (error) {
      if (held && this.now() < held.expiresAt) return held;
      throw error;
    }
  }

  private async renew(): Promise<Token> {
    const askedAt = this.now();
    const reply = await this.requestToken();
    const given = reply.status === 200 && tokenReply.safeParse(replyFields(reply)).data;
    if (!given) throw this.refusal(reply);
    const lifeMs = given.expires_in * 1000;
    this.token = {
      value: given.access_token,
      renewAt: askedAt + lifeMs * RENEW_AT,
      expiresAt: askedAt + lifeMs,
    };
    return this.token;
  }

  private async requestToken(): Promise<HttpReply> {
    const { user, settings, tools } = this;
    const grant = grants[settings.kind];
    try {
      return await tools.http.request({
        url: settings.tokenUrl ?? grant.url(settings),
        headers: { 'content-type': 'application/x-www-form-urlencoded' },
        body: new URLSearchParams(grant.form(settings, user, tools.clock.now())).toString(),
      });
    } catch (error) {
      if (!(error instanceof HttpError)) throw error;
      const message = `Could not ask ${grant.provider} for an access token. ${error.message}`;
      throw new OAuthError(message, error.reason !== 'forbidden');
    }
  }

  private refusal(reply: HttpReply): OAuthError {
    const { kind, clientSecret, refreshToken } = this.settings;
    const { provider, ifNoToken } = grants[kind];
    const { error, error_description: description } = replyFields(reply);
    const words = [`HTTP ${reply.status}`, error, description].filter((part) => typeof part === 'string');
    const answer = redacted(words.join(': '), [clientSecret ?? '', refreshToken ?? '']);
    return byStatus(reply.status).kind === 'retry'
      ? new OAuthError(`${provider} cannot give an access token just now: ${answer}`, true)
      : new OAuthError(`${provider} gave no access token. ${ifNoToken} It said: ${answer}`, false);
  }

  private now(): number {
    return this.tools.clock.now().getTime();
  }
}
