import { expect } from 'vitest';
import { sendDueDigests } from '../../../src/audience/digests/send.ts';
import { DAY_MS } from '../../../src/platform/time.ts';
import { TestClock } from '../../support/clock.ts';
import { project } from '../../support/world.ts';
import type { Installation } from './installation.ts';
import { DIGEST_READER, READERS } from './subscribers.ts';

/** An incident from its opening to its corrections, a retracted one, and what readers did with the mail. */
export async function addIncidents(world: Installation) {
  const { set, mutate, owner, mailedLink, visitor, services } = world;
  const { db } = services;
  const responder = await world.memberOf(project, 'RESPONDER');
  await set('deploymentRecord', { name: 'api 2.4.1', idempotencyKey: 'api-2.4.1' });
  const { incident } = await world.open({
    body: 'A tab\there, a backslash \\. and\na line separator\u2028there. 🔔 [More](https://example.com/more)',
    components: [{ component: 'api', status: 'MAJOR_OUTAGE' }],
    startedAt: '2024-01-10T10:00:00Z',
  });
  const links = {
    preferences: await mailedLink(READERS[0], 'preferences'),
    open: await mailedLink(READERS[1], 'open'),
    click: await mailedLink(READERS[1], 'click'),
    list: await mailedLink('api-team@example.com', 'lists'),
    memberMail: await mailedLink(responder.email, 'member-mail'),
  };
  await visitor.get(await mailedLink(READERS[0], 'open'));
  await visitor.post(await mailedLink(DIGEST_READER, 'preferences'), {
    'shown.scope': 'all',
    scope: 'all',
    digestHour: '8',
  });

  await responder.mutate('incidentWatch', { incident });
  await responder.mutate('mailPreferencesUpdate', { digestHour: 7 });
  await owner.mutate('incidentComment', { incident, body: 'It began with the last deployment.' });
  await owner.mutate('incidentAcknowledge', { incident });
  await owner.mutate('incidentUpdate', { incident, body: 'It is fixed.', status: 'RESOLVED' });
  await world.quiet();
  const correction = { title: 'Payments fail', resolvedAt: '2024-01-10T11:00:00Z', sendCorrection: true };
  await mutate('incidentEdit', { incident, ...correction });
  await mutate('incidentPublishPostmortem', { incident, body: 'A disk was full.', notify: false });
  await mutate('incidentSavePostmortemDraft', { incident, body: 'Two disks were full.' });
  await set('reportPublish', { firstDay: '2024-01-01', lastDay: '2024-01-31' });

  const mistaken = await world.open({ title: 'A false alarm' });
  await world.quiet();
  await mutate('incidentRetract', { incident: mistaken.incident, body: 'Nothing was wrong.' });
  const agent = await set(
    'serviceAccountCreate',
    { name: 'Agent', role: 'RESPONDER', proposesOnly: true },
    'token',
  );
  const proposed = { project, title: 'Search is slow', body: 'We are looking.', severity: 'MINOR' };
  await world.as(agent.token).mutate('incidentOpen', proposed);

  await expect.poll(() => db.delivery.count({ where: { state: 'DEFERRED' } })).toBeGreaterThan(0);
  const tomorrow = new TestClock();
  tomorrow.advance(DAY_MS);
  await sendDueDigests({ ...services, clock: tomorrow });

  const unsubscribeLinks = await Promise.all(
    READERS.map(async (email) => ({ email, link: await mailedLink(email, 'unsubscribe') })),
  );
  return { unsubscribeLinks, links };
}
