import { expect, it } from 'vitest';
import { fillAsImported, giveAlias, inDays } from '../../page/imported.ts';
import { testShop } from '../../status/shop.ts';
import { refusal, restClient } from './client.ts';

async function scriptedShop() {
  const shop = await testShop();
  let seen = 0;
  /** The types of the events for subscribers since it was last asked. */
  async function told() {
    const events = (await shop.events()).slice(seen);
    seen += events.length;
    return events.filter(({ reach }) => reach !== 'TEAM').map(({ type }) => type);
  }
  return { ...shop, told, rest: restClient(shop) };
}

it('takes an incident from its opening to its postmortem, and back', async () => {
  const { rest, told, ...shop } = await scriptedShop();
  await giveAlias(shop, 'COMPONENT', 'oldapi', shop.ids.api);
  await rest('PATCH /components/oldapi.json', 'component[status]=partial_outage');
  const form =
    'incident[name]=API+errors&incident[component_ids][]=oldapi&incident[components][oldapi]=partial_outage';
  const opened = await rest('POST /incidents.json', form);
  expect(opened).toMatchObject({
    name: 'API errors',
    status: 'investigating',
    impact: 'major',
    resolved_at: null,
    components: [{ id: 'oldapi', status: 'partial_outage' }],
    incident_updates: [
      { body: 'Investigating.', affected_components: [{ code: 'oldapi', new_status: 'partial_outage' }] },
    ],
  });
  expect(await told()).toEqual(['component.changed', 'incident.opened']);

  const path = `/incidents/${opened.id}`;
  const change = (incident: object) => rest(`PATCH ${path}`, { incident });
  await change({ body: 'Still lokking.', deliver_notifications: false });
  const renamed = await change({ name: 'Errors', status: 'investigating' });
  expect(renamed).toMatchObject({ name: 'Errors', incident_updates: { length: 2 } });
  await giveAlias(shop, 'UPDATE', 'oldupdate', renamed.incident_updates[0].id);
  const corrected = await rest(
    `PUT ${path}/incident_updates/oldupdate`,
    'incident_update[body]=Still+looking.',
  );
  expect(corrected).toMatchObject({ id: 'oldupdate', body: 'Still looking.' });
  expect(await told()).toEqual([]);

  expect((await change({ components: { oldapi: 'major_outage' } })).impact).toBe('critical');
  expect(await rest.attempt(`PATCH ${path}`, 'incident[status]=completed')).toEqual(refusal(422, /resolved/));
  expect(
    await change({ status: 'resolved', body: 'Fixed.', components: { oldapi: 'operational' } }),
  ).toMatchObject({
    resolved_at: expect.any(String),
    components: [{ status: 'operational' }],
  });
  expect(await told()).toEqual(['incident.updated', 'incident.resolved']);

  expect((await rest.attempt(`GET ${path}/postmortem`)).status).toBe(404);
  await rest(`PUT ${path}/postmortem`, 'postmortem[body_draft]=First+try');
  await rest(`DELETE ${path}/postmortem`, undefined, 204);
  const draft = await rest(`PUT ${path}/postmortem`, { postmortem: { body_draft: 'A bad deploy.' } });
  expect(draft).toMatchObject({ body: null, body_draft: 'A bad deploy.', published_at: null });
  const published = await rest(`PUT ${path}/postmortem/publish`, 'postmortem[notify_subscribers]=true');
  expect(published).toMatchObject({ body: 'A bad deploy.', published_at: expect.any(String) });
  expect(await told()).toEqual(['incident.postmortem']);

  expect((await rest(`DELETE ${path}`)).postmortem_body).toBe('A bad deploy.');
  expect((await rest.attempt(`GET ${path}`)).status).toBe(404);
  expect((await shop.app.inject(`/status/shop${path}`)).body).toContain('withdrawn');

  await told();
  const past = {
    name: 'Old',
    body: 'It broke.',
    status: 'resolved',
    backfilled: true,
    backfill_date: '2024-05-06',
  };
  const backfilled = await rest('POST /incidents', { incident: past });
  expect(backfilled).toMatchObject({
    status: 'resolved',
    backfilled: true,
    created_at: '2024-05-06T00:00:00.000Z',
  });
  await rest(`PATCH /incidents/${backfilled.id}`, { incident: { body: 'More on it.' } });
  const quiet = await rest(
    'POST /incidents',
    'incident[name]=Quiet&incident[impact_override]=major&incident[deliver_notifications]=false',
  );
  expect(await told()).toEqual([]);
  await rest(`PATCH /incidents/${quiet.id}`, 'incident[body]=Now+aloud.');
  expect(await told()).toEqual(['incident.opened']);
});

