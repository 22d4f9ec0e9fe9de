import { expect, test } from 'vitest';
import { customHttp } from '../../src/channels/custom-http/custom-http.ts';
import { content, message, open, receive } from './fixtures.ts';

const title = `a "b" & <c>='d'\\`;

async function send(settings: object) {
  const receiver = await receive();
  const transport = open(customHttp, { url: receiver.url('/send/{{id}}'), ...settings });
  const outcome = await transport.send(message({ content: content({ title }) }));
  return { outcome, request: receiver.requests[0] };
}

test.each([
  [
    'application/json',
    '["{{ title }}",{{ title | json }},{{ data.incident.number }}]',
    JSON.stringify([title, title, 7]),
  ],
  ['application/x-www-form-urlencoded', 't={{ title }}', new URLSearchParams({ t: title }).toString()],
  ['application/xml', '<t>{{ title }}</t>', '<t>a &quot;b&quot; &amp; &lt;c&gt;=&apos;d&apos;\\</t>'],
  ['text/plain', '{{ title }}{{ data.incident.resolvedAt }}', title],
])('values are escaped for %s', async (contentType, body, expected) => {
  const { request } = await send({ contentType, body });
  expect([request.headers['content-type'], request.body]).toEqual([contentType, expected]);
});

test('a value that this event lacks becomes null where it would break the JSON', async () => {
  const { request } = await send({ body: '{ "revision": {{ data.maintenance.revision }} }' });
  expect(request.json).toEqual({ revision: null });
});

test("the method, headers and the message's id reach the request", async () => {
  const { request } = await send({ method: 'PUT', headers: 'X-Key: a:b\n\nUser-Agent: mine', body: '{}' });
  expect(request).toMatchObject({
    method: 'PUT',
    path: '/send/delivery-1',
    headers: { 'x-key': 'a:b', 'user-agent': 'mine' },
  });
});

test.each([
  [{ body: '{}\n{% if title %}' }, /not closed, line:2/],
  [{ body: '{{ titel }}' }, /no variable "titel"/],
  [{ body: '{{ title | shout }}' }, /shout/],
  [{ body: '{% include "package.json" %}' }, /include/],
  [{ body: '{% echo title %}' }, /echo/],
  [{ headers: 'X-Key: a\nno colon' }, /Line 2/],
  [{ headers: 'Host: example.com' }, /Host/],
  [{ url: 'example.com' }, /not a URL/],
])('%j is refused on saving', (settings, reason) => {
  const { error } = customHttp.settings.safeParse({ url: 'https://example.com', body: '{}', ...settings });
  expect(error?.issues).toMatchObject([
    { path: Object.keys(settings), message: expect.stringMatching(reason) },
  ]);
});

test.each([
  ['{ "text": {{ title }} }', /not valid JSON/],
  ['{% for n in (1..999999999) %}x{% endfor %}', /limit/],
])('the template %s fails at the first attempt, sending nothing', async (body, reason) => {
  expect(await send({ body })).toEqual({
    outcome: { kind: 'refused', detail: expect.stringMatching(reason) },
  });
});
