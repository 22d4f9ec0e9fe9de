import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import type { Medium } from '../../src/messages/content.ts';
import { fill } from '../../src/messages/passage.ts';
import { render } from '../../src/messages/render.ts';
import { sampleRequest } from '../../src/messages/sample.ts';
import { checkTemplateFolder } from '../../src/messages/template-folder.ts';
import { templateFiles } from '../../src/messages/templates.ts';
import { StartError } from '../../src/platform/start-error.ts';

function folderWith(files: Record<string, string | Buffer>) {
  const folder = mkdtempSync(join(tmpdir(), 'belfry-templates-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

function wordingFrom(files: Record<string, string>) {
  const folder = folderWith(files);
  checkTemplateFolder(folder);
  return (type: string, medium: Medium = 'mail', language = 'en') =>
    render({ ...sampleRequest({ type, medium }), language }, templateFiles(folder));
}

test('a folder overrides the defaults file by file, and the closest file wins', () => {
  const worded = wordingFrom({
    'incident/mail.liquid': 'Any incident',
    'incident/mail.de.liquid': 'Jede Störung',
    'incident.resolved/mail.liquid': 'Over',
    'incident/sms.liquid': 'Brief',
    'custom.deploy/short.liquid': 'Deployed {{ data.domain }}',
    '.DS_Store': '\0',
    'README.md': 'Our wording',
    'incident/mail.liquid~': '{{',
  });
  expect(
    [
      worded('incident.opened'),
      worded('incident.opened', 'mail', 'de'),
      worded('incident.resolved'),
      worded('incident.opened', 'sms'),
      worded('incident.opened', 'chat'),
      worded('deploy', 'chat'),
      worded('backup', 'chat'),
    ].map(({ title }) => title),
  ).toEqual([
    'Any incident',
    'Jede Störung',
    'Over',
    'Brief',
    '[Major] Example: Elevated API errors',
    'Deployed www.example.com',
    'Example: Backup',
  ]);
});

test.each([
  ['with a BOM and CRLF', '\uFEFFGrüße\r\n\r\none\r\ntwo\r\n'],
  ['with CR alone', 'Grüße\r\rone\rtwo'],
  ['with blank lines at the top, and none after the title', '\n \nGrüße  \none\ntwo\n\n'],
])('a file saved %s reads the same', (_how, source) => {
  const content = wordingFrom({ 'digest/mail.liquid': source })('digest');
  expect(content).toMatchObject({ title: 'Grüße', text: 'one\ntwo' });
});

test('a translated letter counts as a built-in file, which only a file of its language replaces', () => {
  const worded = wordingFrom({
    'member.invitation/mail.liquid': 'Join us',
    'subscription.unsubscribe/mail.de.liquid': '{{ words.unsubscribe }}, {{ words.roles.viewer }}',
  });
  expect(worded('member.invitation').title).toBe('Join us');
  expect(worded('member.invitation', 'mail', 'de').title).toBe('Einladung in das Team von Example');
  expect(worded('subscription.unsubscribe').title).toBe('Unsubscribe from Example');
  expect(worded('subscription.unsubscribe', 'mail', 'de').title).toBe('Abmelden, Betrachter');
});

test('a layout of its own frames every mail', () => {
  const layout = 'Our brand\n{{ body }}\n{{ url }}\n{% for link in links %}{{ link.url }} {% endfor %}';
  const { mail } = wordingFrom({ 'layout/text.liquid': layout })('digest');
  expect(fill(mail!.text, { unsubscribeUrl: 'LEAVE' }, 'text')).toMatch(/^Our brand\nDaily digest.*LEAVE $/s);
});

test.each([
  ['incidents/mail.liquid', 'Title', 'The nearest is incident/mail.liquid'],
  ['incident/mail.liquid.txt', 'Title', 'The nearest is incident/mail.liquid'],
  ['Incident/Mail.liquid', 'Title', 'The nearest is incident/mail.liquid'],
  ['incident/mail.fr.liquid', 'Title', 'No message uses'],
  ['subscription.confirmation/sms.liquid', 'Title', 'No message uses'],
  ['incident/mail.liquid', '\r\nTitle\r\n\r\n{{ incident.titel }}', 'Line 4: unknown variable'],
  ['incident/mail.liquid', '{% if siteName %}', 'Line 1: tag {% if siteName %} not closed'],
  ['incident/mail.liquid', ' \n', 'empty'],
  ['incident/mail.liquid', Buffer.from('Grüße', 'latin1'), 'Save it as UTF-8'],
  ['incident/mail.liquid', Buffer.from('Title', 'utf16le'), 'Save it as UTF-8'],
  ['layout/html.liquid', '{{ body }} {{ url }}', 'so that readers can unsubscribe'],
  ['layout/html.liquid', '{{ body }}', 'must link to'],
  ['layout/text.liquid', '\n{{ bdoy }}', 'Line 2: undefined variable: bdoy'],
])('%s holding %j stops the start, and is named', (path, source, words) => {
  const folder = folderWith({ [path]: source });
  for (const expected of [StartError, join(folder, path), words])
    expect(() => checkTemplateFolder(folder)).toThrow(expected);
});

test('a folder that is not there stops the start', () => {
  expect(() => checkTemplateFolder(join(folderWith({}), 'typo'))).toThrow(
    /BELFRY_TEMPLATE_DIR.*no such file.*typo/,
  );
});
