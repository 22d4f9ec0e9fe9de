import { describe, expect, test } from 'vitest';
import { catalogue } from '../../src/events/catalogue.ts';
import { calendarOf } from '../../src/messages/calendar.ts';
import { checkEveryCase, checkTemplate } from '../../src/messages/check.ts';
import { type Medium, mediaOf } from '../../src/messages/content.ts';
import { familyOf, hasTemplate } from '../../src/messages/families/index.ts';
import { words as de } from '../../src/messages/languages/de/messages.ts';
import { words as en } from '../../src/messages/languages/en/messages.ts';
import { languages } from '../../src/messages/languages/index.ts';
import { fill } from '../../src/messages/passage.ts';
import { render, type RenderRequest } from '../../src/messages/render.ts';
import { sampleRequest } from '../../src/messages/sample.ts';
import { defaultTemplate, templateFiles } from '../../src/messages/templates.ts';

const personal = {
  name: 'Buy cheap pills',
  actionUrl: 'https://example.com/once',
  preferencesUrl: 'https://example.com/manage',
  unsubscribeUrl: 'https://example.com/leave',
};

/** The type's sample, after `change` has had its way with the view. */
function worded(type: string, change = (_view): unknown => undefined, more: Partial<RenderRequest> = {}) {
  const request = { ...sampleRequest({ type, medium: 'mail' }), ...more };
  change(request.view);
  const content = render(request);
  const part = (markup: 'text' | 'html') => fill(content.mail?.[markup] ?? [], personal, markup);
  return { ...content, plain: part('text'), html: part('html') };
}

