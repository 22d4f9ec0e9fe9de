import { type Attachment, type MailParserOptions, simpleParser } from 'mailparser';
import { Webhook } from 'standardwebhooks';
import { z } from 'zod';
import { parseMailbox } from './mailbox.ts';
import { sesNotices } from './ses.ts';
import { deadMailbox } from './smtp-outcome.ts';

/** An address that must get no more mail. */
export interface Feedback {
  address: string;
  kind: 'gone' | 'complaint';
}

const onlyAttachments: MailParserOptions = {
  keepDeliveryStatus: true,
  skipHtmlToText: true,
  skipTextToHtml: true,
  skipImageLinks: true,
};

/**
 * Reads a bounce report (RFC 3464) or a complaint (RFC 5965); any other mail gives nothing.
 * Anyone can write such a report, so the caller must know where it came from.
 */
export async function readReport(rawMail: Buffer | string): Promise<Feedback[]> {
  const { attachments: parts } = await simpleParser(rawMail, onlyAttachments);
  return parts.flatMap((part) => {
    if (/^message\/(global-)?delivery-status$/.test(part.contentType)) return bounces(part);
    return part.contentType === 'message/feedback-report' ? complaints(part, parts) : [];
  });
}

function bounces(report: Attachment): Feedback[] {
  return paragraphs(report).flatMap((recipient) => {
    const word = (name: string): string => /^[\w.]*/.exec(field(recipient, name)[0] ?? '')![0].toLowerCase();
    if (word('Action') !== 'failed' || !deadMailbox.test(word('Status'))) return [];
    // Where mail is forwarded, only the original recipient is an address that we know.
    const [named = ''] = [...field(recipient, 'Original-Recipient'), ...field(recipient, 'Final-Recipient')];
    return feedback('gone', [named.replace(/^[\w-]+ *;/, '')]);
  });
}

function complaints(report: Attachment, parts: Attachment[]): Feedback[] {
  const fields = paragraphs(report).join('\n');
  // The other types report a failed DMARC check, or that a mail was not spam after all.
  if (!/^(abuse|fraud)\b/i.test(field(fields, 'Feedback-Type')[0] ?? '')) return [];
  const named = field(fields, 'Original-Rcpt-To');
  const original = parts.find(({ contentType }) => /\/rfc822(-headers)?$/.test(contentType));
  return feedback('complaint', named.length > 0 || !original ? named : field(paragraphs(original)[0]!, 'To'));
}

/** Groups of `Name: value` lines, unfolded. */
function paragraphs({ content }: Attachment): string[] {
  return content
    .toString()
    .replace(/\r?\n[ \t]+/g, ' ')
    .split(/(?:\r?\n){2,}/);
}

function field(paragraph: string, name: string): string[] {
  return [...paragraph.matchAll(new RegExp(`^${name}:(.*)$`, 'gim'))].map((match) => match[1]!.trim());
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

function feedback(kind: Feedback['kind'], mailboxes: string[]): Feedback[] {
  return mailboxes.flatMap((mailbox) => {
    const address = parseMailbox(mailbox)?.address;
    return address ? [{ address, kind }] : [];
  });
}

/** The names that Belfry's own shape, Postmark, SendGrid and Mailgun give to an address, and to what became of the mail. */
const addressKeys = ['email', 'Email', 'recipient'];
const verdictKeys = ['type', 'Type', 'event', 'severity'];
const verdicts: [Feedback['kind'] | null, RegExp][] = [
  [null, /^(soft|blocked|temporary)$/i],
  ['complaint', /^(complaint|complained|spamreport|spamcomplaint)$/i],
  ['gone', /^(hard|bounce|hardbounce|bademailaddress|permanent)$/i],
];

const notice = z.record(z.string(), z.unknown());
const notices = z.union([
  z.array(notice),
  z.object({ 'event-data': notice }).transform((mailgun) => [mailgun['event-data']]),
  notice.transform((one) => [one]),
]);

/** Reads a relay's notification, or a list of them. Null if none names both an address and what happened. */
export function readNotices(json: unknown): Feedback[] | null {
  const fromSes = sesNotices.safeParse(json).data;
  const all: z.infer<typeof notices> = fromSes ?? notices.safeParse(json).data ?? [];
  const understood = all.flatMap((fields) => {
    const wordsAt = (keys: string[]): string[] =>
      keys.map((key) => fields[key]).filter((value) => typeof value === 'string');
    const [[address], words] = [wordsAt(addressKeys), wordsAt(verdictKeys)];
    if (!address || words.length === 0) return [];
    // Mailgun calls every failure that it has given up on permanent, a spam filter's refusal too.
    if (words.includes('permanent') && !/bounce/.test(String(fields.reason))) return [[]];
    const [kind] = verdicts.find(([, spelling]) => words.some((word) => spelling.test(word))) ?? [];
    return [kind ? feedback(kind, [address]) : []];
  });
  return fromSes || understood.length > 0 ? understood.flat() : null;
}
