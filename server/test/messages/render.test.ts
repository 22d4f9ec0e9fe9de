import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { IncidentView } from '../../src/events/views.ts';
import { TemplateError } from '../../src/messages/liquid.ts';
import { escapeHtml, fill } from '../../src/messages/passage.ts';
import { render, type RenderRequest } from '../../src/messages/render.ts';
import { line, required } from '../../src/platform/input.ts';
import { incidentEvent, LINK, project } from '../channels/fixtures.ts';

const personal = {
  name: 'R & <D>',
  unsubscribeUrl: 'https://status.example.com/u?a=1&b=2',
  preferencesUrl: 'https://status.example.com/p',
};

function incident(changes: Partial<IncidentView>, type = 'incident.opened') {
  return { type, view: incidentEvent(type, changes).data };
}

function update(body: string) {
  return { id: 'u', status: 'identified', body, createdAt: '2026-07-01T07:30:00Z' } as const;
}

function rendered(changes: Partial<RenderRequest> = {}) {
  const content = render({
    ...incident({}),
    medium: 'mail',
    language: 'en',
    timeZone: 'UTC',
    why: 'subscriber',
    ...changes,
  });
  const part = (markup: 'text' | 'html') => fill(content.mail?.[markup] ?? [], personal, markup);
  return { ...content, plain: part('text'), html: part('html') };
}

const resolved = incident(
  { resolvedAt: '2026-07-01T08:05:00Z', update: update('Fixed.'), earlierUpdates: [update('Found it.')] },
  'incident.resolved',
);

