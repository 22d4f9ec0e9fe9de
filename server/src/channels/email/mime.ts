import * as base64 from 'nodemailer/lib/base64';
import { buildHeaderValue, foldLines } from 'nodemailer/lib/mime-funcs';
import * as quotedPrintable from 'nodemailer/lib/qp';
import type { Content, Passage, Personal } from '../../messages/content.ts';
import { fillGap, type Markup } from '../../messages/passage.ts';
import type { Message } from '../channel.ts';
import { oncePerContent } from '../once-per-content.ts';
import { addressHeader, messageHeaders, subjectHeader } from './headers.ts';
import type { Mailbox } from './mailbox.ts';

type Gap = { gap: keyof Personal; markup: Markup };
/** Encoded text, and the gaps between it. */
type Part = (string | Gap)[];
type Attachment = NonNullable<NonNullable<Content['mail']>['attachments']>[number];

/** Ends a line without adding to the text, so that pieces encoded apart can simply be joined. */
const SOFT_BREAK = '=\r\n';
/** Printable ASCII without "=", and with no space at its end. */
const NEEDS_NO_ESCAPES = /^[ -<>-~]*[!-<>-~]$/;

/** Writes mails from one sender. What readers share is encoded once; a mail adds only its headers and gaps. */
export class MimeWriter {
  private readonly sharedPieces = oncePerContent(({ content }) => this.compose(content));

  constructor(private readonly sender: Mailbox) {}

  write(message: Message, address: string, date: Date): Buffer {
    const { personal } = message;
    let mime = `Date: ${date.toUTCString().replace('GMT', '+0000')}\r\n${addressHeader('To', address, personal.name)}\r\n`;
    for (const [name, value] of Object.entries(messageHeaders(message, this.sender.domain))) {
      mime += `${name}: ${value.replaceAll(' ', '\r\n ')}\r\n`;
    }
    for (const piece of this.sharedPieces(message)) {
      mime += typeof piece === 'string' ? piece : encodeText(fillGap(piece.gap, personal, piece.markup));
    }
    return Buffer.from(mime);
  }

  private compose(content: Content): Part {
    const { text, html, attachments = [] } = mailOf(content);
    const words = multipart('alternative', [textPart(text, 'text'), textPart(html, 'html')]);
    return mergeText([
      `${addressHeader('From', this.sender.address, this.sender.name)}\r\n`,
      `${subjectHeader(content.title)}\r\nMIME-Version: 1.0\r\n`,
      ...(attachments.length > 0 ? multipart('mixed', [words, ...attachments.map(attachmentPart)]) : words),
    ]);
  }
}

export function mailOf({ mail }: Content): NonNullable<Content['mail']> {
  if (!mail) throw new Error('This message was not rendered as a mail.');
  return mail;
}

function multipart(subtype: string, parts: Part[]): Part {
  // Neither quoted-printable nor base64 can produce "=_", so no text can end its part early.
  const boundary = `=_${subtype}`;
  return [
    `Content-Type: multipart/${subtype}; boundary="${boundary}"\r\n`,
    ...parts.flatMap((part) => [`\r\n--${boundary}\r\n`, ...part]),
    `\r\n--${boundary}--\r\n`,
  ];
}

function textPart(passage: Passage, markup: Markup): Part {
  const type = markup === 'html' ? 'text/html' : 'text/plain';
  return [
    `Content-Type: ${type}; charset=utf-8\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n`,
    ...passage.flatMap((piece, index) => [
      index > 0 ? SOFT_BREAK : '',
      typeof piece === 'string' ? encodeText(piece) : { ...piece, markup },
    ]),
  ];
}

function attachmentPart({ filename, contentType, content }: Attachment): Part {
  const disposition = buildHeaderValue({ value: 'attachment', params: { filename } });
  return [
    `Content-Type: ${contentType}\r\n${foldLines(`Content-Disposition: ${disposition}`)}\r\n`,
    `Content-Transfer-Encoding: base64\r\n\r\n${base64.wrap(base64.encode(content))}`,
  ];
}

/** Lines stay one short of the limit of 76, which leaves room for a soft break after the last. */
function encodeText(text: string): string {
  // A short cut for the personal links, which are encoded for each mail.
  if (NEEDS_NO_ESCAPES.test(text)) return text.match(/.{1,75}/g)!.join(SOFT_BREAK);
  return quotedPrintable.wrap(quotedPrintable.encode(text.replace(/\r\n?|\n/g, '\r\n')), 75);
}

function mergeText(part: Part): Part {
  const pieces: Part = [];
  let text: string[] = [];
  for (const piece of part) {
    if (typeof piece === 'string') text.push(piece);
    else {
      pieces.push(text.join(''), piece);
      text = [];
    }
  }
  return [...pieces, text.join('')];
}
