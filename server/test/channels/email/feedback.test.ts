import { Webhook } from 'standardwebhooks';
import { describe, expect, test } from 'vitest';
import { readResendCallback } from '../../../src/channels/email/feedback.ts';
import { readReport } from '../../../src/channels/email/report.ts';

function report(type: string, fields: string, originalType = 'message/rfc822') {
  return `From: mailer-daemon@example.net
MIME-Version: 1.0
Content-Type: multipart/report; report-type=${type}; boundary=part

--part
Content-Type: text/plain

A report follows.
--part
Content-Type: message/${type}

${fields}

--part
Content-Type: ${originalType}

From: status@example.com
To: "Reader, A."
 <Reader@example.com>
Subject: API errors

To: quoted@example.com
--part--
`.replaceAll('\n', '\r\n');
}

const recipient = (name: string, action: string, status: string) =>
  `Final-Recipient: rfc822; ${name}@example.com\nAction: ${action}\nStatus: ${status}`;

describe('a report by mail', () => {
  test('names only the mailboxes that are gone for good', async () => {
    const fields = [
      'Reporting-MTA: dns; mail.example.net',
      recipient('Gone', 'Failed', '5.1.1 (no such user)'),
      recipient('late', 'delayed', '5.1.1'),
      recipient('full', 'failed', '5.2.2'),
      recipient('blocked', 'failed', '5.7.1'),
      `Original-Recipient: rfc822;\n <alias@example.com>\n${recipient('target', 'failed', '5.1.10')}`,
    ];
    expect(await readReport(report('delivery-status', fields.join('\n\n')))).toEqual([
      { address: 'gone@example.com', kind: 'gone' },
      { address: 'alias@example.com', kind: 'gone' },
    ]);
  });

  test.each([
    ['5.0.0', '550 5.1.1 <spam@blocked.example>: Recipient address rejected', 'gone'],
    ['5.0.0', '550-5.1.1 The email account that you tried to reach\n 550 5.1.1 does not exist', 'gone'],
    ['5.0.0', "5.1.0 - Unknown address error 550-'5.1.1 Nobody here'", 'gone'],
    ['5.0.0', 'Sorry, no mailbox here by that name. (#5.1.1)', 'gone'],
    ['5.1.1', '550 Mailbox unavailable', 'gone'],
    ['5.1.1', '550 5.7.1 IP address blacklisted', undefined],
    ['5.1.1', '550 5.7.1 Not today', undefined],
    ['5.1.1', '550 Blocked using a list of ours', undefined],
    ['5.1.1', '550 5.1.1 <status@example.com>: Sender address rejected: User unknown', undefined],
    ['5.0.0', '550-No Such User Here\n 550 Sender verify failed', undefined],
    ['5.0.0', '550 Go away, 10.5.1.1 and 5.1.1.10', undefined],
    ['5.0.0', "5.1.0 - Unknown address error 550-'Not today'", undefined],
    ['5.0.0', '450 User unknown', undefined],
    ['5.0.0', '550 reader@example.com...User unknown', 'doubtful'],
    ['5.0.0', '550 No such user here', 'doubtful'],
    ['5.5.0', '550 5.5.0 Requested action not taken: mailbox unavailable', 'doubtful'],
  ])('with Status %s and the diagnostic %j means %s', async (status, diagnostic, kind) => {
    const fields = `${recipient('reader', 'failed', status)}\nDiagnostic-Code: smtp; ${diagnostic}`;
    expect(await readReport(report('delivery-status', fields))).toEqual(
      kind ? [{ address: 'reader@example.com', kind }] : [],
    );
  });

  test('is read when it is forwarded as an attachment, but not when it is what bounced', async () => {
    const inner = report('delivery-status', recipient('inner', 'failed', '5.1.1'));
    const holding = (parts: string) =>
      `Content-Type: multipart/mixed; boundary=outer\n\n${parts}--outer\nContent-Type: message/rfc822\n\n${inner}\n--outer--`;
    const status = `--outer\nContent-Type: message/delivery-status\n\n${recipient('outer', 'failed', '5.2.2')}\n`;
    expect(await readReport(holding(''))).toEqual([{ address: 'inner@example.com', kind: 'gone' }]);
    expect(await readReport(holding(status))).toEqual([]);
  });

  test("is a complaint in Outlook.com's own form", async () => {
    const mail = `Subject: complaint about message from 192.0.2.1
Content-Type: multipart/mixed; boundary=part

--part
Content-Type: message/rfc822
Content-Disposition: inline

X-HmXmrOriginalRecipient: reader@example.com
From: status@example.com

Hello
--part--`;
    expect(await readReport(mail)).toEqual([{ address: 'reader@example.com', kind: 'complaint' }]);
  });

  test.each([
    ['Feedback-Type: abuse\nOriginal-Rcpt-To: <named@example.com>', 'message/rfc822', ['named@example.com']],
    ['Feedback-Type: abuse', 'message/rfc822', ['reader@example.com']],
    ['Feedback-Type: abuse', 'text/rfc822-headers', ['reader@example.com']],
    ['Feedback-Type: abuse', 'message/rfc822\nContent-Disposition: inline', ['reader@example.com']],
    ['Feedback-Type: abuse', 'text/rfc822-header', ['reader@example.com']],
    ['Feedback-Type: abuse', 'text/plain', ['reader@example.com']],
    ['Feedback-Type: abuse', 'application/octet-stream; name=mail.eml', ['reader@example.com']],
    ['Feedback-Type: abuse\nOriginal-Rcpt-To: redacted', 'message/global', ['reader@example.com']],
    ['Feedback-Type: not-spam', 'message/rfc822', []],
    ['Feedback-Type: auth-failure', 'message/rfc822', []],
  ])('with %j and %s is a complaint by %j', async (fields, originalType, addresses) => {
    expect(await readReport(report('feedback-report', fields, originalType))).toEqual(
      addresses.map((address) => ({ address, kind: 'complaint' })),
    );
  });

  test.each(['', '\0\xff', `Subject: Re: API errors\n\n${recipient('reader', 'failed', '5.1.1')}`])(
    'is not found in %j',
    async (raw) => expect(await readReport(raw)).toEqual([]),
  );
});

