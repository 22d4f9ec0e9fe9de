import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { keyPair } from '../../server/test/support/smtp-server.ts';
import { undiciLoop, webPushLoop } from './baselines.ts';
import { medians, type Scenario, shown } from './report.ts';
import { Rig } from './rig.ts';

export const push: Scenario = ({ size, rounds }) =>
  Rig.with(async (rig) => {
    const count = size(20_000);
    const [pem, pemFile] = [keyPair(), join(rig.belfry.folder, 'receiver.pem')];
    writeFileSync(pemFile, pem);
    const origin = `https://127.0.0.1:${await rig.receiver('https', pemFile)}`;
    await rig.start({ NODE_EXTRA_CA_CERTS: pemFile });
    await rig.project('shop', { channel: 'push', address: `${origin}/%s`, count });

    const { rate, loop } = await medians(rounds, async () => {
      const { id, rate } = await rig.fanOut('shop', count);
      return { rate, loop: await webPushLoop(origin, pem, count, (await rig.messageOf(id)).push) };
    });
    return [
      {
        work: `${shown(count)} web pushes`,
        unit: '/s',
        figure: rate,
        baseline: ['`sendNotification`', loop],
        goal: { atLeast: 4 },
      },
    ];
  });

export const webhooks: Scenario = ({ size, rounds }) =>
  Rig.with(async (rig) => {
    const count = size(20_000);
    const origin = `http://127.0.0.1:${await rig.receiver('http')}`;
    await rig.start({});
    await rig.project('shop', { channel: 'subscriberWebhook', address: `${origin}/%s`, count });
    await rig.project('silent', { channel: 'subscriberWebhook', address: `${origin}/silent/%s`, count });

    const { rate, seconds, loop } = await medians(rounds, async () => {
      const { id, rate, seconds } = await rig.fanOut('shop', count);
      return { rate, seconds, loop: await undiciLoop(origin, count, (await rig.messageOf(id)).webhook) };
    });
    // These come last, since the silent endpoints' retries go on after each round.
    const { healthy } = await medians(rounds, async () => ({
      healthy: (await rig.fanOut('silent', count - Math.floor(count / 100))).seconds,
    }));
    return [
      {
        work: `${shown(count)} webhook subscribers`,
        unit: '/s',
        figure: rate,
        baseline: ['a bare undici loop', loop],
        goal: { atLeast: 0.7 },
      },
      {
        work: 'the healthy ones, when 1 in 100 never answers',
        unit: 's',
        figure: healthy,
        baseline: ['all answering', seconds],
        goal: { atMost: 1.25 },
      },
    ];
  });
