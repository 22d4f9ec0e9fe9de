import { expect, test } from 'vitest';
import { sendDueBundles } from '../../src/audience/digests/floods.ts';
import { sendDueDigests } from '../../src/audience/digests/send.ts';
import { sendDueBatches } from '../../src/audience/inbox/batches.ts';
import { planCrowd, planTeam } from '../../src/sending/plan.ts';
import { DAY, MINUTE } from '../audience/inbox/team.ts';
import { firing, message } from '../monitoring/alerts/messages.ts';
import { alertSource } from '../monitoring/alerts/support.ts';
import { retractionWorld } from './world.ts';

test.each(['cancelled', 'retracted'])(
  'a queued batch keeps its comments when its last update is %s',
  async (how) => {
    const world = await retractionWorld({ worker: false });
    const worker = await world.addWorker();
    const [lead, sam] = [await world.join('Lead', { batchMinutes: 5 }), await world.join('Sam')];
    const { incident } = await world.open();
    await world.quiet();
    await sam.comment(incident, '@Lead the key is in the safe.');
    const { event } = await world.update(incident, { body: 'Call 555-WRONG.' });
    await world.quiet();
    await worker.stop();
    world.services.clock.advance(6 * MINUTE);
    await sendDueBatches(world.services);

    await (how === 'cancelled' ? world.mutate('eventCancel', { event }) : world.retractUpdate(event));
    await world.addWorker();
    await expect.poll(() => world.smtp.mailsTo(lead.email)).toHaveLength(2);
    const [opening, batch, ...more] = await lead.mails();
    expect(batch.text).toContain('the key is in the safe');
    expect(batch.text).not.toContain('555-WRONG');
    expect(batch.references).toContain(opening.messageId);
    expect(more).toEqual([]);
  },
);

test('a claim that began before an edit cannot take the old words, not even in a digest', async () => {
  const world = await retractionWorld({ worker: false });
  const { services } = world;
  const plan = async (threadId: string) => {
    await planTeam(services, { threadId });
    await planCrowd(services, { threadId });
  };
  await world.join('Daily', { status: 'DIGEST' });
  await world.join('Prompt');
  await world.subscribe('prompt@example.org');
  await world.subscribeToDigest('daily@example.org');
  const { incident } = await world.open();
  await plan(incident);
  services.clock.advance(DAY);
  await sendDueDigests(services);

  await world.mutate('incidentEdit', { incident, title: 'Payments fail', sendCorrection: true });
  await plan(incident);
  // A claim only ever raises a row's wording, whichever revisions it can see.
  const { id } = await services.db.revision.findFirstOrThrow();
  const waiting = await services.db.delivery.findMany({ where: { state: 'PENDING' } });
  expect(waiting.map(({ wording }) => wording)).toEqual([id, id, id, id]);
});

test("a flood's bundle leaves out what was retracted, and is followed by the retraction once it has gone", async () => {
  const world = await retractionWorld({ worker: false });
  const { services } = world;
  const { db, clock } = services;
  let now = clock.now().getTime();
  Object.assign(clock, { now: () => new Date(now), advance: (ms: number) => (now += ms) });
  const worker = await world.addWorker();
  const lead = await world.join('Lead');
  const { post } = await alertSource(world);
  for (let number = 1; number <= 8; number++) {
    const summary = `Group ${number}`;
    await post(message([firing('a', 0)], { groupKey: summary, commonAnnotations: { summary } }));
    await world.quiet();
  }
  const retract = async (title: string) =>
    world.retract((await db.incident.findFirstOrThrow({ where: { title } })).id);
  const before = (await lead.mails()).length;

  await worker.stop();
  clock.advance(2 * MINUTE);
  await sendDueBundles(services);
  await retract('Group 8');
  await world.addWorker();
  await world.quiet();
  await retract('Group 7');

  const [bundle, ...after] = (await lead.mails()).slice(before);
  expect(bundle.text).toContain('Group 7');
  expect(bundle.text).not.toContain('Group 8');
  expect(after.map(({ subject }) => subject)).toEqual(['[Incident withdrawn] Shop: Group 7']);
});
