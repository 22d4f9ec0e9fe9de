import { expect } from 'vitest';
import { addIncidents } from './populate/incidents.ts';
import { type Installation, newInstallation } from './populate/installation.ts';
import { addMaintenance } from './populate/maintenance.ts';
import { addMonitoring } from './populate/monitoring.ts';
import { addMovedProject, addPrivatePage, addRehearsal } from './populate/projects.ts';
import { addRouting } from './populate/routing.ts';
import { addSettings } from './populate/settings.ts';
import { addSubscribers } from './populate/subscribers.ts';
import { addTeam } from './populate/team.ts';

/**
 * An installation after some use of every feature. Its worker has stopped with work still to do.
 * `handedOut` is what the world outside holds, and must go on working.
 */
export async function populatedWorld() {
  const world = await newInstallation();
  const worker = await world.addWorker();
  const keys = await addTeam(world);
  await addSettings(world);
  const twilio = await addSubscribers(world);
  const { unsubscribeLinks, links } = await addIncidents(world);
  const { webhook, acknowledge } = await addRouting(world, twilio);
  const approval = await addMaintenance(world);
  const heartbeat = await addMonitoring(world);
  const feedToken = await addPrivatePage(world);
  await addRehearsal(world);
  await expect.poll(() => world.services.db.event.count({ where: { plannedAt: null } })).toBe(0);
  await worker.stop();
  await addMovedProject(world);
  await leaveWorkWaiting(world);

  const allLinks = { ...links, acknowledge, approval, heartbeat };
  return { ...world, handedOut: { ...keys, unsubscribeLinks, webhook, feedToken, links: allLinks } };
}

export type HandedOut = Awaited<ReturnType<typeof populatedWorld>>['handedOut'];

async function leaveWorkWaiting({ set, open, receiver }: Installation) {
  const bucket = { url: (await receiver()).url('/bucket'), accessKeyId: 'key', secretAccessKey: 'secret' };
  await set('mirrorSet', { url: 'https://mirror.example.com/', bucket });
  await open({ title: 'Not planned yet' });
  await set('projectUpdate', { holdMinutes: 5 });
  await open({ title: 'Held back for some minutes', severity: 'MINOR' });
}
