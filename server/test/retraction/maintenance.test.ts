import { expect, test } from 'vitest';
import { works } from '../status/maintenance/works.ts';
import { retractionWorld } from './world.ts';

test('retracted maintenance leaves calendars and does not start, until it is put back', async () => {
  const world = await retractionWorld();
  const { schedule, step, at, told } = works(world);
  await world.subscribe('reader@example.com');
  const { id } = await schedule();
  await world.quiet();
  await step('Retract', id);
  expect(await world.kindsTo('reader@example.com')).toEqual(['Maintenance', 'Maintenance withdrawn']);
  const { text, attachments } = await world.smtp.mails[1].parse();
  const calendar = Buffer.from(attachments[0].content as ArrayBuffer).toString();
  expect(calendar).toMatch(/SEQUENCE:1[^]*STATUS:CANCELLED/);
  expect(text + calendar).not.toContain('newer version');
  expect(await world.read('currentMaintenance { id } pastMaintenance { nodes { id } }')).toEqual({
    currentMaintenance: [],
    pastMaintenance: { nodes: [{ id }] },
  });

  await at('2036-03-30T00:30Z');
  expect([await world.statusOf('api'), await told(id)]).toEqual(['OPERATIONAL', ['scheduled', 'retracted']]);
  await step('Restore', id);
  await at('2036-03-30T00:31Z');
  expect(await world.statusOf('api')).toBe('UNDER_MAINTENANCE');
  await step('Retract', id, { notify: false });
  expect(await world.statusOf('api')).toBe('OPERATIONAL');
});
