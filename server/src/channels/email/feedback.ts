import { Webhook } from 'standardwebhooks';
import { z } from 'zod';
import { parseMailbox } from './mailbox.ts';

/** An address that must get no more mail, or that is `doubtful`: called unknown, but without a code that says so. */
export interface Feedback {
  address: string;
  kind: 'gone' | 'complaint' | 'optOut' | 'doubtful';
}

const resendEvent = z.object({
  type: z.string(),
  data: z.object({ to: z.array(z.string()), bounce: z.object({ type: z.string() }).optional() }),
});

/** Reads one of Resend's callbacks. Null if it is not signed with `secret`, or is more than five minutes old. */
export function readResendCallback(
  rawBody: Buffer | string,
  headers: Record<string, string | string[] | undefined>,
  secret: string,
): Feedback[] | null {
  let payload: unknown;
  try {
    // It is the Standard Webhooks scheme, under other header names.
    const renamed = ['id', 'timestamp', 'signature'].map(
      (name) => [`webhook-${name}`, String(headers[`svix-${name}`])] as const,
    );
    payload = new Webhook(secret).verify(rawBody, Object.fromEntries(renamed));
  } catch {
    return null;
  }
  const event = resendEvent.safeParse(payload).data;
  if (event?.type === 'email.complained') return feedback('complaint', event.data.to);
  const isHardBounce = event?.type === 'email.bounced' && event.data.bounce?.type === 'Permanent';
  return isHardBounce || event?.type === 'email.suppressed' ? feedback('gone', event.data.to) : [];
}

/** What is not an address is left out. */
export function feedback(kind: Feedback['kind'], mailboxes: string[]): Feedback[] {
  return mailboxes.flatMap((mailbox) => {
    const address = parseMailbox(mailbox)?.address;
    return address ? [{ address, kind }] : [];
  });
}
