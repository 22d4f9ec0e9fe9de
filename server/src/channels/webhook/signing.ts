import { createHmac, randomBytes } from 'node:crypto';
import { z } from 'zod';

const PREFIX = 'whsec_';

export const signingSecrets = z.object({
  current: z.string().startsWith(PREFIX),
  /** Replaced secrets that still sign for a while, newest first. */
  retiring: z.array(z.object({ secret: z.string().startsWith(PREFIX), until: z.iso.datetime() })),
});
export type SigningSecrets = z.infer<typeof signingSecrets>;

export function newSigningSecrets(): SigningSecrets {
  return { current: PREFIX + randomBytes(32).toString('base64'), retiring: [] };
}

/** Makes a new secret. No earlier one signs for longer than `overlapMs`, so 0 revokes them all. */
export function rotate(secrets: SigningSecrets, now: Date, overlapMs: number): SigningSecrets {
  const end = new Date(now.getTime() + overlapMs).toISOString();
  const retiring = [{ secret: secrets.current, until: end }, ...secrets.retiring].map(
    ({ secret, until }) => ({
      secret,
      until: until < end ? until : end,
    }),
  );
  return { ...newSigningSecrets(), retiring: stillSigning(retiring, now) };
}

/** The headers of Standard Webhooks, and a plain HMAC of the body for simpler receivers. */
export function signatureHeaders(
  secrets: SigningSecrets,
  id: string,
  now: Date,
  body: Buffer,
): Record<string, string> {
  const timestamp = String(Math.floor(now.getTime() / 1000));
  const standard = (secret: string): string => {
    const key = Buffer.from(secret.slice(PREFIX.length), 'base64');
    return `v1,${createHmac('sha256', key).update(`${id}.${timestamp}.`).update(body).digest('base64')}`;
  };
  const plain = (secret: string): string =>
    `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`;
  const earlier = stillSigning(secrets.retiring, now).map(({ secret }) => secret);
  const headers: Record<string, string> = {
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    'webhook-signature': [secrets.current, ...earlier].map(standard).join(' '),
    'x-belfry-signature': plain(secrets.current),
  };
  if (earlier.length > 0) headers['x-belfry-previous-signature'] = earlier.map(plain).join(' ');
  return headers;
}

function stillSigning(retiring: SigningSecrets['retiring'], now: Date): SigningSecrets['retiring'] {
  return retiring.filter(({ until }) => Date.parse(until) > now.getTime());
}
