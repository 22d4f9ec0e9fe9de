import { getExpectedTwilioSignature } from 'twilio/lib/webhooks/webhooks.js';
import { expect } from 'vitest';
import { listOf } from '../../../lists/support.ts';
import { formOf, twilioStandIn } from '../../../support/stand-ins.ts';
import { project } from '../../../support/world.ts';
import { visitorWorld } from '../visitor.ts';

const account = {
  accountSid: `AC${'a'.repeat(32)}`,
  authToken: 'the token',
  from: '+12025550100',
  perSecond: 1000,
};

/** A world in which visitors can sign up by SMS. */
export async function textingWorld(settings: object = {}) {
  const world = await visitorWorld({
    allowSms: true,
    smsCountries: ['US'],
    ipLimit: 1000,
    addressLimit: 1000,
    ...settings,
  });
  const twilio = await world.receiver(twilioStandIn(account.accountSid, account.authToken));
  await world.mutate('smsAccountUpdate', { project, sms: { ...account, apiUrl: twilio.url('') } });
  const texts = () => twilio.accepted.map(formOf);

  /** Asks for a code, and gives it if one arrives. */
  async function codeFor(phone: string, choices: object = {}) {
    const before = texts().length;
    expect(await world.send('smsSubscribe', { phone, ...choices })).toEqual({ ok: true, userErrors: [] });
    await world.quiet();
    return texts()[before]?.Body.slice(0, 6);
  }

  async function callback(fields: Record<string, string>) {
    const { callbackUrl } = await listOf(world).ofProject('sms { callbackUrl }');
    await world.app.inject({
      method: 'POST',
      url: new URL(callbackUrl).pathname,
      body: String(new URLSearchParams(fields)),
      headers: {
        'content-type': 'application/x-www-form-urlencoded',
        'x-twilio-signature': getExpectedTwilioSignature(account.authToken, callbackUrl, fields),
      },
    });
  }

  const reply = (From: string, Body: string) => callback({ From, Body });

  return { ...world, twilio, texts, codeFor, callback, reply };
}
