import { expect, test } from 'vitest';
import { purgeSignUps } from '../../../../src/audience/subscribers/purge.ts';
import { applyConfig } from '../../../../src/config/apply.ts';
import { load } from '../../../config/files.ts';
import { listOf } from '../../../lists/support.ts';
import { twilioError } from '../../../support/stand-ins.ts';
import { project, testWorld } from '../../../support/world.ts';
import { DAY, MINUTE } from '../visitor.ts';
import { textingWorld } from './texting.ts';

const phone = '+12025550101';
const ok = { ok: true, userErrors: [] };
const refused = (code: string, field: string | null) => ({
  ok: false,
  userErrors: [{ code, field: field && [field] }],
});
const wrongCode = refused('INVALID', 'code');

test('a number is subscribed by its code, which is stored nowhere, expires and allows five tries', async () => {
  const world = await textingWorld();
  const { services, send, codeFor } = world;
  const confirm = (code: string) => send('smsConfirm', { phone, code });

  const guessed = await codeFor(phone);
  const guesses = Array.from({ length: 5 }, (_, step) => String(Number(guessed) + step + 1));
  expect(await Promise.all(guesses.map(confirm))).toEqual(Array(5).fill(wrongCode));
  expect(await confirm(guessed)).toEqual(wrongCode);

  const late = await codeFor(phone);
  services.clock.advance(15 * MINUTE);
  expect(await confirm(late)).toEqual(wrongCode);
  await purgeSignUps(services);
  expect(await world.tablesHolding(phone)).toEqual([]);

  const code = await codeFor('(202) 555-0101', { components: ['api'], language: 'de' });
  expect(world.texts().at(-1)).toMatchObject({
    To: phone,
    Body: expect.stringContaining('ist Ihr Code für Shop.'),
  });
  expect(await world.tablesHolding(`${code} `)).toEqual([]);
  expect(await world.settled((await world.open()).event)).toMatchObject({ total: 0 });
  expect(await Promise.all([confirm(code), confirm(code)])).toEqual([ok, ok]);
  expect(await listOf(world).people()).toMatchObject([
    {
      address: phone,
      state: 'ACTIVE',
      source: 'SIGN_UP',
      components: ['api'],
      minSeverity: 'MAJOR',
      language: 'de',
    },
  ]);
  expect(await world.settled((await world.open()).event)).toMatchObject({ sent: 1 });

  // That was the day's third code.
  expect(await codeFor(phone)).toBeUndefined();
});

test('only mobile numbers of the chosen countries get codes, and no more than the cap, however many ask at once', async () => {
  const world = await textingWorld({ smsCountries: ['US', 'GB'], smsDailyCodes: 5 });
  const ask = (number: string) => world.send('smsSubscribe', { phone: number });
  const [jamaican, premium, landline, german] = [
    '+18762101234',
    '+19005550101',
    '+442079460000',
    '+4915123456789',
  ];
  for (const number of [jamaican, premium, landline, german, '2025550101', ''])
    expect(await ask(number)).toEqual(refused('INVALID', 'phone'));

  world.services.clock.set('2041-01-01T12:00:00Z');
  const answers = await Promise.all(Array.from({ length: 20 }, (_, index) => ask(`+120255501${index + 10}`)));
  await world.quiet();
  expect(answers.filter((answer) => !answer.ok)).toEqual(Array(15).fill(refused('THROTTLED', null)));
  expect(world.texts()).toHaveLength(5);
  expect(await listOf(world).ofProject('signUp { smsCodesToday }')).toEqual({ smsCodesToday: 5 });
  expect((await world.ask('sms', { phone })).statusCode).toBe(429);

  world.services.clock.advance(DAY / 2);
  expect(await world.codeFor(phone)).toBeDefined();
  await world.configure({ allowSms: false });
  expect(await ask(phone)).toEqual(refused('NOT_ALLOWED', 'project'));
});

test('after STOP a number gets no code, and none that it has works, until START', async () => {
  const world = await textingWorld();
  const code = await world.codeFor(phone);
  await world.reply(phone, 'STOP');
  expect(await world.send('smsConfirm', { phone, code })).toEqual(wrongCode);
  expect(await world.codeFor(phone)).toBeUndefined();
  await world.reply(phone, 'START');
  expect(await world.send('smsConfirm', { phone, code: await world.codeFor(phone) })).toEqual(ok);
});

test('it is off at first, needs countries, and can be declared in the configuration file', async () => {
  const world = await testWorld({ worker: false });
  const stored = () =>
    listOf(world).ofProject('signUp { allowSms allowChat smsCountries smsDailyCodes declared }');
  const mistakes = async (input: object) =>
    (await world.attempt('signUpUpdate', { project, ...input })).userErrors;
  expect(await mistakes({ allowSms: true })).toMatchObject([{ field: ['smsCountries'] }]);
  expect(await mistakes({ smsCountries: ['UK'] })).toMatchObject([{ field: ['smsCountries', '0'] }]);
  expect(await stored()).toMatchObject({ allowSms: false, allowChat: false, declared: false });

  const table = '[projects.shop.signUp]\nallowSms = true\n';
  await expect(load(table)).rejects.toThrow('Choose the countries');
  await applyConfig(world.services, await load(`${table}smsCountries = ["us"]`));
  expect(await stored()).toEqual({
    allowSms: true,
    allowChat: false,
    smsCountries: ['US'],
    smsDailyCodes: 50,
    declared: true,
  });
  expect(await mistakes({ allowSms: false })).toMatchObject([{ code: 'NOT_ALLOWED' }]);
});

test('a code that Twilio refuses, at once or in a report, fails alone and pauses nothing', async () => {
  const world = await textingWorld({ smsCountries: ['US', 'GB'] });
  const { db } = world.services;
  await world.subscribe({ phone });

  for (const [index, error] of [21408, 21606, 21608, 21612, 21612, 21612].entries()) {
    world.twilio.replyNext(twilioError(400, error));
    expect(await world.codeFor(`+44740012345${index}`)).toBeUndefined();
  }
  for (const [index, ErrorCode] of ['30034', '30003'].entries()) {
    const To = `+1202555011${index}`;
    await world.codeFor(To);
    await world.callback({ MessageSid: `SM${index + 1}`, MessageStatus: 'undelivered', ErrorCode, To });
  }

  expect((await db.delivery.findMany()).map(({ state }) => state)).toEqual(Array(8).fill('FAILED'));
  expect((await world.warnings()).map(({ code }) => code)).not.toContain('SMS_PAUSED');
  expect(await world.settled((await world.open()).event)).toMatchObject({ sent: 1 });
});
