import type { Message, Outcome, Transport } from '../channels/channel.ts';
import type { Lane } from '../generated/prisma/client.ts';
import { fill } from '../messages/passage.ts';
import type { Services } from '../platform/services.ts';

/** A transport that keeps messages for the console's Mailbox instead of sending them. */
export function mailbox(
  { db, clock }: Services,
  { projectId, channel }: Pick<Lane, 'projectId' | 'channel'>,
): Transport {
  return {
    concurrency: 4,
    async send({ id, address, content, personal }: Message): Promise<Outcome> {
      await db.capturedMessage.createMany({
        skipDuplicates: true,
        data: {
          projectId,
          channel,
          messageId: id,
          address: address ?? '',
          subject: content.title,
          text: content.mail ? fill(content.mail.text, personal, 'text') : content.text,
          html: content.mail ? fill(content.mail.html, personal, 'html') : null,
          capturedAt: clock.now(),
        },
      });
      return { kind: 'sent', detail: 'Kept in the Mailbox, not sent.' };
    },
  };
}
