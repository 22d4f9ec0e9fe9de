import { type MailParserOptions, type ParsedMail, simpleParser } from 'mailparser';
import { judgeBounce } from './bounce-reason.ts';
import { type Feedback, feedback } from './feedback.ts';

const parsing: MailParserOptions & { ignoreEmbedded: boolean } = {
  keepDeliveryStatus: true,
  // Or the headers of an original that is attached inline would be lost.
  ignoreEmbedded: true,
  skipHtmlToText: true,
  skipTextToHtml: true,
  skipImageLinks: true,
};

/** The other types report a failed DMARC check, or that a mail was not spam after all. */
const complaintTypes = /^(abuse|fraud)\b/i;

/**
 * Reads a bounce report (RFC 3464) or a complaint (RFC 5965, or Outlook.com's own); any other mail gives nothing.
 * Anyone can write such a report, so the caller must know where it came from.
 */
export async function readReport(rawMail: Buffer | string, mayBeForwarded = true): Promise<Feedback[]> {
  const mail = await simpleParser(rawMail, parsing);
  const partsOf = (type: RegExp): Buffer[] =>
    mail.attachments.filter(({ contentType }) => type.test(contentType)).map(({ content }) => content);

  const statuses = partsOf(/^message\/(global-)?delivery-status$/);
  if (statuses.length > 0) return statuses.flatMap(paragraphs).flatMap(bounce);

  const [complaint] = partsOf(/^message\/feedback-report$/);
  if (complaint) return complainers(paragraphs(complaint).join('\n'), originalHeaders(mail));
  if (/^complaint about message from/i.test(mail.subject ?? ''))
    return feedback('complaint', field(originalHeaders(mail), 'X-HmXmrOriginalRecipient'));

  const [attached] = partsOf(/^message\/rfc822$/);
  return attached && mayBeForwarded ? readReport(attached, false) : [];
}

function bounce(recipient: string): Feedback[] {
  const first = (name: string): string => field(recipient, name)[0] ?? '';
  const kind = /^fail/i.test(first('Action')) && judgeBounce(first('Diagnostic-Code'), first('Status'));
  // Where mail is forwarded, only the original recipient is an address that we know.
  const named = ['Original-Recipient', 'Final-Recipient'].map((name) =>
    first(name).replace(/^[\w-]+ *;/, ''),
  );
  return kind ? feedback(kind, named).slice(0, 1) : [];
}

function complainers(report: string, original: string): Feedback[] {
  if (!complaintTypes.test(field(report, 'Feedback-Type')[0] ?? '')) return [];
  const named = feedback('complaint', field(report, 'Original-Rcpt-To'));
  return named.length > 0 ? named : feedback('complaint', field(original, 'To'));
}

/** Providers attach the original under all sorts of types, or paste it as text, so it is known by its headers. */
function originalHeaders({ attachments, text = '' }: ParsedMail): string {
  const candidates = [...attachments.map(({ content }) => paragraphs(content)[0]!), ...paragraphs(text)];
  return candidates.find((headers) => field(headers, 'From').length > 0) ?? '';
}

/** Groups of `Name: value` lines, unfolded. */
function paragraphs(content: Buffer | string): string[] {
  return content
    .toString()
    .trim()
    .split(/\n(?:[ \t\r]*\n)+/)
    .map((paragraph) => paragraph.replace(/\r?\n[ \t]+/g, ' '));
}

function field(paragraph: string, name: string): string[] {
  return [...paragraph.matchAll(new RegExp(`^${name} *:(.*)$`, 'gim'))].map((match) => match[1]!.trim());
}