it('treats an incident with a schedule as maintenance', async () => {
  const { rest, told, ...shop } = await scriptedShop();
  const window = {
    name: 'Upgrade',
    scheduled_for: inDays(3),
    scheduled_until: inDays(4),
    component_ids: [shop.ids.db],
  };
  const planned = await rest('POST /incidents', { incident: { ...window, scheduled_remind_prior: true } });
  expect(planned).toMatchObject({
    status: 'scheduled',
    impact: 'maintenance',
    scheduled_for: window.scheduled_for,
    scheduled_remind_prior: true,
    scheduled_auto_completed: false,
  });

  const change = (incident: object | string, { id } = planned) =>
    rest(`PATCH /incidents/${id}`, typeof incident === 'string' ? incident : { incident });
  const moved = await change(
    'incident[scheduled_for]=2099-01-01T12:00:00+02:00&incident[scheduled_until]=2099-01-01 12:00:00 UTC',
  );
  expect(moved).toMatchObject({
    scheduled_for: '2099-01-01T10:00:00.000Z',
    scheduled_until: '2099-01-01T12:00:00.000Z',
  });
  await change({ scheduled_for: inDays(1), scheduled_until: inDays(2) });
  expect(await change({ status: 'in_progress', body: 'Here we go.' })).toMatchObject({
    status: 'in_progress',
    components: [{ status: 'under_maintenance' }],
    incident_updates: [{ body: 'Here we go.' }, { status: 'scheduled' }],
  });
  await change({ status: 'verifying', body: 'Checking.', deliver_notifications: false });
  expect((await change({ status: 'completed' })).components).toMatchObject([{ status: 'operational' }]);
  await change({ status: 'completed' });
  expect(await told()).toEqual(
    ['scheduled', 'updated', 'updated', 'started', 'completed'].map((step) => `maintenance.${step}`),
  );

  const quiet = await rest('POST /incidents', { incident: { ...window, deliver_notifications: false } });
  expect((await change({ status: 'completed' }, quiet)).status).toBe('completed');
  const past = { ...window, status: 'completed', scheduled_for: inDays(-2), scheduled_until: inDays(-1) };
  const recorded = await rest('POST /incidents', { incident: past });
  expect(await told()).toEqual([]);
  await rest(`DELETE /incidents/${recorded.id}`);
  expect(await rest.listed('/incidents/scheduled')).toEqual([quiet.id, planned.id]);
});

it('tells subscribers nothing but an end that they are owed, if a script says so', async () => {
  const { rest, told, ...shop } = await scriptedShop();
  const { api, db } = shop.ids;
  const post = (incident: object) => rest('POST /incidents', { incident: { name: 'Errors', ...incident } });
  const hush = ({ id }: { id: string }, incident: object) =>
    rest(`PATCH /incidents/${id}`, { incident: { ...incident, deliver_notifications: false } });
  const window = { scheduled_for: inDays(3), scheduled_until: inDays(4) };
  const [announced, held] = [
    await post({ impact_override: 'major' }),
    await post({ impact_override: 'minor' }),
  ];
  const planned = await post(window);
  expect(await told()).toEqual(['incident.opened', 'maintenance.scheduled']);

  expect((await hush(announced, { status: 'identified' })).status).toBe('identified');
  await hush(announced, { impact_override: 'critical', body: 'Worse.' });
  await hush(announced, { components: { [api]: 'major_outage' } });
  await hush(held, { impact_override: 'critical', body: 'Worse.' });
  await hush(planned, { scheduled_until: inDays(5), component_ids: [db] });
  await post({
    ...window,
    status: 'in_progress',
    deliver_notifications: false,
    auto_transition_deliver_notifications_at_start: true,
  });
  expect(await told()).toEqual([]);

  const resolved = await hush(announced, {
    status: 'resolved',
    components: { [api]: 'degraded_performance' },
  });
  expect(resolved.components).toMatchObject([{ status: 'degraded_performance' }]);
  await hush(announced, { impact_override: 'minor', body: 'It was less bad.' });
  await hush(announced, { status: 'monitoring' });
  expect(await told()).toEqual(['incident.resolved']);

  // Its opening was to be delivered.
  await shop.mutate('incidentSendNow', { incident: held.id });
  expect(await told()).toEqual(['incident.opened']);
});

it('pages and searches each list in its own way, and shows nothing internal', async () => {
  const { rest, ...shop } = await scriptedShop();
  const { open, running } = await fillAsImported(shop);
  const secret = await shop.open({ title: 'Secret', internal: true });
  await shop.update(open, { body: 'A secret note.', internal: true });

  const all = ['oldcoming', open, running, 'oldpast'];
  for (const [list, ids] of Object.entries({
    '': all,
    '.json?limit=3&page=2': ['oldpast'],
    '?limit=1&page=0': ['oldcoming'],
    '?q=SLOW': ['oldpast'],
    '?q=brief+pauses': ['oldcoming', running],
    '?q=secret': [],
    '?q=%25': [],
    '/unresolved.json': [open],
    '/scheduled?per_page=1&page=2': [running],
    '/upcoming': ['oldcoming'],
    '/active_maintenance': [running],
  })) {
    expect(await rest.listed(`/incidents${list}`), list).toEqual(ids);
  }
  expect(JSON.stringify(await rest('GET /incidents'))).not.toMatch(/secret/i);
  expect((await rest.attempt(`GET /incidents/${secret}`)).status).toBe(404);
});
