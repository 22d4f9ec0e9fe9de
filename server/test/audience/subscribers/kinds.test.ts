import { describe, expect, test } from 'vitest';
import { subscriberKinds, typedKinds } from '../../../src/audience/subscribers/kinds.ts';
import { subscriberChannels } from '../../../src/channels/all.ts';
import { declarableKinds } from '../../../src/channels/registry.ts';
import { personAt } from '../../../src/insight/why/person.ts';
import { accountOf } from '../../../src/sending/lanes/account.ts';
import { newList } from '../../lists/support.ts';
import { testWorld } from '../../support/world.ts';

/** For each kind, an address as someone might write it, and as it is stored. */
const samples: Record<string, [written: string, stored: unknown]> = {
  email: ['Reader@Example.com', 'reader@example.com'],
  sms: ['+1 202 555 0100', '+12025550100'],
  push: ['https://push.example.com/1', 'https://push.example.com/1'],
  slack: ['https://Hooks.Slack.com/services/T1/B1/token', expect.stringMatching(/^hooks.slack.com\/\w{16}$/)],
  teams: [
    'https://a.api.powerplatform.com/flow?sig=token',
    expect.stringMatching(/^a.api.powerplatform.com\/\w{16}$/),
  ],
  discord: ['https://discord.com/api/webhooks/1/token', expect.stringMatching(/^discord.com\/\w{16}$/)],
  webhook: ['https://Hooks.Example.com/in', 'https://hooks.example.com/in'],
};

test('each kind has a name, a channel and a field of its own, and a sample here', () => {
  const names = subscriberKinds.map(({ name }) => name);
  expect(names).toEqual(Object.keys(samples));
  for (const name of names) expect(name).toMatch(/^[a-z]+$/);
  expect(subscriberKinds.map(({ channel }) => channel)).toEqual(subscriberChannels);

  const channels = [...subscriberChannels, ...declarableKinds].map(({ kind }) => kind);
  expect(channels).toEqual([...new Set(channels)]);
  const fields = typedKinds.map(({ field }) => field);
  expect(fields).toEqual([...new Set(fields)]);
});

describe.each(subscriberKinds)('$name', ({ name, channel, lanes, typed, endpoint, defaults, file }) => {
  test('meets the contract', async () => {
    const [written, stored] = samples[name];
    const world = await testWorld({ worker: false });
    const { services } = world;
    const list = await newList(world);
    const { id: projectId } = await services.db.project.findUniqueOrThrow({ where: { slug: list.project } });
    const listed = { channel: name.toUpperCase(), address: stored, state: 'ACTIVE', ...defaults };

    // Its lane has an account that the channel can open, or is switched off.
    const { kind, settings } = await accountOf(services, { projectId, channel: channel.kind, key: '' });
    expect(kind).toBe(lanes);
    if (settings !== null) expect(channel.settings.safeParse(settings).error).toBeUndefined();

    const csv = `channel,address\n${name},${written}\n`;
    if ('refusal' in file.address) {
      expect(await list.import(csv)).toMatchObject({
        added: 0,
        userErrors: [{ message: `Line 2: ${file.address.refusal}` }],
      });
      return;
    }

    // A bad address is refused, and a good one is stored in its one spelling.
    expect(await list.import(`${csv}${name},nonsense\n`)).toMatchObject({
      added: 1,
      refusedRows: [{ line: 3 }],
    });
    expect(await list.people(undefined, `channel: ${listed.channel}`)).toMatchObject([listed]);

    // An export imports back to the same list, unless it would have to hold a secret.
    const copy = await newList(world);
    const { userErrors } = await copy.import(await list.export());
    expect(userErrors).toMatchObject(
      endpoint?.isSecret ? [{ message: expect.stringContaining('secret URL') }] : [],
    );
    expect(await copy.people()).toEqual(endpoint?.isSecret ? [] : await list.people());

    // Erasure must be able to find the address in a refused row.
    expect(file.mentions?.(['Jo', written], { one: () => '' })).toMatchObject([{ address: stored }]);

    if (!typed) return;
    const subscribers = [{ [typed.field]: written }];
    expect(
      await world.mutate('subscribersAdd', { project: list.project, subscribers }, 'added existing'),
    ).toMatchObject({ added: 0, existing: 1 });
    expect((await personAt(services, projectId, written)).recipient).toMatchObject({
      channel: channel.kind,
      address: stored,
    });
  });
});

test('an address of no kind is answered with the kinds that can be typed', async () => {
  const world = await testWorld({ worker: false });
  const { project } = await newList(world);
  for (const subscriber of [{ name: 'Jo' }, { email: 'jo@example.com', phone: '+12025550100' }]) {
    expect(
      (await world.attempt('subscribersAdd', { project, subscribers: [subscriber] })).userErrors,
    ).toMatchObject([
      {
        field: ['subscribers', '0', 'email'],
        message: expect.stringMatching(/^Give either an e-mail address.* a phone number/),
      },
    ]);
  }
  await expect(personAt(world.services, 'any', 'nonsense')).rejects.toThrow(
    'Give an e-mail address, or a phone number with its country code',
  );
});
