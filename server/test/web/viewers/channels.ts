import { expect } from 'vitest';
import {
  discordStandIn,
  formOf,
  pushBrowser,
  pushServiceStandIn,
  slackWebhookStandIn,
  teamsStandIn,
  twilioStandIn,
} from '../../support/stand-ins.ts';
import { project, type TestWorld } from '../../support/world.ts';
import type { Browser } from './browser.ts';

const account = { accountSid: `AC${'a'.repeat(32)}`, authToken: 'the token', from: '+12025550100' };

/** Sets up every channel but mail. Gives the function that subscribes a reader to them all. */
export async function otherChannels(world: TestWorld) {
  const { mutate, receiver } = world;
  const twilio = await receiver(twilioStandIn(account.accountSid, account.authToken));
  await mutate('smsAccountUpdate', { project, sms: { ...account, perSecond: 1000, apiUrl: twilio.url('') } });
  const setup = { project, subject: 'mailto:ops@example.com' };
  const { publicKey } = (await mutate('pushSetupUpdate', setup, 'project { push { publicKey } }')).project
    .push;
  const pushService = await receiver(pushServiceStandIn(publicKey));
  const endpoints = [
    { name: 'webhook', field: 'webhook', server: await receiver() },
    { name: 'Statuspage webhook', field: 'webhook', server: await receiver(), webhookFormat: 'STATUSPAGE' },
    { name: 'Slack', field: 'slack', server: await receiver(slackWebhookStandIn) },
    { name: 'Teams', field: 'teams', server: await receiver(teamsStandIn) },
    { name: 'Discord', field: 'discord', server: await receiver(discordStandIn) },
  ];
  let readers = 0;

  /** Gives the function that takes what has come for them since it was last called, by channel. */
  return async (contact: string, browser: Browser) => {
    const id = ++readers;
    const [path, phone] = [`/${id}/hook?sig=1`, `+1202555011${id}`];
    await world.subscribe(
      { contact, phone },
      ...endpoints.map(({ field, server, webhookFormat }) => ({
        contact,
        [field]: server.url(path),
        webhookFormat,
      })),
    );
    const { keys, read } = pushBrowser();
    const answer = await browser.graphql(
      'mutation ($input: PushSubscribeInput!) { pushSubscribe(input: $input) { ok } }',
      { input: { project, endpoint: pushService.url(path), ...keys } },
    );
    expect(answer.json().data.pushSubscribe.ok).toBe(true);

    const taken = new Set<object>();
    const take = (
      { requests }: typeof twilio,
      isTheirs = (one: (typeof requests)[0]) => one.path.startsWith(path),
    ) => requests.filter((one) => isTheirs(one) && !taken.has(one) && taken.add(one));
    return (): Record<string, unknown[]> => ({
      ...Object.fromEntries(
        endpoints.map(({ name, server }) => [name, take(server).map(({ body }) => body)]),
      ),
      SMS: take(twilio, (one) => formOf(one).To === phone).map(formOf),
      push: take(pushService).map(read),
    });
  };
}
