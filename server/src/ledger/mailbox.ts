import type { Message } from '../channels/channel.ts';
import type { Lane } from '../generated/prisma/client.ts';
import { fill } from '../messages/passage.ts';
import type { Services } from '../platform/services.ts';

/** Keeps a message for the console's Mailbox instead of sending it. Returns what to say in place of a provider's answer. */
export async function capture(
  { db, clock }: Services,
  { projectId, channel }: Pick<Lane, 'projectId' | 'channel'>,
  { id, address, content, personal }: Message & { address: string },
): Promise<string> {
  await db.capturedMessage.createMany({
    skipDuplicates: true,
    data: {
      projectId,
      channel,
      messageId: id,
      address,
      subject: personal.code ? `${personal.code} ${content.title}` : content.title,
      text: content.mail ? fill(content.mail.text, personal, 'text') : content.text,
      html: content.mail ? fill(content.mail.html, personal, 'html') : null,
      capturedAt: clock.now(),
    },
  });
  return 'Kept in the Mailbox, not sent.';
}
