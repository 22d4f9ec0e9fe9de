// DKIM (RFC 6376), with the "relaxed" rules. nodemailer's signer would do the RSA work on the thread that sends.
import { createHash, createPrivateKey, sign } from 'node:crypto';
import { promisify } from 'node:util';
import { foldLines } from 'nodemailer/lib/mime-funcs';
import type { DkimSettings } from './settings.ts';

const signOnThreadPool = promisify(sign);

/** Gives a function that puts a signature of all headers and the body before a mail from `MimeWriter`. */
export function dkimSigner({
  domain,
  selector,
  privateKey,
}: DkimSettings): (mime: Buffer) => Promise<Buffer> {
  // Parsing the key costs as much as signing with it, so it is done once.
  const key = createPrivateKey(privateKey);

  return async (mime) => {
    const headEnd = mime.indexOf('\r\n\r\n');
    const headers = mime.toString('latin1', 0, headEnd).split(/\r\n(?![ \t])/);
    const body = relaxedBody(mime.toString('latin1', headEnd + 4));
    const tags = [
      'v=1; a=rsa-sha256; c=relaxed/relaxed',
      `d=${domain}; s=${selector}`,
      `bh=${createHash('sha256').update(body, 'latin1').digest('base64')}`,
      foldLines(`h=${headers.map(nameOf).join(': ')}`),
      'b=',
    ];
    const unsigned = `DKIM-Signature: ${tags.join(';\r\n ')}`;
    const covered = Buffer.from([...headers, unsigned].map(relaxedHeader).join('\r\n'), 'latin1');
    const signature = (await signOnThreadPool('sha256', covered, key)).toString('base64');
    return Buffer.concat([Buffer.from(`${unsigned}${signature.match(/.{1,72}/g)!.join('\r\n ')}\r\n`), mime]);
  };
}

function nameOf(header: string): string {
  return header.slice(0, header.indexOf(':')).toLowerCase();
}

function relaxedHeader(header: string): string {
  const value = header.slice(header.indexOf(':') + 1).replace(/[ \t\r\n]+/g, ' ');
  return `${nameOf(header)}:${value.replace(/^ | $/g, '')}`;
}

/** A multipart mail never ends in an empty line, so none is left to remove. */
function relaxedBody(body: string): string {
  return body.replace(/[ \t]{2,}|\t/g, ' ').replaceAll(' \r\n', '\r\n');
}