describe('a mail', () => {
  test('tells the whole state of a resolved incident', () => {
    expect(rendered(resolved).plain).toBe(`API errors

Fixed.

Status: Resolved
Severity: Major
Affected: API (Partial outage)
Started: 1 Jul 2026, 07:00 UTC
Ended: 1 Jul 2026, 08:05 UTC
Duration: 1 hour, 5 minutes

Earlier updates

Identified · 1 Jul 2026, 07:30 UTC

Found it.

View incident: ${LINK}

--${' '}
You get this mail because you subscribed to status updates from Acme.
Preferences: ${personal.preferencesUrl}
Unsubscribe: ${personal.unsubscribeUrl}
`);
  });

  test('has a subject that is led by the notation of the project, until it is resolved', () => {
    expect(rendered().title).toBe('[Major] Acme (API): API errors');
    expect(rendered(resolved).title).toBe('[Resolved] Acme (API): API errors');
    expect(rendered(incident({ severityLabel: 'SEV-2', components: [] })).title).toBe(
      '[SEV-2] Acme: API errors',
    );
  });

  test.each([
    ['en', 'Europe/London', 'Started: 1 Jul 2026, 08:00 BST (Europe/London)'],
    ['de-AT', 'Europe/Vienna', 'Beginn: 1. Juli 2026, 09:00 MESZ (Europe/Vienna)'],
    ['constructor', 'Mars/Olympus', 'Started: 1 Jul 2026, 07:00 UTC\n'],
  ])('in %s and %s says "%s"', (language, timeZone, words) => {
    expect(rendered({ language, timeZone }).plain).toContain(words);
  });

  test.each([
    ['subscriber', 'you subscribed', true],
    ['member', 'on the team', true],
    ['list', 'notification list', true],
    ['personal', 'entered your address', false],
    ['test', 'sent a test', false],
  ] as const)('to a %s closes with why it came, whatever the template', (why, words, canLeave) => {
    const { plain, html } = rendered({ why, template: { title: 'Title', body: '<!--\n```' } });
    expect([plain.includes(words), html.includes(words)]).toEqual([true, true]);
    expect([plain.includes(personal.unsubscribeUrl), html.includes('a=1&amp;b=2')]).toEqual([
      canLeave,
      canLeave,
    ]);
  });

  test('shows Markdown, but no raw HTML, script link or remote image', () => {
    const body =
      '**Bold** <img src=x> [run](javascript:alert(1)) ![graph](https://example.com/g.png)\n\n```\nopen';
    const { html } = rendered(incident({ update: update(body) }));
    expect(html).toContain('<strong>Bold</strong> &lt;img src=x&gt; [run]');
    expect(html).toContain('<a href="https://example.com/g.png"');
    expect(html).toContain('<strong>Status:</strong>');
    expect(html).not.toContain('<img');
  });

  test('is still made when its updates grow vast as HTML', () => {
    const table = update(`|a|b|\n|-|-|\n${'|1|2|\n'.repeat(3300)}`);
    const { html } = rendered(incident({ update: table, earlierUpdates: [table, table] }));
    expect(html.split('</tr>').length).toBeGreaterThan(9900);
  });

  test('keeps any title and name as text, and lets none of them make a gap', () => {
    const awkward = fc.constantFrom(
      '{{ unsubscribeUrl }}',
      '<b>',
      '*a*',
      '[a](https://example.com)',
      '&amp;',
      '#',
      '`',
      '\\',
    );
    const words = fc
      .array(fc.oneof(awkward, fc.string()), { minLength: 1 })
      .map((pieces) => `${pieces.join('')}.`);
    const property = fc.property(words, (typed) => {
      const title = required(line(1000)).parse(typed);
      const view = {
        ...incident({ title, update: update(typed) }).view,
        project: { ...project, name: title },
      };
      const content = rendered({ view });
      expect(content.plain.startsWith(`${title}\n`)).toBe(true);
      expect(content.html).toContain(`${escapeHtml(title)}</h1>`);
      expect(content.html).toContain(`<b>${escapeHtml(title)}</b>`);
      expect(content.mail!.html.filter((piece) => typeof piece !== 'string')).toEqual([
        { gap: 'preferencesUrl' },
        { gap: 'unsubscribeUrl' },
      ]);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

describe('a chat message', () => {
  test('has facts, and sections where the team wrote them', () => {
    const event = incident({ impact: 'Orders **fail**.', rootCause: null }, 'incident.resolved');
    expect(rendered({ ...event, medium: 'chat', language: 'de' })).toMatchObject({
      title: '[Schwer] Acme - Behoben: API errors',
      text: 'We are looking into it.',
      facts: [
        { label: 'Schweregrad', value: 'Schwer' },
        { label: 'Status', value: 'Behoben' },
        { label: 'Betroffen', value: 'API' },
      ],
      sections: [{ label: 'Auswirkung', value: 'Orders fail.' }],
    });
  });

  test.each([
    ['# Head\n\n*a* `b<c>` ~~d~~ &amp; \\*', 'Head\n\na b<c> ~d~ & *'],
    [
      '[Docs](https://example.com/a) and https://example.com/b_c_%20d',
      'Docs (https://example.com/a) and https://example.com/b_c_%20d',
    ],
    ['3. one\n   - inner\n4. two', '3. one\n   - inner\n4. two'],
    ['> said\n> twice\n\n```\n  kept *so*\n```', '> said\n> twice\n\n  kept *so*'],
    ['| a | b |\n|---|---|\n| 1 | 2 |', 'a | b\n1 | 2'],
  ])('turns %j into readable text', (body, text) => {
    expect(rendered({ ...incident({ update: update(body) }), medium: 'chat' }).text).toBe(text);
  });
});

describe('an edited template', () => {
  const withBody = (body: string, changes = {}) =>
    rendered({ ...changes, template: { title: '{{ siteName }}', body } });

  test.each([
    ['`{{ incident.title }}`', 'a_b* & <c>.', 'a_b* &amp; &lt;c&gt;.</code>'],
    ['**{{ incident.title }}**!', 'a_b* & <c>.!', '<strong>a_b* &amp; &lt;c&gt;.</strong>!'],
    [
      '{% capture t %}{{ incident.title }}{% endcapture %}{{ t | upcase }}',
      'A_B* & <C>.',
      'A_B* &amp; &lt;C&gt;.</p>',
    ],
    ['See {{ incident.url }}', `See ${LINK}`, `See <a href="${LINK}"`],
    [
      '[t](https://example.com/?q={{ incident.title | url_encode }})',
      't (https://example.com/?q=a_b*+%26+%3Cc%3E.)',
      '<a href="https://example.com/?q=a_b*+%26+%3Cc%3E."',
    ],
  ])('puts a value into %s as it is', (body, text, html) => {
    const content = withBody(body, incident({ title: 'a_b* & <c>.' }));
    expect(content.text).toBe(text);
    expect(content.html).toContain(html);
  });

  test("cannot forge the gap of a reader's link from that of their name", () => {
    const guesses =
      '{% assign ends = recipientName | split: "" %}{% assign half = ends.size | minus: 1 | divided_by: 2 | floor %}{% assign secret = recipientName | slice: 0, half %}{% for n in (0..5) %}[x](https://example.com/{{ secret | append: n | append: secret }}) {% endfor %}';
    const gaps = withBody(guesses).mail!.html.filter((piece) => typeof piece !== 'string');
    expect(gaps.map(({ gap }) => gap)).toEqual(['name', 'preferencesUrl', 'unsubscribeUrl']);
  });

  test('can greet the reader, link, and shorten an update', () => {
    const body =
      'Hello {{ recipientName }}, [read]({{ incident.url }}): {{ update.body | truncate: 9 }} {{ update.body }}';
    const { plain, html } = withBody(body, incident({ update: update('**Nearly** <fixed>') }));
    expect(plain).toContain(`Hello R & <D>, read (${LINK}): Nearly... Nearly <fixed>`);
    expect(html).toContain('Hello R &amp; &lt;D&gt;, <a href');
    expect(html).toContain('Nearly... Nearly &lt;fixed&gt;</p>');
  });

  test.each([
    ['\n{{ siteNmae }}', /body of the mail template for incident.opened failed on line 2: .*siteNmae/],
    ['{% if siteName %}', /not closed/],
    ['{{ siteName | shout }}', /undefined filter/],
    ['{{ siteName | raw }}', /undefined filter/],
    ['{% include "package.json" %}', /"include" not found/],
    ['{{ siteName.constructor }}', /undefined variable/],
    ['{% for i in (1..999999999) %}{% endfor %}', /limit/],
    [`{% for i in (1..50000) %}${'x'.repeat(100)}{% endfor %}`, /longer than|limit/],
  ])('fails clearly (case %#)', (body, words) => {
    expect(() => withBody(body)).toThrow(TemplateError);
    expect(() => withBody(body)).toThrow(words);
  });
});

test('a mail about 200 components names the first 20', () => {
  const components = Array.from({ length: 200 }, (_, index) => ({
    id: `${index}`,
    key: `c${index}`,
    name: `Cluster ${index + 1}`,
    status: 'major_outage' as const,
  }));
  expect(rendered(incident({ components })).text).toContain('Cluster 20 (Major outage) and 180 more\n');
  expect(rendered({ ...incident({ components }), language: 'de' }).text).toContain(') und 180 weitere\n');
});
