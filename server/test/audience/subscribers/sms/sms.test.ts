import { createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import { suppressRepeatedFailures } from '../../../../src/audience/subscribers/sms/repeated-failures.ts';
import { listOf } from '../../../lists/support.ts';
import { formOf, twilioError, twilioStandIn } from '../../../support/stand-ins.ts';
import { gate, project, testWorld } from '../../../support/world.ts';

const NUMBER = '+12025550101';
const account = {
  accountSid: `AC${'a'.repeat(32)}`,
  authToken: 'the token',
  from: '+12025550100',
  perSecond: 1000,
};

async function smsWorld(answered?: Promise<void>) {
  const world = await testWorld();
  const list = listOf(world);
  const standIn = twilioStandIn(account.accountSid, account.authToken);
  const twilio = await world.receiver(async (request) => {
    await answered;
    return standIn(request);
  });
  const sms = { ...account, apiUrl: twilio.url('') };
  await world.mutate('smsAccountUpdate', { project, sms });
  await world.subscribe({ phone: '+1 (202) 555-0101' });
  const { callbackUrl } = await list.ofProject('sms { callbackUrl }');

  function callback(fields: Record<string, string>, token = account.authToken) {
    const signed = callbackUrl + Object.entries(fields).sort().flat().join('');
    return world.app.inject({
      method: 'POST',
      url: new URL(callbackUrl).pathname,
      body: new URLSearchParams(fields).toString(),
      headers: {
        'content-type': 'application/x-www-form-urlencoded',
        'x-twilio-signature': createHmac('sha1', token).update(signed).digest('base64'),
      },
    });
  }
  const status = (MessageSid: string, MessageStatus: string, ErrorCode = '') =>
    callback({ MessageSid, MessageStatus, ErrorCode, To: NUMBER });
  return { world, list, twilio, sms, callbackUrl, callback, status };
}

test('a number hears of the start and end of serious incidents, except between STOP and START', async () => {
  const { world, list, twilio, callbackUrl, callback } = await smsWorld();
  await world.settled((await world.open({ severity: 'MINOR' })).event);
  const { incident, event } = await world.open();
  await world.settled(event);
  await world.settled((await world.update(incident)).event);
  await world.settled((await world.resolve(incident)).event);
  expect(twilio.accepted.map(formOf)).toMatchObject([
    { To: NUMBER, StatusCallback: callbackUrl, Body: expect.stringContaining('Checkout fails') },
    { To: NUMBER, Body: expect.stringMatching(/resolved/i) },
  ]);

  expect((await callback({ From: NUMBER, Body: 'STOP' }, 'another token')).statusCode).toBe(403);
  expect(await list.states()).toEqual([`${NUMBER} ACTIVE`]);
  expect((await callback({ From: NUMBER, Body: 'STOP' })).body).toBe('<Response/>');
  expect(await world.settled((await world.open()).event)).toMatchObject({ total: 0 });
  await callback({ From: NUMBER, Body: 'START' });
  expect(await world.settled((await world.open()).event)).toMatchObject({ sent: 1 });
});

test('an undelivered message fails once in the ledger, and three in a row suppress the number', async () => {
  const { world, list, status } = await smsWorld();
  for (const sid of ['SM1', 'SM2', 'SM3']) {
    await suppressRepeatedFailures(world.services);
    const { event } = await world.open();
    await world.settled(event);
    await Promise.all([1, 2].map(() => status(sid, 'undelivered', '30005')));
    await status(sid, 'sent');

    expect(await world.progress(event)).toMatchObject({ sent: 0, failed: 1 });
    expect(await world.deliveries(event)).toMatchObject([
      {
        cause: 'The handset is unknown to its carrier: error 30005',
        attempts: [{ outcome: 'sent' }, { outcome: 'refused' }],
      },
    ]);
  }
  await suppressRepeatedFailures(world.services);
  expect(await list.states()).toEqual([`${NUMBER} SUPPRESSED`]);
});

test("a report that overtakes Twilio's own answer is not lost", async () => {
  const answer = gate();
  const { world, list, twilio, status } = await smsWorld(answer.opened);
  const { event } = await world.open();
  await expect.poll(() => twilio.requests.length).toBe(1);
  await status('SM1', 'failed', '21610');
  answer.open();
  await world.settled(event);

  await world.services.pool.query('UPDATE graphile_worker._private_jobs SET run_at = now()');
  await expect.poll(() => world.progress(event)).toMatchObject({ failed: 1 });
  expect(await list.states()).toEqual([`${NUMBER} SUPPRESSED`]);
});

test('the token is kept for the same address only, and "Send test" shows the text and its segments', async () => {
  const { world, list, twilio, sms } = await smsWorld();
  const { authToken: _, ...typed } = sms;
  const send = (input: object = {}) =>
    world.attempt('smsTest', { project, to: NUMBER, ...input }, 'ok detail text segments');

  await world.mutate('smsAccountUpdate', { project, sms: typed });
  expect(await send()).toMatchObject({ ok: true, segments: 1, text: formOf(twilio.accepted[0]).Body });
  expect(await send({ sms: { ...typed, authToken: 'wrong' } })).toMatchObject({ ok: false });
  expect((await send({ sms: { ...typed, apiUrl: twilio.url('/moved') } })).userErrors).toMatchObject([
    { field: ['sms', 'authToken'] },
  ]);

  for (const wrong of [{ phone: '202 555 0102' }, { phone: NUMBER, email: 'a@example.com' }]) {
    expect(
      (await world.attempt('subscribersAdd', { project, subscribers: [wrong] })).userErrors,
    ).toHaveLength(1);
  }
  await world.mutate('smsAccountUpdate', { project, sms: null });
  expect(await list.ofProject('sms { from }')).toBeNull();
});

test("another account's sender pauses SMS, and the banner says so in words", async () => {
  const { world, twilio } = await smsWorld();
  twilio.respondWith(() => twilioError(400, 21660, "Mismatch between the 'From' number and the account"));
  await world.open();
  await expect.poll(world.warnings).toContainEqual({
    code: 'SMS_PAUSED',
    message: expect.stringMatching(/belongs to another Twilio account\. Twilio's error 21660: Mismatch/),
  });
});

test('an unregistered sender, reported in a callback, pauses SMS, tells the admins and loses no message', async () => {
  const { world, list, twilio, sms, status } = await smsWorld();
  const { db } = world.services;
  const { event } = await world.open();
  await world.settled(event);
  await Promise.all([1, 2].map(() => status('SM1', 'undelivered', '30034')));

  expect(await world.deliveries(event)).toMatchObject([
    { state: 'PENDING', attempts: [{ outcome: 'sent' }, { outcome: 'setup' }] },
  ]);
  expect(await world.warnings()).toContainEqual({
    code: 'SMS_PAUSED',
    message: expect.stringContaining('not registered for A2P 10DLC'),
  });
  expect(await db.event.count({ where: { type: 'delivery.trouble' } })).toBe(1);

  await world.mutate('smsAccountUpdate', { project, sms: { ...sms, from: '+12025550199' } });
  expect(await world.settled(event)).toMatchObject({ sent: 1 });
  expect(twilio.accepted.map((request) => formOf(request).From)).toEqual([sms.from, '+12025550199']);
  expect((await world.warnings()).map(({ code }) => code)).not.toContain('SMS_PAUSED');

  // It is not sent for ever.
  await db.delivery.updateMany({ where: { eventId: event }, data: { tries: 5 } });
  await status('SM2', 'undelivered', '30034');
  expect(await world.progress(event)).toMatchObject({ failed: 1 });
  expect(await list.states()).toEqual([`${NUMBER} ACTIVE`]);
});

test('a message to a handset that is out of reach is tried twice more', async () => {
  const { world, twilio, status } = await smsWorld();
  const { event } = await world.open();
  for (const reference of ['SM1', 'SM2']) {
    await world.settled(event);
    await status(reference, 'undelivered', '30003');
    expect(await world.progress(event)).toMatchObject({ pending: 1 });
    await world.skipWaits();
  }
  await world.settled(event);
  await status('SM3', 'undelivered', '30003');
  expect([await world.progress(event), twilio.accepted.length]).toMatchObject([{ failed: 1 }, 3]);
});
