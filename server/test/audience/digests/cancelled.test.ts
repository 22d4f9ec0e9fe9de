import { expect, test } from 'vitest';
import { sendDueDigests } from '../../../src/audience/digests/send.ts';
import { sendDueBatches } from '../../../src/audience/inbox/batches.ts';
import { retractionWorld } from '../../retraction/world.ts';
import { DAY } from '../inbox/team.ts';

test('what is cancelled while a digest or batch is queued is left out, and does not count as told', async () => {
  const world = await retractionWorld({ worker: false });
  const { services } = world;
  const worker = await world.addWorker();
  const [daily, batched] = [
    await world.join('Daily', { status: 'DIGEST', digestHour: 8 }),
    await world.join('Batched', { status: 'IMMEDIATE', batchMinutes: 10 }),
  ];
  await world.subscribeToDigest('reader@example.com');
  const { incident } = await world.open({ title: 'Real' });
  const wrong = await world.update(incident, { body: 'Wrong words' });
  await world.update(incident, { body: 'Right words' });
  const drill = await world.open({ title: 'Drill' });
  await world.quiet();

  await worker.stop();
  services.clock.advance(DAY);
  await sendDueBatches(services);
  await sendDueDigests(services);
  for (const { event } of [wrong, drill]) await world.mutate('eventCancel', { event });
  await world.addWorker();
  await world.quiet();
  await world.retract(drill.incident);

  for (const address of [daily.email, 'reader@example.com']) {
    const [digest, ...later] = await world.mailsTo(address);
    expect(digest.text).toContain('Right words');
    expect(digest.text).not.toMatch(/Wrong words|Drill/);
    expect(later).toEqual([]);
  }
  const all = (await batched.mails()).map(({ text }) => text).join();
  expect(all).toContain('Right words');
  expect(all).not.toContain('Wrong words');
});