describe("Resend's callback", () => {
  const secret = `whsec_${btoa('a secret of twenty-four.')}`;

  function callback(type: string, bounceType?: string, date = new Date()) {
    const body = JSON.stringify({
      type,
      data: { to: ['Reader@example.com'], bounce: bounceType && { type: bounceType } },
    });
    const headers = {
      'svix-id': 'msg_1',
      'svix-timestamp': String(Math.floor(date.getTime() / 1000)),
      'svix-signature': new Webhook(secret).sign('msg_1', date, body),
    };
    return { body, headers };
  }

  test.each([
    ['email.bounced', 'Permanent', ['gone']],
    ['email.bounced', 'Transient', []],
    ['email.suppressed', undefined, ['gone']],
    ['email.complained', undefined, ['complaint']],
    ['email.delivered', undefined, []],
  ])('%s (%s) gives %j', (type, bounceType, kinds) => {
    const { body, headers } = callback(type, bounceType);
    expect(readResendCallback(body, headers, secret)).toEqual(
      kinds.map((kind) => ({ address: 'reader@example.com', kind })),
    );
  });

  test('is not believed if it is altered, unsigned or old', () => {
    const { body, headers } = callback('email.complained');
    const old = callback('email.complained', undefined, new Date(Date.now() - 600_000));
    expect(readResendCallback(body.replace('Reader', 'Other'), headers, secret)).toBeNull();
    expect(readResendCallback(body, {}, secret)).toBeNull();
    expect(readResendCallback(old.body, old.headers, secret)).toBeNull();
  });
});
