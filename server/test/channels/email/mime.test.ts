import fc from 'fast-check';
import MailComposer from 'nodemailer/lib/mail-composer';
import PostalMime from 'postal-mime';
import { expect, test } from 'vitest';
import { parseMailbox } from '../../../src/channels/email/mailbox.ts';
import { MimeWriter } from '../../../src/channels/email/mime.ts';
import type { Content, Passage } from '../../../src/messages/content.ts';
import { fill } from '../../../src/messages/passage.ts';
import { line } from '../../../src/platform/input.ts';
import { content } from '../fixtures.ts';
import { FROM, mail, mailContent, overSmtp } from './fixtures.ts';

const awkward = fc.constantFrom(
  ...[
    '\n',
    '\r\n',
    '\n.\n',
    '.',
    ' ',
    '  \n',
    '\t',
    '=',
    '=3D',
    '=\n',
    '"',
    '\\',
    '<b>',
    '&',
    ',',
    'ü',
    '🔔',
    '_',
    '?',
  ],
  ...['\n--=_alternative\n', '\nBcc: other@example.com', 'x'.repeat(73), 'ü'.repeat(30), 'y'.repeat(1100)],
);
const anyText = fc
  .array(fc.oneof(awkward, fc.string(), fc.string({ unit: 'grapheme' })))
  .map((pieces) => pieces.join(''));
const anyLine = anyText.map((text) => line(20_000).parse(text));
const anyPassage = fc.array(fc.oneof(anyText, fc.constantFrom({ gap: 'name' }, { gap: 'unsubscribeUrl' })));

const writer = new MimeWriter(parseMailbox(FROM)!);

function write(words: Content, personal = {}) {
  return writer.write(mail('reader', { content: words, personal }), 'reader@example.com', new Date());
}

async function read(raw: Buffer) {
  const { from, to, subject, text, html } = await PostalMime.parse(raw);
  return { from, to, subject, text, html };
}

test("a mail reads the same as nodemailer's for any title, name and body", async () => {
  const property = fc.asyncProperty(anyLine, anyLine, anyPassage, async (words, name, pieces) => {
    const title = `[Major] ${words}`.trim();
    const passage = ['Start', ...pieces, 'End\n'] as Passage;
    const personal = { name, unsubscribeUrl: 'https://status.example.com/u?a=1&b=2' };
    const ours = write(content({ title, mail: { text: passage, html: passage } }), personal);
    const theirs = new MailComposer({
      from: FROM,
      to: { name, address: 'reader@example.com' },
      subject: title,
      text: fill(passage, personal, 'text'),
      html: fill(passage, personal, 'html'),
    });
    expect(await read(ours)).toEqual(await read(await theirs.compile().build()));

    const [head, ...body] = ours.toString('latin1').split('\r\n\r\n');
    expect(head!.split('\r\n').filter((each) => !/^[ -~]{1,998}$/.test(each))).toEqual([]);
    expect(
      body
        .join('\r\n')
        .split('\r\n')
        .filter((each) => !/^[\t -~]{0,76}$/.test(each)),
    ).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
});

test('a title or name that looks like an encoded word, or like another header, stays text', async () => {
  const title = '=?UTF-8?Q?All_fine?=';
  const parsed = await PostalMime.parse(
    write({ ...mailContent(), title }, { name: 'A\r\nBcc: b@example.com' }),
  );
  expect(parsed.subject).toBe(title);
  expect(parsed.to).toEqual([{ name: 'A Bcc: b@example.com', address: 'reader@example.com' }]);
  expect(parsed.bcc).toBeUndefined();
});

test('each reader gets their own unsubscribe link, in both parts and for one click', async () => {
  const { server, transport } = await overSmtp();
  for (const name of ['first', 'second']) {
    await transport.send(mail(name));
    const [received] = server.mailsTo(`${name}@example.com`);
    const url = `https://status.example.com/hooks/unsubscribe/${name}`;
    expect(await received!.parse()).toMatchObject({
      text: expect.stringContaining(`Unsubscribe: ${url}\n`),
      html: expect.stringContaining(`href="${url}"`),
    });
    expect(received!.header('List-Unsubscribe')).toBe(`<${url}>`);
    expect(received!.header('List-Unsubscribe-Post')).toBe('List-Unsubscribe=One-Click');
    expect(received!.header('Auto-Submitted')).toBe('auto-generated');
  }
  expect(write(mailContent()).toString()).not.toContain('List-Unsubscribe');
});

test('mails of one thread share a root and name their latest parents', async () => {
  const { server, transport } = await overSmtp();
  const earlier = Array.from({ length: 500 }, (_, index) => ({ id: `m${index}`, reference: null }));
  for (const count of [0, 2, 500]) await transport.send(mail('reader', { earlier: earlier.slice(0, count) }));

  const [first, third, late] = await Promise.all(server.mails.map((each) => each.parse()));
  const root = '<thread.incident-7@example.com>';
  expect([first!.references, first!.inReplyTo]).toEqual([root, undefined]);
  expect(third).toMatchObject({
    references: `${root} <m0@example.com> <m1@example.com>`,
    inReplyTo: '<m1@example.com>',
  });
  expect(late!.references!.split(' ')).toHaveLength(11);
  expect(late!.inReplyTo).toBe('<m499@example.com>');
});

test('an attachment arrives beside both parts', async () => {
  const attachment = {
    filename: 'Wartung für API.txt',
    contentType: 'text/plain',
    content: 'Grüße\r\n'.repeat(40),
  };
  const raw = write(content({ mail: { text: ['Text'], html: ['<p>Html</p>'], attachments: [attachment] } }));
  expect(await PostalMime.parse(raw, { attachmentEncoding: 'utf8' })).toMatchObject({
    text: expect.stringContaining('Text'),
    html: expect.stringContaining('<p>Html</p>'),
    attachments: [{ filename: attachment.filename, content: attachment.content }],
  });
});
