import { createECDH } from 'node:crypto';
import { isIP } from 'node:net';
import { LRUCache } from 'lru-cache';
import { generateVAPIDKeys, getVapidHeaders } from 'web-push';
import { z } from 'zod';
import type { Clock } from '../../platform/clock.ts';
import { canonicalEmail } from '../../platform/email-address.ts';
import { line } from '../../platform/input.ts';
import { HOUR_MS } from '../../platform/time.ts';
import { setting } from '../settings.ts';

/** A token lasts 12 hours, and Apple asks for no more than one an hour. */
const TOKEN_REUSE_MS = 6 * HOUR_MS;

export const vapidSettings = z
  .object({
    subject: setting(
      line(300).refine(
        isContact,
        'Use a mailto: address or an https: URL on a real domain. Apple refuses localhost.',
      ),
      { label: 'Contact', help: 'How a push service can reach you.', placeholder: 'mailto:ops@example.com' },
    ),
    publicKey: setting(line(100), { label: 'Public key' }),
    privateKey: setting(line(100), { label: 'Private key', secret: true }),
  })
  .refine(isKeyPair, {
    path: ['privateKey'],
    error: 'These keys are not a pair of P-256 keys in base64url.',
  });
export type VapidSettings = z.infer<typeof vapidSettings>;

export function generateVapidKeys(): Pick<VapidSettings, 'publicKey' | 'privateKey'> {
  return generateVAPIDKeys();
}

/** Gives the `Authorization` header for a push service. Signing one for each message would take most of the time. */
export function vapidAuthorizer(vapid: VapidSettings, clock: Clock): (origin: string) => string {
  const tokens = new LRUCache<string, { header: string; signedAt: number }>({ max: 1000 });
  return (origin) => {
    const now = clock.now().getTime();
    const kept = tokens.get(origin);
    if (kept && now - kept.signedAt < TOKEN_REUSE_MS) return kept.header;
    const { subject, publicKey, privateKey } = vapid;
    const header = getVapidHeaders(origin, subject, publicKey, privateKey, 'aes128gcm').Authorization;
    tokens.set(origin, { header, signedAt: now });
    return header;
  };
}

function isContact(subject: string): boolean {
  const host = subject.startsWith('mailto:')
    ? canonicalEmail(subject.slice('mailto:'.length))?.split('@')[1]
    : subject.startsWith('https://') && URL.parse(subject)?.hostname;
  if (!host || /\s/.test(subject)) return false;
  return host.includes('.') && !isIP(host) && !/\.(localhost|local|invalid)\.?$/.test(host);
}

function isKeyPair({ publicKey, privateKey }: { publicKey: string; privateKey: string }): boolean {
  if (!/^[\w-]{43}$/.test(privateKey)) return false;
  try {
    const curve = createECDH('prime256v1');
    curve.setPrivateKey(privateKey, 'base64url');
    return curve.getPublicKey('base64url') === publicKey;
  } catch {
    return false;
  }
}
