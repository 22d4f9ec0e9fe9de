import { encodeWord, foldLines, quoteString } from 'nodemailer/lib/mime-funcs';
import type { Message } from '../channel.ts';

/** Enough for any mail program to find the thread, and short of every limit on a header's length. */
const MAX_REFERENCES = 10;

/** The headers that identify, thread and unsubscribe one mail. No value needs encoding. */
export function messageHeaders(
  { id, threadId, earlier, personal }: Message,
  domain: string,
): Record<string, string> {
  const parents = earlier.slice(-MAX_REFERENCES).map((parent) => `<${parent.id}@${domain}>`);
  const headers: Record<string, string> = {
    'Message-ID': `<${id}@${domain}>`,
    // The root was never sent. It joins the thread even where a provider replaces our Message-IDs.
    References: [`<thread.${threadId}@${domain}>`, ...parents].join(' '),
    'Auto-Submitted': 'auto-generated',
  };
  const parent = parents.at(-1);
  if (parent) headers['In-Reply-To'] = parent;
  if (personal.unsubscribeUrl) {
    headers['List-Unsubscribe'] = `<${new URL(personal.unsubscribeUrl).href}>`;
    headers['List-Unsubscribe-Post'] = 'List-Unsubscribe=One-Click';
  }
  return headers;
}

export function subjectHeader(subject: string): string {
  return foldLines(`Subject: ${isLiteral(subject) ? subject : encode(subject)}`);
}

export function addressHeader(header: 'From' | 'To', address: string, name?: string): string {
  if (!name) return `${header}: ${address}`;
  return foldLines(`${header}: ${isLiteral(name) ? quoteString(name) : encode(name)} <${address}>`);
}

/** Printable ASCII that can be folded, and that no reader would take for an encoded word. */
function isLiteral(text: string): boolean {
  return /^[!-~]{1,200}( [!-~]{1,200})*$/.test(text) && !text.includes('=?');
}

function encode(text: string): string {
  return encodeWord(text.replace(/\p{Cc}+/gu, ' '), 'Q', 52);
}
