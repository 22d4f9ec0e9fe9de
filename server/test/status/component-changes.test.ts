import { expect, test } from 'vitest';
import { project } from '../support/world.ts';
import { affecting } from './shop.ts';
import { nothing, toldWorld } from './told.ts';

async function componentWorld() {
  const world = await toldWorld();
  return {
    ...world,
    set: (statuses: Record<string, string>) =>
      world.mutate('componentsSetStatus', { project, ...affecting(statuses) }),
    /** The webhook's component messages, each as its changes. */
    async told() {
      await world.idle();
      return world.hook.accepted
        .filter(({ json }) => json.type === 'component.changed')
        .map(({ json }) =>
          json.data.components.map((one) => `${one.key}: ${one.previousStatus} > ${one.status}`).join(', '),
        );
    },
  };
}

test('several components make one message, and whoever heard of the trouble hears the recovery', async () => {
  const { set, told, news, subscribe, smtp, open, resolve, attempt } = await componentWorld();
  await subscribe({ email: 'critical@example.com', minSeverity: 'CRITICAL' });

  await set({ api: 'MAJOR_OUTAGE', web: 'PARTIAL_OUTAGE', db: 'OPERATIONAL' });
  expect(await told()).toEqual(['api: operational > major_outage, web: operational > partial_outage']);
  expect((await news()).reader).toHaveLength(1);
  await set({ api: 'DEGRADED_PERFORMANCE' });
  await set({ api: 'OPERATIONAL' });
  await set({ api: 'DEGRADED_PERFORMANCE' });
  await news();
  expect(smtp.mailsTo('critical@example.com')).toHaveLength(3);

  // The recovery is hidden behind an incident of which nobody is told.
  const { incident } = await open({ silent: true, ...affecting({ web: 'MAJOR_OUTAGE' }) });
  await set({ web: 'OPERATIONAL' });
  expect(await news()).toEqual(nothing);
  await resolve(incident);
  await expect.poll(async () => (await told()).at(-1)).toBe('web: partial_outage > operational');

  const { userErrors } = await attempt('componentsSetStatus', {
    project,
    ...affecting({ db: 'MAJOR_OUTAGE', cdn: 'MAJOR_OUTAGE' }),
  });
  expect(userErrors).toMatchObject([{ code: 'NOT_FOUND', field: ['components', '1', 'component'] }]);
});

test('a flapping component floods nobody, holds up no other, and its last state is told in the end', async () => {
  const { set, told, pass, gql } = await componentWorld();
  const [down, up] = ['api: operational > major_outage', 'api: major_outage > operational'];

  for (let flap = 0; flap < 8; flap++) {
    await set({ api: 'MAJOR_OUTAGE' });
    await set({ api: 'OPERATIONAL' });
  }
  await pass(10);
  expect(await told()).toEqual([down, up, down, up]);

  await set({ api: 'MAJOR_OUTAGE', web: 'MAJOR_OUTAGE' });
  expect(
    (await gql('{ project(slug: "shop") { components { status } } }')).project.components[0].status,
  ).toBe('MAJOR_OUTAGE');
  await pass(9);
  expect((await told()).slice(4)).toEqual(['web: operational > major_outage']);
  await pass(1);
  await set({ api: 'OPERATIONAL' });
  expect((await told()).slice(5)).toEqual([down, up]);

  await pass(60);
  await set({ api: 'MAJOR_OUTAGE' });
  expect((await told()).slice(7)).toEqual([down]);
});
