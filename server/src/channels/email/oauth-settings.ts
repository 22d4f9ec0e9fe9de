import { createPrivateKey } from 'node:crypto';
import { z } from 'zod';
import { line, text } from '../../platform/input.ts';
import { targetUrl } from '../settings.ts';

/** The ways to get a token without a person at hand, each with the fields that it needs. */
const fieldsOf = {
  microsoft: ['tenant', 'clientId', 'clientSecret'],
  'google-service-account': ['serviceAccountKey'],
  'google-user': ['clientId', 'clientSecret', 'refreshToken'],
} as const;

export type OAuthKind = keyof typeof fieldsOf;
const oauthKinds = Object.keys(fieldsOf) as OAuthKind[];

const serviceAccount = z.object({ client_email: z.string(), private_key: z.string().refine(isRsaKey) });

export const oauthSettings = z
  .object({
    kind: z.enum(oauthKinds, `Choose one of ${oauthKinds.join(', ')}.`),
    tenant: line(253)
      .regex(/^(\w[\w.-]*)?$/, "Give the directory's ID or domain.")
      .nullish(),
    clientId: line(320).nullish(),
    clientSecret: line(1000).nullish(),
    refreshToken: line(4000).nullish(),
    serviceAccountKey: text(20_000)
      .refine((json) => !json || readServiceAccount(json), "This is not a service account's JSON key file.")
      .nullish(),
    tokenUrl: targetUrl.nullish(),
  })
  .superRefine((settings, context) => {
    for (const field of fieldsOf[settings.kind].filter((needed) => !settings[needed]))
      context.addIssue({ code: 'custom', path: [field], message: 'This login needs it.' });
  });

export type OAuthSettings = z.infer<typeof oauthSettings>;

/** Reads the key file that Google Cloud offers for download. */
export function readServiceAccount(json: string): z.infer<typeof serviceAccount> | undefined {
  try {
    return serviceAccount.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

export function isRsaKey(pem: string): boolean {
  try {
    return createPrivateKey({ key: pem, passphrase: '' }).asymmetricKeyType === 'rsa';
  } catch {
    return false;
  }
}
