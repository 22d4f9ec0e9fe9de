import { expect, test } from 'vitest';
import { inviteSubscriber } from '../../src/audience/subscribers/invite.ts';
import { ownData, subscriptionsOf } from '../../src/audience/subscribers/own-data.ts';
import { affecting } from '../status/shop.ts';
import { pushBrowser, pushServiceStandIn, slackWebhookStandIn } from '../support/stand-ins.ts';
import { project } from '../support/world.ts';
import { textingWorld } from './subscribers/sms/texting.ts';

const [ann, sam, extra] = ['ann@acme.example', 'sam@example.com', 'extra@example.com'];

/** Ann is in the group Acme by a sign-on claim. A stranger listens on every channel, and as the API's extra address. */
async function listeningWorld() {
  const world = await textingWorld({ allowChat: true });
  const { mutate, services } = world;
  const { db } = services;
  await mutate('customerGroupCreate', { project, key: 'acme', name: 'Acme', claims: ['org=acme'] });
  await mutate('componentCreate', { project, key: 'own', name: 'Zebra cluster', onlyFor: ['acme'] });
  const shop = await db.project.findFirstOrThrow();
  const signOn = { projectId: shop.id, issuer: 'https://id.example' };
  await db.viewerRules.create({ data: signOn });
  await db.viewer.create({
    data: { ...signOn, address: ann, claims: { org: 'acme' }, signedInAt: new Date() },
  });
  const { id: componentId } = await db.component.findFirstOrThrow({ where: { key: 'api' } });
  await db.componentNotifications.create({ data: { componentId, extraAddress: extra } });

  const [hook, slack] = [await world.receiver(), await world.receiver(slackWebhookStandIn)];
  await world.subscribe(
    ann,
    sam,
    { contact: sam, webhook: hook.url('/own') },
    { contact: sam, webhook: hook.url('/statuspage'), webhookFormat: 'STATUSPAGE' },
    { contact: sam, slack: slack.url('/hook') },
  );
  const phone = '+12025550123';
  await world.send('smsConfirm', { phone, code: await world.codeFor(phone) });
  // A number starts without updates and maintenance.
  await db.subscriber.updateMany({
    data: { minSeverity: 'INFO', topics: ['OPENED', 'UPDATES', 'RESOLVED', 'MAINTENANCE'] },
  });
  const setUp = { project, subject: 'mailto:ops@example.com' };
  const { publicKey } = (await mutate('pushSetupUpdate', setUp, 'project { push { publicKey } }')).project
    .push;
  const push = await world.receiver(pushServiceStandIn(publicKey));
  const { keys, read } = pushBrowser();
  await world.send('pushSubscribe', { endpoint: push.url('/browser'), ...keys });

  const mails = (address: string) =>
    Promise.all(world.smtp.mailsTo(address).map(async (mail) => JSON.stringify(await mail.parse())));
  const posts = (path: string) => hook.accepted.filter((one) => one.path === path).map(({ body }) => body);

  /** Takes a step. Gives what Ann read of it, and what each of the stranger's channels did. */
  async function step(act: () => Promise<unknown>) {
    const all = async () => [
      await mails(ann),
      await mails(sam),
      await mails(extra),
      posts('/own'),
      posts('/statuspage'),
      slack.accepted.map(({ body }) => body),
      world.texts().map(({ Body }) => Body),
      push.accepted.map((request) => JSON.stringify(read(request))),
    ];
    const before = await all();
    await act();
    await world.quiet();
    const [own, ...others] = (await all()).map((texts, at) => texts.slice(before[at].length).join());
    return { own, others };
  }

  async function retractLatest(incidentId: string) {
    const { id } = await db.incidentUpdate.findFirstOrThrow({
      where: { incidentId },
      orderBy: { number: 'desc' },
    });
    await mutate('incidentRetractUpdate', { update: id, body: 'Zebra reason.', notify: true });
  }
  return { ...world, shop, hook, step, retractLatest };
}

