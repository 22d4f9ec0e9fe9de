import type { Project, Recipient, Subscriber } from '../../generated/prisma/client.ts';
import type { Services } from '../../platform/services.ts';

const PURPOSE = 'subscriber';

export type LinkedSubscriber = Subscriber & { recipient: Recipient; project: Project };

/** It never expires. It names the fingerprint, not the id, which a restored backup could give to someone else. */
export function unsubscribeUrl({ settings, vault }: Services, fingerprint: string): string {
  return `${settings.hooksUrl}/hooks/unsubscribe/${vault.sign(PURPOSE, fingerprint)}`;
}

/** The subscriber that a link's token was made for. `invalid` if we did not sign it, `removed` if they no longer exist. */
export async function subscriberOfToken(
  { db, vault }: Services,
  token: string,
): Promise<LinkedSubscriber | 'invalid' | 'removed'> {
  const fingerprint = vault.verify(PURPOSE, token);
  if (fingerprint === null) return 'invalid';
  const subscriber = await db.subscriber.findFirst({
    where: { recipient: { fingerprint: Buffer.from(fingerprint, 'hex') } },
    include: { recipient: true, project: true },
  });
  return subscriber ?? 'removed';
}
