import { verify } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { SMTPServer } from 'smtp-server';
import { onTestFinished } from 'vitest';
import { TestClock } from '../../support/clock.ts';
import { HttpReceiver, type ReceivedRequest } from '../../support/http-receiver.ts';
import { keyPair } from '../../support/smtp-server.ts';

export const USER = 'status@example.com';
export const client = { clientId: 'belfry-app', clientSecret: 'Qx8~a+secret/value' };
export const REFRESH_TOKEN = '1//refresh-token';
const SERVICE_ACCOUNT = 'belfry@acme.iam.gserviceaccount.com';

export const serviceAccountKey = () =>
  JSON.stringify({ type: 'service_account', client_email: SERVICE_ACCOUNT, private_key: keyPair() });

/** A token service with Microsoft's and Google's grants, and a mail server that takes only its tokens. */
export async function oauthProvider({ challenges = false } = {}) {
  const clock = new TestClock();
  const expiries = new Map<string, number>();
  const state = { refusal: '', greetings: [] as string[], logins: [] as string[] };

  const tokens = await HttpReceiver.start((request) => {
    if (!isGranted(request, clock.now())) {
      const description = `Invalid client secret provided: ${new URLSearchParams(request.body).get('client_secret')}`;
      return { status: 401, body: { error: 'invalid_client', error_description: description } };
    }
    const token = `access-token-${tokens.requests.length}`;
    expiries.set(token, clock.now().getTime() + 3_599_000);
    return { body: { token_type: 'Bearer', expires_in: 3599, access_token: token } };
  });

  const server = new SMTPServer({
    authMethods: ['XOAUTH2'],
    disabledCommands: ['STARTTLS'],
    authOptional: true,
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth({ username, accessToken = '' }, _session, done) {
      const isValid = username === USER && clock.now().getTime() < (expiries.get(accessToken) ?? 0);
      const refusal = state.refusal || (isValid ? '' : '535 5.7.3 Authentication unsuccessful');
      if (!refusal) return done(null, { user: String(state.logins.push(accessToken)) });
      // Google explains a refusal in a challenge first.
      if (challenges) return done(null, { data: { status: '401', schemes: 'bearer' } });
      done(
        Object.assign(new Error(`${refusal.slice(4)} ${accessToken}`), { responseCode: parseInt(refusal) }),
      );
    },
    onMailFrom(_address, session, done) {
      state.greetings.push(session.hostNameAppearsAs);
      // One mail a connection, so that each mail logs in.
      done(
        session.transaction > 1
          ? Object.assign(new Error('4.7.0 Log in again'), { responseCode: 451 })
          : null,
      );
    },
    onData: (stream, _session, done) => void stream.resume().on('end', done),
  });
  server.on('error', () => undefined);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(async () => {
    server.close();
    await tokens.close();
  });
  const { port } = server.server.address() as AddressInfo;
  return {
    clock,
    tokens,
    state,
    revokeAll: () => expiries.clear(),
    smtp: { host: '127.0.0.1', port, tls: 'none' },
  };
}

function isGranted({ headers, body }: ReceivedRequest, now: Date) {
  if (headers['content-type'] !== 'application/x-www-form-urlencoded') return false;
  const form = Object.fromEntries(new URLSearchParams(body));
  const isClient = form.client_id === client.clientId && form.client_secret === client.clientSecret;
  if (form.grant_type === 'client_credentials')
    return isClient && form.scope === 'https://outlook.office365.com/.default';
  if (form.grant_type === 'refresh_token') return isClient && form.refresh_token === REFRESH_TOKEN;
  if (form.grant_type !== 'urn:ietf:params:oauth:grant-type:jwt-bearer') return false;

  const parts = form.assertion!.split('.');
  const [header, claims, signature] = parts.map((part) => Buffer.from(part, 'base64url'));
  const { iss, sub, scope, aud, iat, exp } = JSON.parse(String(claims));
  return (
    JSON.parse(String(header)).alg === 'RS256' &&
    verify('sha256', Buffer.from(parts.slice(0, 2).join('.')), keyPair(), signature!) &&
    [iss, sub, scope, aud].join() ===
      [SERVICE_ACCOUNT, USER, 'https://mail.google.com/', 'https://oauth2.googleapis.com/token'].join() &&
    Math.abs(iat * 1000 - now.getTime()) < 60_000 &&
    exp > iat &&
    exp - iat <= 3600
  );
}
