import { createHmac } from 'node:crypto';
import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { describeSettings } from '../../src/channels/settings.ts';
import { newSigningSecrets, rotate } from '../../src/channels/webhook/signing.ts';
import { subscriberWebhook, webhook } from '../../src/channels/webhook/webhook.ts';
import { incidentEvent, message, open, project, receive } from './fixtures.ts';

const MINUTE = 60_000;

test('the body is the event, signed both ways under the id of the message', async () => {
  const receiver = await receive();
  const signing = newSigningSecrets();
  await open(webhook, { url: receiver.url(), signing }).send(message());

  const [{ body, headers }] = receiver.requests;
  expect(new Webhook(signing.current).verify(body, headers)).toEqual(incidentEvent());
  expect(headers['webhook-id']).toBe('delivery-1');
  expect(headers['x-belfry-signature']).toBe(
    `sha256=${createHmac('sha256', signing.current).update(body).digest('hex')}`,
  );
});

test('each destination gets a secret of its own, which its form does not show', () => {
  const made = () => webhook.settings.parse({ url: 'https://example.com' }).signing.current;
  expect(made()).not.toBe(made());
  expect(describeSettings(webhook.settings)).toMatchObject([
    { name: 'url', type: 'text', required: true, secret: true, target: true },
    { name: 'format', type: 'choice', required: false, choices: ['belfry', 'statuspage'], default: 'belfry' },
  ]);
});

test('a replaced secret signs until its overlap ends, even if rotated again', async () => {
  const receiver = await receive();
  const start = Date.now();
  const first = newSigningSecrets();
  const second = rotate(first, new Date(start), MINUTE);
  const third = rotate(second, new Date(start), 2 * MINUTE);

  async function verifying(signing: object, afterMs: number) {
    const clock = { now: () => new Date(start + afterMs) };
    await open(webhook, { url: receiver.url(), signing }, { clock }).send(message());
    const { body, headers } = receiver.requests.at(-1)!;
    const signatures = headers['webhook-signature'].split(' ');
    expect(headers['x-belfry-previous-signature']?.split(' ').length ?? 0).toBe(signatures.length - 1);
    return [first, second, third].map(({ current }) =>
      signatures.includes(new Webhook(current).sign('delivery-1', clock.now(), body)),
    );
  }
  expect(await verifying(third, 0)).toEqual([true, true, true]);
  expect(await verifying(third, MINUTE)).toEqual([false, true, true]);
  expect(await verifying(third, 2 * MINUTE)).toEqual([false, false, true]);
  expect(await verifying(rotate(third, new Date(start), 0), 0)).toEqual([false, false, false]);
});

test('a Retry-After may be a date, and is at most a day', async () => {
  const receiver = await receive();
  const transport = open(
    webhook,
    { url: receiver.url() },
    { clock: { now: () => new Date('2026-07-01T07:00Z') } },
  );
  const waits = [];
  for (const value of ['Wed, 01 Jul 2026 07:01:00 GMT', '99999999999', 'soon']) {
    receiver.replyNext({ status: 503, headers: { 'retry-after': value } });
    waits.push(await transport.send(message()));
  }
  expect(waits).toEqual(
    [MINUTE, 1440 * MINUTE, undefined].map((waitMs) => ({
      kind: 'retry',
      unconfirmed: true,
      detail: 'HTTP 503',
      waitMs,
    })),
  );
});

test("the Statuspage body has each subscriber's own unsubscribe link", async () => {
  const receiver = await receive();
  const transport = open(subscriberWebhook, {});
  const shared = message({
    address: receiver.url(),
    credentials: { signing: newSigningSecrets(), format: 'statuspage' },
  });
  const links = ['https://example.com/a', 'https://example.com/b'];
  for (const unsubscribeUrl of links) await transport.send({ ...shared, personal: { unsubscribeUrl } });

  expect(receiver.requests.map(({ json }) => json.meta.unsubscribe)).toEqual(links);
  expect(receiver.requests[0].json).toMatchObject({
    page: { id: project.id, status_indicator: 'major' },
    incident: { name: 'API errors', impact: 'major', incident_updates: [{ incident_id: 'incident-7' }] },
  });
});

test('a Statuspage receiver gets one request for each changed component', async () => {
  const receiver = await receive();
  const components = ['api', 'web'].map(
    (id) => ({ id, key: id, name: id, status: 'major_outage', previousStatus: 'operational' }) as const,
  );
  const event = { ...incidentEvent('component.changed'), data: { project, components } };
  await open(webhook, { url: receiver.url(), format: 'statuspage' }).send(message({ event }));

  expect(
    receiver.requests.map(({ headers, json }) => [headers['webhook-id'], json.component_update]),
  ).toMatchObject([
    ['delivery-1', { component_id: 'api', old_status: 'operational', new_status: 'major_outage' }],
    ['delivery-1-1', { component_id: 'web' }],
  ]);
});
