import { expect } from 'vitest';
import { matchingSecretKey } from '../../src/platform/secret-key.ts';
import { ADMIN_KEY, OWNER } from '../support/api.ts';
import { project, testWorld } from '../support/world.ts';

export const SECRET_KEY = 'the-secret-key-of-every-test-fixture';

const READERS = ['first@example.com', 'second@example.com'];

/**
 * An installation after some use, all of it through the API. Its worker has stopped with work still to do.
 * `handedOut` is what the world outside holds, and must go on working.
 */
export async function populatedWorld() {
  const env = { BELFRY_SECRET_KEY: SECRET_KEY };
  const world = await testWorld({ env, worker: false });
  const { services, mutate, smtp } = world;
  await matchingSecretKey(services.settings, services.pool);
  const worker = await world.addWorker();
  const set = (name: string, input: object, selection?: string) =>
    mutate(name, { project, ...input }, selection);

  const owner = world.as(await world.ownerCookie());
  const apiKey = await world.keyFor(project, 'VIEWER');
  const responder = await world.memberOf(project, 'RESPONDER');
  await set('memberInvite', { email: 'invited@example.com', role: 'VIEWER', byMail: false });
  await world.as(null).attempt('signIn', { email: OWNER.email, password: 'not the password' });

  await set('componentGroupCreate', { key: 'core', name: 'Core' });
  await set('componentUpdate', { component: 'db', group: 'core' });
  await set('componentSetNotifications', { component: 'api', extraAddress: 'api-team@example.com' });
  await set('hostnameSet', { hostname: 'status.example.com' });
  await set('pushSetupUpdate', { subject: 'mailto:status@example.com' });
  await set('bounceHooksReplace', {});
  await set('signUpUpdate', { addressLimit: 4 });
  await set('messageSwitchUpdate', { eventType: 'incident.updated', medium: 'SMS', on: false });
  const template = { eventType: 'incident.opened', medium: 'SMS', language: 'en' };
  await set('templateSave', { ...template, title: '{{ incident.title }}', body: '' });
  await set('incidentDraftSave', { name: 'Database failover', title: 'The database is failing over' });
  await set('uptimeTargetSet', { component: 'api', target: 99.9 });
  await set('reportScheduleSet', { cadence: 'MONTHLY' });
  await set('deploymentRecord', { name: 'api 2.4.1' });

  const hook = await world.webhook();
  await world.webhook(() => 503);
  await world.subscribe(...READERS.map((email) => ({ email, name: 'Zoë "\\N" 读者' })));
  await set('subscribersImport', { csv: 'email,status\nleft@example.com,unsubscribed\n' });
  await world.app.inject({
    method: 'POST',
    url: `/lists/${project}/imports?name=list.csv`,
    headers: { authorization: `Bearer ${ADMIN_KEY}`, 'content-type': 'text/csv' },
    body: 'email\nuploaded@example.com\nnot an address\n',
  });
  const signUp = `mutation { subscribe(input: { project: "${project}", email: "unsure@example.com" }) { ok } }`;
  await world.app.inject({ method: 'POST', url: '/public/graphql', body: { query: signUp } });

  const { incident } = await world.open({
    body: 'A tab\there, a backslash \\. and\na line separator\u2028there. 🔔',
    components: [{ component: 'api', status: 'MAJOR_OUTAGE' }],
  });
  const firstMails = () => READERS.flatMap((address) => smtp.mailsTo(address).slice(0, 1));
  await expect.poll(() => firstMails().length).toBe(READERS.length);
  await responder.mutate('incidentWatch', { incident });
  await responder.mutate('mailPreferencesUpdate', { digestHour: 7 });
  await owner.mutate('incidentComment', { incident, body: 'It began with the last deployment.' });
  await owner.mutate('incidentAcknowledge', { incident });
  await owner.mutate('incidentUpdate', { incident, body: 'It is fixed.', status: 'RESOLVED' });
  const second = (await world.subscribers()).find(({ email }) => email === READERS[1]);
  await mutate('subscriberUpdate', { subscriber: second.id, minSeverity: 'MINOR' });

  const window = { startsAt: '2099-07-01T10:00', endsAt: '2099-07-01T11:00', components: ['db'] };
  await set('maintenanceSchedule', { title: 'Database upgrade', body: 'A newer version.', ...window });
  await set('customEventTypeDeclare', { type: 'certificate_issued' });
  await set('customEventPublish', { type: 'certificate_issued', data: { domain: 'www.example.com' } });
  await set('monitorCreate', { key: 'checkout', name: 'Checkout', component: 'web', failuresToOpen: 1 });
  await set('monitorReport', { monitor: 'checkout', outcome: 'FAILING' });
  const source = await set('alertSourceCreate', { name: 'Prometheus', kind: 'ALERTMANAGER' }, 'url');
  const alert = { status: 'firing', labels: { alertname: 'DiskFull' }, fingerprint: 'f1' };
  const group = { version: '4', groupKey: 'disks', status: 'firing', alerts: [alert] };
  await world.app.inject({ method: 'POST', url: new URL(source.url).pathname, body: group });
  await set('reportPublish', { firstDay: '2024-01-01', lastDay: '2024-01-31' });

  await mutate('projectCreate', { slug: 'trial', name: 'Trial' });
  await mutate('projectSetRehearsal', { project: 'trial', rehearsal: true });
  await mutate('subscribersAdd', { project: 'trial', subscribers: [{ email: 'rehearsal@example.com' }] });
  await world.open({ project: 'trial' });
  await expect.poll(() => services.db.capturedMessage.count()).toBeGreaterThan(0);

  await expect.poll(() => services.db.event.count({ where: { plannedAt: null } })).toBe(0);
  await worker.stop();
  await world.open({ title: 'Not planned yet' });

  const unsubscribeLinks = firstMails().map((mail) => ({
    email: mail.to,
    link: /<(http[^>]+)>/.exec(mail.header('list-unsubscribe')!)![1],
  }));
  const webhook = { id: hook.id, signingSecret: hook.signingSecret as string };
  return { ...world, handedOut: { unsubscribeLinks, apiKey, webhook } };
}

export type HandedOut = Awaited<ReturnType<typeof populatedWorld>>['handedOut'];
