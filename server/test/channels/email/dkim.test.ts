import { execFileSync } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import { expect, test } from 'vitest';
import { hasApt, pythonWith } from '../../../../e2e/support/debian.ts';
import { content } from '../fixtures.ts';
import { mail, overSmtp } from './fixtures.ts';

const program = `
import base64, dkim, json, sys
record, mails = json.load(sys.stdin)
dns = lambda name, timeout=5: record.encode() if name == b"status._domainkey.example.com." else None
print(json.dumps([dkim.verify(base64.b64decode(mail), dnsfunc=dns) for mail in mails]))`;

test.runIf(hasApt || process.env.CI)(
  'dkimpy verifies the signature, which covers the body and both unsubscribe headers',
  async () => {
    const { publicKey, privateKey } = generateKeyPairSync('rsa', {
      modulusLength: 2048,
      publicKeyEncoding: { type: 'spki', format: 'der' },
      privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
    });
    const dkim = { domain: 'example.com', selector: 'status', privateKey };
    const { server, transport } = await overSmtp({}, { dkim });
    const personal = { name: 'Grüße', unsubscribeUrl: 'https://example.com/u' };
    const awkward = content({
      title: `Störung  ${'with a long subject '.repeat(8)}`,
      mail: {
        text: ['.\n..dots\n\ttabs \t and   spaces  \n\n\n', { gap: 'name' }, ' \n'],
        html: ['<p>\n    Grüße\u00a0</p>\n\n'],
        attachments: [{ filename: 'Wartung.ics', contentType: 'text/calendar', content: 'BEGIN\r\n' }],
      },
    });
    await transport.send(mail('reader', { personal }));
    await transport.send(mail('reader', { content: awkward, personal, address: 'jürgen@example.com' }));

    const signed = server.mails.map(({ raw }) => raw.toString('latin1'));
    const tampered = [/(?<=^List-Unsubscribe: <)/m, /(?<=^List-Unsubscribe-Post: )/m, /(?<=dots)/].map(
      (place) => signed[1].replace(place, 'x'),
    );
    const input = JSON.stringify([
      `v=DKIM1; k=rsa; p=${publicKey.toString('base64')}`,
      [...signed, ...tampered].map((raw) => Buffer.from(raw, 'latin1').toString('base64')),
    ]);
    const env = pythonWith('python3-dkim', 'python3-dnspython');
    const verdicts = JSON.parse(String(execFileSync('python3', ['-c', program], { input, env })));
    expect(verdicts).toEqual([true, true, false, false, false]);
  },
);
