import { expect, test } from 'vitest';
import { resendStandIn } from '../channels/email/fixtures.ts';
import { addresses, gate, project } from '../support/world.ts';
import { mailWorld } from './mail-world.ts';

async function scheduleMaintenance(world) {
  const inDays = (days: number) =>
    new Date(world.services.clock.now().getTime() + days * 86_400_000).toISOString();
  const input = { project, title: 'New disks', body: 'Brief.', startsAt: inDays(3), endsAt: inDays(4) };
  return (await world.mutate('maintenanceSchedule', input, 'event { id }')).event.id;
}

test('an incident passes a maintenance notice that is still being sent', async () => {
  const world = await mailWorld({ env: { BELFRY_SMTP_CONNECTIONS: '1' } });
  await world.subscribe(...addresses(50));
  const { open, opened } = gate();
  world.smtp.script.data = () => opened;
  const maintenance = await scheduleMaintenance(world);
  await expect.poll(() => world.smtp.mails.length).toBe(1);
  const { event } = await world.open();
  await expect.poll(() => world.count(event, 'PENDING')).toBe(50);

  open();
  await world.settled(maintenance);
  const subjects = world.smtp.mails.map((mail) => mail.header('subject'));
  expect(subjects.findLastIndex((subject) => subject.includes('Checkout'))).toBeLessThan(55);
});

test("through Resend, a page and an incident wait for at most a few of a notice's attachments", async () => {
  const [world, resend] = [await mailWorld(), await resendStandIn()];
  resend.requestsPerSecond = 2;
  await world.useProviders({ resend: resend.settings });
  await world.subscribe(...addresses(400));
  await scheduleMaintenance(world);
  await expect.poll(() => resend.mails.length).toBeGreaterThan(1);

  const list = { project, name: 'On call', emailList: { addresses: ['on-call@example.com'] } };
  const { destination } = await world.mutate('destinationCreate', list, 'destination { id }');
  await world.mutate('routeCreate', { project, name: 'All', destinations: [destination.id] });
  const { event } = await world.open({ severity: 'CRITICAL' });
  await expect.poll(() => world.count(event, 'PENDING')).toBeGreaterThan(0);
  const notices = () => resend.mails.filter(({ attachments }) => attachments);
  const before = notices().length;

  await expect.poll(() => world.count(event, 'SENT')).toBe(400);
  const upTo = (index: number) =>
    resend.mails.slice(0, index).filter(({ attachments }) => attachments).length;
  expect(upTo(resend.mails.findIndex(({ to }) => to[0] === 'on-call@example.com'))).toBeLessThanOrEqual(
    before + 3,
  );
  expect(upTo(resend.mails.findLastIndex(({ attachments }) => !attachments))).toBeLessThanOrEqual(before + 5);
});