function expectOnly(words: RegExp, texts: string[]) {
  for (const text of texts) {
    expect(text).toMatch(words);
    expect(text).not.toMatch(/Zebra/);
  }
}

test('no channel names what is hidden, and whoever was told by mistake gets the retraction', async () => {
  const world = await listeningWorld();
  const { step, mutate } = world;
  const api = affecting({ api: 'MAJOR_OUTAGE' });
  const own = affecting({ own: 'MAJOR_OUTAGE' });

  // An update shows it to everyone, by its groups or by a shared component.
  for (const [opening, widening] of [
    [{ ...api, onlyFor: ['acme'] }, { onlyFor: [] }],
    [own, api],
  ]) {
    let id: string;
    const opened = await step(
      async () => (id = (await world.open({ ...opening, title: 'Zebra down' })).incident),
    );
    expect(opened.own).toContain('Zebra down');
    expect(opened.others.join('')).toBe('');
    expectOnly(
      /Slow logins/,
      (await step(() => world.update(id, { ...widening, title: 'Slow logins' }))).others,
    );

    const retracted = await step(() => world.retractLatest(id));
    expect(retracted.own).toContain('Zebra reason');
    expectOnly(/Slow logins/, retracted.others);
    expect(world.hook.accepted.findLast(({ path }) => path === '/own')!.json).toMatchObject({
      type: 'incident.retracted',
      data: { incident: { status: 'resolved' } },
    });
    expect((await step(() => world.resolve(id))).others.join('')).toBe('');
  }

  // Maintenance is announced to everyone, then narrowed, corrected and retracted.
  const at = (days: number) =>
    new Date(world.services.clock.now().getTime() + days * 86_400_000).toISOString();
  const planned = {
    project,
    title: 'New disks',
    body: 'Soon.',
    components: ['api', 'own'],
    startsAt: at(3),
    endsAt: at(4),
  };
  let maintenance: string;
  const announced = await step(async () => {
    maintenance = (await mutate('maintenanceSchedule', planned, 'maintenance { id }')).maintenance.id;
  });
  expect(announced.own).toContain('Zebra cluster');
  expectOnly(/New disks/, announced.others);
  const correction = { maintenance: maintenance!, title: 'Zebra disks', sendCorrection: true };
  const narrowed = await step(async () => {
    await mutate('maintenanceUpdate', { maintenance, body: 'Zebra only.', onlyFor: ['acme'] });
    await world.quiet();
    await mutate('maintenanceEdit', correction);
  });
  expect(narrowed.own).toContain('Zebra disks');
  expectOnly(/New disks/, narrowed.others);
  expectOnly(/no.longer.applies|"status":"completed"/i, narrowed.others);
  expect(narrowed.own).not.toMatch(/no longer applies/i);
  const retraction = { maintenance: maintenance!, body: 'Zebra reason.', notify: true };
  expectOnly(/New disks/, (await step(() => mutate('maintenanceRetract', retraction))).others);

  // On a private page, only Ann and the extra address are left, and a stranger cannot sign up.
  await world.services.db.project.updateMany({ data: { access: 'PRIVATE' } });
  const closed = await step(() => world.open(api));
  expect([closed.own, ...closed.others].map(Boolean)).toEqual([
    true,
    false,
    true,
    false,
    false,
    false,
    false,
    false,
  ]);
  const invitation = { project, email: 'new@example.com' };
  await expect(
    inviteSubscriber(world.services, { ...world.shop, access: 'PRIVATE' }, invitation),
  ).rejects.toThrow(/no access/);

  const [subscription] = await subscriptionsOf(world.services, world.shop, ann);
  expect(await ownData(world.services, subscription)).toMatchObject({
    customerGroups: ['Acme'],
    viewer: { issuer: 'https://id.example', claims: { org: 'acme' } },
  });
  const [other] = await subscriptionsOf(world.services, world.shop, sam);
  expect((await ownData(world.services, { ...other, signedUpAs: ann })).viewer).toBeUndefined();
});
