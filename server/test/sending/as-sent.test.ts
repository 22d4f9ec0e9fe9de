import { expect, test } from 'vitest';
import { pruneHistory } from '../../src/ledger/prune.ts';
import { DAY_MS } from '../../src/platform/time.ts';
import { addresses, project, testWorld } from '../support/world.ts';

test('a delivery shows its message without personal links, and the wording outlives it', async () => {
  const world = await testWorld();
  const { services } = world;
  await world.subscribe(...addresses(2), 'leser@example.com');
  await services.db.subscriber.updateMany({
    where: { recipient: { address: 'leser@example.com' } },
    data: { language: 'de' },
  });
  const { incident, event } = await world.open({ body: 'Call 555-0100.', idempotencyKey: 'first' });
  await world.settled(event);
  await world.settled((await world.resolve(incident)).event);
  await world.mutate('memberInvite', { project, email: 'new@example.com', role: 'VIEWER' });
  const invitation = await services.db.event.findFirstOrThrow({ where: { reach: 'PERSON' } });
  await world.settled(invitation.id);

  const viewer = await world.memberOf(project, 'VIEWER');
  const messageOf = async (id: string) => {
    const [delivery] = await world.deliveries(id);
    return (await viewer.gql(`{ delivery(id: "${delivery.id}") { message { title text html } } }`)).delivery
      .message;
  };
  const message = await messageOf(event);
  expect(message).toMatchObject({
    title: expect.stringContaining('Checkout fails'),
    html: expect.stringContaining('555-0100'),
  });
  expect(message.text).toContain('[personal link]');
  const shown = JSON.stringify([message, await messageOf(invitation.id)]);
  const mails = await Promise.all(world.smtp.mails.map((mail) => mail.parse()));
  const tokenLinks = mails.flatMap(
    ({ text }) => text!.match(/http\S+(unsubscribe|preferences|token=)\S+/g) ?? [],
  );
  expect(tokenLinks.length).toBeGreaterThan(6);
  expect(tokenLinks.filter((link) => shown.includes(link))).toEqual([]);

  await world.mutate('projectCreate', { slug: 'other', name: 'Other' });
  const stranger = world.as(await world.keyFor('other', 'ADMIN'));
  const [{ id }] = await world.deliveries(event);
  expect(await stranger.gql(`{ delivery(id: "${id}") { id } }`)).toEqual({ delivery: null });

  const wordings = async () =>
    (await world.gql(`{ event(id: "${event}") { messages { sent message { language text } } } }`)).event
      .messages;
  const before = await wordings();
  expect(before).toEqual(
    expect.arrayContaining([
      { sent: 2, message: { language: 'en', text: message.text } },
      { sent: 1, message: { language: 'de', text: expect.stringContaining('555-0100') } },
    ]),
  );

  const kept = async () => [
    await services.db.event.count({ where: { reach: 'PERSON' } }),
    await services.db.keyedCall.count(),
  ];
  services.clock.advance(89 * DAY_MS);
  await pruneHistory(services);
  expect(await kept()).toEqual([1, 1]);

  services.clock.advance(2 * DAY_MS);
  await Promise.all([pruneHistory(services), pruneHistory(services)]);
  expect(await services.db.delivery.count()).toBe(0);
  expect(await wordings()).toEqual(before);
  expect(await kept()).toEqual([0, 1]);
  expect(await world.open({ body: 'Call 555-0100.', idempotencyKey: 'first' })).toEqual({ incident, event });
});
