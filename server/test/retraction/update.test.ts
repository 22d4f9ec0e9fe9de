import { expect, test } from 'vitest';
import { resumePlanning } from '../../src/sending/plan.ts';
import { addPager } from '../audience/routes/support.ts';
import { apiDown, retractionWorld } from './world.ts';

test('a retracted update is in no later message, and only those who saw it hear of that', async () => {
  const world = await retractionWorld();
  await world.subscribe('all@example.com', { email: 'ends@example.com', topics: ['OPENED', 'RESOLVED'] });
  const [hook, pager] = [await world.webhook(), await addPager(world)];
  const { incident } = await world.open();
  await world.quiet();
  const mistake = await world.update(incident, { body: 'Call 555-WRONG.' });
  await world.quiet();

  // This one quotes the mistake, and is still unsent when that is retracted.
  await world.mutate('projectUpdate', { project: 'shop', sendDelaySeconds: 60 });
  await world.update(incident, { body: 'A replica is overloaded.' });
  await hook.waitFor(3);
  await world.retractUpdate(mistake.event);
  await world.mutate('projectUpdate', { project: 'shop', sendDelaySeconds: 0 });
  world.services.clock.advance(60_000);
  await resumePlanning(world.services);
  await world.quiet();
  await world.resolve(incident);

  expect(await world.kindsTo('all@example.com')).toEqual([
    'Major',
    'Major',
    'Major',
    'Update withdrawn',
    'Resolved',
  ]);
  const withMistake = (await world.mailsTo('all@example.com')).map(({ text }) => text.includes('555-WRONG'));
  expect(withMistake).toEqual([false, true, false, false, false]);
  expect(await world.kindsTo('ends@example.com')).toEqual(['Major', 'Resolved']);
  expect(hook.types()[3]).toBe('incident.update_retracted');
  expect(
    hook.accepted
      .slice(3)
      .map(({ body }) => body)
      .join(),
  ).not.toContain('555-WRONG');
  expect(pager.actions()).toBe('trigger resolve');

  const only = await world.open();
  const refusal = await world.attempt('incidentRetractUpdate', { update: await world.updateOf(only.event) });
  expect(refusal.userErrors).toMatchObject([{ code: 'NOT_ALLOWED', field: ['update'] }]);
});

test('retracting the latest update takes back what it changed, and putting it back restores that', async () => {
  const world = await retractionWorld();
  const pager = await addPager(world);
  const { incident } = await world.open({ components: [{ component: 'web', status: 'PARTIAL_OUTAGE' }] });
  const state = async () => ({
    ...(await world.read(`incident(id: "${incident}") { title status severity resolvedAt }`)).incident,
    components: [await world.statusOf('api'), await world.statusOf('web')],
  });
  const before = await state();

  for (const change of [
    { title: 'All down', severity: 'MINOR', status: 'IDENTIFIED', ...apiDown },
    { status: 'RESOLVED' },
  ]) {
    const { event } = await world.update(incident, change);
    const after = await state();
    await world.retractUpdate(event);
    expect(await state()).toEqual(before);
    await world.mutate('incidentRestoreUpdate', { update: await world.updateOf(event) });
    expect(await state()).toEqual(after);
    if (!after.resolvedAt) await world.retractUpdate(event);
  }

  await world.quiet();
  const reopening = await world.update(incident, { status: 'INVESTIGATING' });
  await world.quiet();
  await world.retractUpdate(reopening.event, { notify: false });
  await world.quiet();
  expect((await state()).status).toBe('RESOLVED');
  expect(pager.actions()).toMatch(/resolve trigger resolve$/);
});
