import { expect, test } from 'vitest';
import { applyConfig } from '../../src/config/apply.ts';
import { planCrowd } from '../../src/sending/plan.ts';
import { load } from '../config/files.ts';
import { project } from '../support/world.ts';
import { apiDown, retractionWorld } from './world.ts';

test('outsiders wait out the send delay, the team does not, and what is undone meanwhile reaches none of them', async () => {
  const world = await retractionWorld();
  const { services, smtp } = world;
  const tooLong = await world.attempt('projectUpdate', { project, sendDelaySeconds: 121 });
  expect(tooLong.userErrors).toMatchObject([{ field: ['sendDelaySeconds'] }]);
  await world.mutate('projectUpdate', { project, sendDelaySeconds: 120 });
  await world.subscribe('reader@example.com');
  await world.mutate('componentSetNotifications', {
    project,
    component: 'api',
    extraAddress: 'copy@example.com',
  });
  const hook = await world.webhook();

  const [undone, real] = [
    await world.open({ title: 'Undone', ...apiDown }),
    await world.open({ title: 'Real', ...apiDown }),
  ];
  await hook.waitFor(2);
  // A resolution replaces the opening, unless it is undone in turn.
  const resolution = await world.resolve(real.incident);
  await hook.waitFor(3);
  services.clock.advance(30_000);
  await planCrowd(services, { threadId: real.incident });
  expect((await world.why(real.event, 'reader@example.com')).summary).toContain('send delay');
  await world.retractUpdate(resolution.event);
  await world.settled((await world.retract(undone.incident)).event);
  expect(smtp.mails).toEqual([]);

  services.clock.advance(90_000);
  await planCrowd(services, { threadId: real.incident });
  await world.skipWaits();
  for (const address of ['reader@example.com', 'copy@example.com'])
    expect((await world.mailsTo(address)).map(({ subject }) => subject)).toEqual([
      '[Major] Shop (API): Real',
    ]);
  expect(hook.types().slice(3).sort()).toEqual(['incident.retracted', 'incident.update_retracted']);
});

test('the configuration file sets the delay', async () => {
  const world = await retractionWorld({ worker: false });
  const declaring = (seconds: number) => load(`[projects.shop]\nsendDelaySeconds = ${seconds}`);
  await expect(declaring(121)).rejects.toThrow(/sendDelaySeconds/);
  await applyConfig(world.services, await declaring(45));
  const { event: id } = await world.open();
  const { sendAt, createdAt } = await world.services.db.event.findUniqueOrThrow({ where: { id } });
  expect(Number(sendAt) - Number(createdAt)).toBe(45_000);
});