test.each([...Object.keys(catalogue).filter(hasTemplate), 'certificate_issued'])(
  '%s has wording for each of its media and languages, which would pass as an edit',
  (type) => {
    for (const medium of mediaOf(type)) {
      const texts = [...languages.keys()].map((language) => {
        for (const check of [checkTemplate, checkEveryCase])
          check(type, medium, defaultTemplate(templateFiles(), type, medium, language));
        const { title, text, plain, linkLabel } = worded(type, undefined, { medium, language });
        expect(text).toMatch(/\w/);
        expect(title + text + plain).not.toMatch(/undefined|null|NaN|\d{20}|\{[{%]|\*\*/);
        return title + text + linkLabel;
      });
      expect(new Set(texts).size).toBe(languages.size);
    }
    const everyVariable = Object.keys(familyOf(type).help).map((name) => `{{ ${name} }}`);
    checkTemplate(type, 'mail', { title: 'Title', body: everyVariable.join('\n') });
  },
);

test('German has every phrase that English has', () => {
  const names = (words: object): string[] =>
    Object.entries(words).flatMap(([name, value]) => (typeof value === 'object' ? names(value) : [name]));
  expect(names(de).sort()).toEqual(names(en).sort());
});

describe.each<Medium>(['mail', 'chat'])('by %s', (medium) => {
  test.each([
    ['incident.acknowledged', 'Acknowledged by On-call'],
    ['incident.postmortem', 'It now has an index.'],
    ['incident.opened', 'api 2.14.0, 2 Mar 2027, 09:48 CET'],
    ['incident.opened', 'production'],
    ['maintenance.scheduled', 'Start: 6 Mar 2027, 23:00 CET (Europe/Berlin)'],
    ['maintenance.scheduled', 'read-only for up to ten minutes'],
    ['maintenance.cancelled', 'Maintenance is cancelled'],
    ['report.published', 'Outages that overlap count once.'],
    ['report.published', 'API: 99.8388%'],
    ['report.published', 'Target 99.9%, missed'],
  ])('%s says "%s"', (type, words) => {
    const { title, text, facts, sections } = worded(type, undefined, { medium, timeZone: 'Europe/Berlin' });
    const card = medium === 'chat' ? [title, ...[...facts, ...sections].map(({ value }) => value)] : [];
    expect([text, ...card].join('\n')).toContain(words);
  });
});

test.each([
  ...['opened', 'acknowledged', 'status_changed', 'updated'].map((what) => [
    `incident.${what}`,
    'en',
    '[Major] Example (API): Elevated API errors',
  ]),
  ['incident.resolved', 'en', '[Resolved] Example (API): Elevated API errors'],
  ['incident.resolved', 'de', '[Behoben] Example (API): Elevated API errors'],
  ['incident.postmortem', 'en', '[Postmortem] Example (API): Elevated API errors'],
  ['incident.postmortem', 'de', '[Nachbericht] Example (API): Elevated API errors'],
  ...['scheduled', 'reminder', 'started'].map((what) => [
    `maintenance.${what}`,
    'en',
    '[Maintenance] Example: Database upgrade, 7 Mar 2027',
  ]),
  ['maintenance.scheduled', 'de', '[Wartung] Example: Database upgrade, 7. März 2027'],
  ['maintenance.completed', 'en', '[Maintenance completed] Example: Database upgrade, 7 Mar 2027'],
  ['maintenance.cancelled', 'de', '[Wartung abgesagt] Example: Database upgrade, 7. März 2027'],
  [
    'maintenance.updated',
    'de',
    '[Wartung verschoben] Example: Database upgrade, jetzt 7. März 2027, 00:00 OEZ (zuvor 6. März 2027, 00:00 OEZ)',
  ],
])("the subject of %s in %s, in the reader's zone, is %s", (type, language, subject) => {
  expect(worded(type, undefined, { language, timeZone: 'Europe/Athens' }).title).toBe(subject);
});

describe('maintenance', () => {
  test('carries a calendar entry, which a later mail replaces or cancels', () => {
    const lines = (type: string, revision: number) =>
      worded(type, (view) => (view.maintenance.revision = revision)).mail!.attachments![0].content.split(
        '\r\n',
      );
    expect(lines('maintenance.scheduled', 0)).toEqual(
      expect.arrayContaining([
        'UID:sample',
        'SEQUENCE:0',
        'STATUS:CONFIRMED',
        'DTSTART:20270306T220000Z',
        'DTEND:20270306T233000Z',
      ]),
    );
    expect(lines('maintenance.cancelled', 2)).toEqual(
      expect.arrayContaining(['UID:sample', 'SEQUENCE:2', 'STATUS:CANCELLED']),
    );
  });

  test('has a title that stays text in a calendar', () => {
    const { maintenance } = sampleRequest({ type: 'maintenance.scheduled', medium: 'mail' }).view;
    expect(calendarOf([{ ...maintenance!, title: 'a, b; c\nEND:VEVENT' }])).toContain(
      'SUMMARY:a\\, b\\; c\\nEND:VEVENT\r\n',
    );
  });
});

test.each([
  [99.99999, 100, '99.9999%\nTarget 100%, missed'],
  [99.9, 99.9, '99.9%\nTarget 99.9%, met'],
  [99.99, null, '99.99%\nIncidents'],
])('a report never rounds an uptime of %d up', (uptime, target, words) => {
  const { text } = worded('report.published', (view) =>
    Object.assign(view.report.components[0], { uptime, target }),
  );
  expect(text).toContain(`API: ${words}`);
});

test("a report names its period by the project's days, wherever it is read", () => {
  expect(worded('report.published', undefined, { timeZone: 'Asia/Tokyo' }).title).toMatch(
    / 1\s?–\s?28 Feb 2027$/,
  );
});

describe('a custom event', () => {
  const withData = (data: object, type = 'certificate_issued') => worded(type, (view) => (view.data = data));

  test('shows all of its data as text, under its own title and link', () => {
    const data = {
      title: 'Renewed',
      url: 'https://example.com/c',
      names: ['a', 'b'],
      ca: { id: 0, ok: false },
      reason: '<b>*due*',
    };
    const { title, text, url, html } = withData(data);
    expect([title, url]).toEqual(['Example: Renewed', 'https://example.com/c']);
    expect(text).toBe('Renewed\n\nnames: a, b\nca.id: 0\nca.ok: false\nreason: <b>*due*');
    expect(html).toContain('&lt;b&gt;*due*');
  });

  test('links to nothing but the web, and is not taken for the family that its name resembles', () => {
    const { title, url } = withData({ url: 'javascript:alert(1)' }, 'incident.imported');
    expect([title, url]).toEqual(['Example: Incident imported', 'https://example.com']);
  });

  test('with thousands of values says how many it leaves out', () => {
    expect(withData({ rows: Array.from({ length: 9000 }, (_, n) => ({ n })) }).text).toMatch(
      /rows\.199\.n: 199\n… \(\+8800\)$/,
    );
  });
});

describe.each(Object.keys(catalogue).filter((type) => familyOf(type).action))('%s', (type) => {
  test("has its one-time link whatever the template, and never the reader's name", () => {
    for (const template of [undefined, { title: 'Title', body: '[Go](https://example.org/?\n```' }]) {
      const { plain, html } = worded(type, undefined, { template });
      expect(plain).toContain(`: ${personal.actionUrl}\n`);
      expect(html).toContain(`<a href="${personal.actionUrl}"`);
      expect(plain + html).not.toContain(personal.name);
    }
    for (const name of ['actionUrl', 'url', 'recipientName'])
      expect(() => checkTemplate(type, 'mail', { title: 'Title', body: `{{ ${name} }}` })).toThrow(
        'unknown variable',
      );
  });
});

describe("a member's mail", () => {
  const withComment = (body: string) =>
    worded(
      'member.activity',
      ({ bundle: { threads } }) => (threads[0].entries = [{ ...threads[0].entries[0], body }]),
    );

  test('counts several updates, under the subject of a single one', () => {
    const [one, two] = [withComment('Hello'), worded('member.activity')];
    expect([one.title, two.title]).toEqual(Array(2).fill('Example #42: Elevated API errors'));
    expect(two.text).toContain('2 updates\n\nComment · On-call');
    expect(one.text).not.toContain('update');
  });

  test('renders inline code, bold and links, and leaves the rest as written', () => {
    const { html } = withComment('# `a<b` **c** [d](https://example.com/d) *e* _f_ <i>\n- g');
    expect(html.replace(/ style="[^"]*"/g, '')).toContain(
      '<p># <code>a&lt;b</code> <strong>c</strong> <a href="https://example.com/d">d</a> *e* _f_ &lt;i&gt;<br>\n- g</p>',
    );
  });

  test('holds about 600 characters of a comment, and no half of a link', () => {
    const start = 'word '.repeat(117);
    expect(withComment(`${start}https://example.com/a/long/path and more`).text).toMatch(
      /\n\n(word ){117}…$/,
    );
  });

  test.each([
    ['mentioned', 'mentioned you'],
    ['watching', 'you watch this incident'],
    [undefined, 'on the team'],
  ])('closes with its reason (%s), and the ways to manage and leave', (reason, words) => {
    const closing = worded('member.activity', (view) => (view.data = { reason })).plain.split('-- \n')[1];
    expect(closing).toContain(words);
    expect(closing).toContain(
      `Manage notifications: ${personal.preferencesUrl}\nUnsubscribe: ${personal.unsubscribeUrl}`,
    );
  });

  test('as a digest links to what did not fit', () => {
    const { text } = worded('digest', ({ bundle }) =>
      Object.assign(bundle, { omitted: 4, url: 'https://example.com/all' }),
    );
    expect(text).toContain('Earlier updates: 3 (https://example.com)');
    expect(text).toContain('More incidents: 4 (https://example.com/all)');
  });
});
