import { newSigningSecrets, rotate } from '../../../channels/webhook/signing.ts';
import { subscriberWebhook, type WebhookCredentials } from '../../../channels/webhook/webhook.ts';
import { lockRecipients } from '../../../ledger/recipient-locks.ts';
import type { Services } from '../../../platform/services.ts';
import { DAY_MS, HOUR_MS } from '../../../platform/time.ts';
import type { Vault } from '../../../platform/vault.ts';
import type { LinkedSubscriber } from '../links.ts';

/** Of all subscribers, only webhooks have their messages signed. */
export function hasSigningSecret({ recipient }: LinkedSubscriber): boolean {
  return recipient.channel === subscriberWebhook.kind;
}

export function newWebhookCredentials(vault: Vault, format?: WebhookCredentials['format']): string {
  return vault.seal({ signing: newSigningSecrets(), format } satisfies WebhookCredentials);
}

/** A webhook's secret, for as long as its confirmation link may show it: an answer can be lost on its way. */
export function freshSigningSecret({ vault, clock }: Services, subscriber: LinkedSubscriber): string | null {
  const { credentials, confirmedAt } = subscriber;
  const isFresh = confirmedAt !== null && clock.now().getTime() - confirmedAt.getTime() < HOUR_MS;
  if (!hasSigningSecret(subscriber) || !credentials || !isFresh) return null;
  return (vault.unseal(credentials) as WebhookCredentials).signing.current;
}

/** Names a webhook's present secret without revealing it. */
export function secretVersion(vault: Vault, { credentials }: LinkedSubscriber): string {
  return versionOf(vault, (vault.unseal(credentials!) as WebhookCredentials).signing.current);
}

function versionOf(vault: Vault, secret: string): string {
  return vault.hash('secret version', secret).toString('hex');
}

/**
 * Gives the new secret. The old one signs beside it for a day, so that the receiver can be changed in peace.
 * Asked again to replace the same `version`, as after a double click or a reload, it gives the same secret.
 */
export function replaceSigningSecret(
  { db, vault, clock }: Services,
  { id }: LinkedSubscriber,
  version: string,
): Promise<string> {
  return db.$transaction(async (tx) => {
    await lockRecipients(tx, [id]);
    const stored = await tx.subscriber.findUniqueOrThrow({ where: { id, state: 'ACTIVE' } });
    const credentials = vault.unseal(stored.credentials!) as WebhookCredentials;
    const { current, retiring } = credentials.signing;
    const replaced = retiring.find(({ secret }) => versionOf(vault, secret) === version);
    if (replaced && new Date(replaced.until) > clock.now()) return current;

    const signing = rotate(credentials.signing, clock.now(), DAY_MS);
    await tx.subscriber.update({
      where: { id },
      data: { credentials: vault.seal({ ...credentials, signing }) },
    });
    return signing.current;
  });
}
