import { expect, it } from 'vitest';
import { fillAsImported } from '../../page/imported.ts';
import { testShop } from '../../status/shop.ts';
import { ADMIN_KEY } from '../../support/api.ts';
import { refusal, restClient } from './client.ts';

it('lets each key do what its role allows in its own project, and nothing else', async () => {
  const shop = await testShop();
  const { db } = shop.services;
  const { open, coming } = await fillAsImported(shop);
  await shop.mutate('projectCreate', { slug: 'blog', name: 'Blog' });
  await shop.mutate('subscribersAdd', { project: 'shop', subscribers: [{ email: 'reader@example.com' }] });
  const { id: reader } = await db.subscriber.findFirstOrThrow();
  const [update] = (await restClient(shop)(`GET /incidents/${open}`)).incident_updates;
  const as = async (...key: Parameters<typeof shop.keyFor>) => restClient(shop, await shop.keyFor(...key));
  const [viewer, responder] = [await as('shop', 'VIEWER'), await as('shop', 'RESPONDER')];
  const readOnly = await as('shop', 'ADMIN', true);
  const blogKey = await shop.keyFor('blog', 'ADMIN');

  const forResponders = [
    ['POST /incidents', 'incident[name]=New'],
    [`PATCH /incidents/${open}`, 'incident[body]=New'],
    [`PATCH /incidents/${coming}`, 'incident[body]=New'],
    [`PATCH /incidents/${open}/incident_updates/${update.id}`, 'incident_update[body]=New'],
    [`PUT /incidents/${open}/postmortem`, 'postmortem[body_draft]=New'],
    [`DELETE /incidents/${open}`],
    ['PATCH /components/oldapi', 'component[status]=major_outage'],
  ];
  const forAdmins = [
    ['PATCH', 'page[name]=New'],
    ['POST /components', 'component[name]=New'],
    ['PATCH /components/oldapi', 'component[name]=New&component[status]=major_outage'],
    ['DELETE /components/oldapi'],
    ['POST /component-groups', 'component_group[name]=New&component_group[components][]='],
    ['PUT /component-groups/oldgroup', 'component_group[components][]='],
    ['DELETE /component-groups/oldgroup'],
    ['POST /subscribers', 'subscriber[email]=new@example.com'],
    ['POST /subscribers/unsubscribe', `subscribers[]=${reader}`],
    [`DELETE /subscribers/${reader}`],
  ];
  const state = () =>
    Promise.all([db.auditEntry.count(), db.event.count(), db.incidentUpdate.count(), shop.statuses()]);
  const before = await state();
  for (const [caller, requests] of [
    [viewer, [...forResponders, ...forAdmins]],
    [readOnly, [...forResponders, ...forAdmins]],
    [
      responder,
      [...forAdmins, ['GET /subscribers'], ['GET /subscribers/count'], [`GET /subscribers/${reader}`]],
    ],
  ]) {
    for (const [request, body] of requests)
      expect((await caller.attempt(request, body)).status, request).toBe(403);
  }
  for (const page of ['shop', 'oldpage', 'blog']) {
    const named = [...forResponders, ...forAdmins].filter(([request]) => /\/.+\/(?!unsub)/.test(request));
    for (const [request, body] of [...named, [`GET /incidents/${open}`], [`GET /subscribers/${reader}`]])
      expect((await restClient(shop, blogKey, page).attempt(request, body)).status, request).toBe(404);
  }
  expect(await state()).toEqual(before);

  const read = await viewer('GET /components/oldapi');
  const written = await responder('PUT /components/oldapi', {
    component: { ...read, status: 'partial_outage' },
  });
  expect(written.status).toBe('partial_outage');
  expect(await readOnly.listed('/subscribers', 'email')).toEqual(['reader@example.com']);
  const pages = await shop.app.inject({
    url: '/v1/pages.json',
    headers: { authorization: `Bearer ${blogKey}` },
  });
  expect(pages.json()).toMatchObject([{ name: 'Blog' }]);
  expect((await restClient(shop, blogKey, pages.json()[0].id)('GET')).subdomain).toBe('blog');

  const { headers: cookie } = await shop.memberOf('shop', 'ADMIN');
  for (const headers of [{}, cookie, { authorization: 'OAuth wrong' }]) {
    const response = await shop.app.inject({ url: '/v1/pages/shop/components', headers });
    expect({ status: response.statusCode, body: response.json() }).toEqual(refusal(401, /OAuth KEY/));
  }
});

it('manages components and groups, each request whole or not at all, with the audit entries of GraphQL', async () => {
  const shop = await testShop();
  await fillAsImported(shop);
  const rest = restClient(shop, await shop.keyFor('shop', 'ADMIN'), 'oldpage');
  const audited = () =>
    shop.services.db.auditEntry.findMany({ where: { actorKind: 'SERVICE_ACCOUNT' }, orderBy: { id: 'asc' } });

  expect(await rest('PATCH', { page: { name: 'Store', css_reds: 'f00' } })).toMatchObject({
    id: 'oldpage',
    name: 'Store',
  });
  const form =
    'component[name]=Café+API&component[group_id]=oldgroup&component[status]=major_outage&component[start_date]=2025-01-02';
  const made = await rest('POST /components.json', form);
  expect(made).toMatchObject({
    name: 'Café API',
    page_id: 'oldpage',
    group_id: 'oldgroup',
    status: 'major_outage',
    start_date: '2025-01-02',
    group: false,
  });
  expect((await shop.statuses())['cafe-api']).toBe('MAJOR_OUTAGE');
  const twin = await rest('POST /components', { component: { name: 'Café API' } });
  expect((await shop.app.inject('/status/shop/api/v2/components.json')).body).toContain(twin.id);
  expect(await audited()).toMatchObject([
    { action: 'projectUpdate' },
    { action: 'componentCreate', details: expect.arrayContaining([{ field: 'key', value: '"cafe-api"' }]) },
    { action: 'componentCreate' },
  ]);

  const broken = { component_group: { name: 'Edge', components: ['oldapi', 'nope'] } };
  expect(await rest.attempt('POST /component-groups', broken)).toEqual(refusal(422, /"nope"/));
  expect(await rest.listed('/component-groups')).toEqual(['oldgroup']);
  expect(await audited()).toHaveLength(3);

  const edge = await rest('POST /component-groups', {
    component_group: { name: 'Edge', components: ['oldapi'] },
  });
  expect(edge).toMatchObject({ name: 'Edge', components: ['oldapi'] });
  const changed = await rest(`PATCH /component-groups/${edge.id}`, {
    component_group: { name: 'Rim', components: [twin.id] },
  });
  expect(changed).toMatchObject({ name: 'Rim', components: [twin.id] });
  expect((await rest('GET /components/oldapi.json')).group_id).toBeNull();
  expect((await rest(`DELETE /component-groups/${edge.id}`)).name).toBe('Rim');

  await rest(`DELETE /components/${twin.id}`, undefined, 204);
  expect(await rest.attempt(`GET /components/${twin.id}`)).toEqual(refusal(404, /no such component/));
  expect(
    (await shop.services.db.component.findUniqueOrThrow({ where: { id: twin.id } })).archivedAt,
  ).not.toBeNull();
  const all = await rest.listed('/components');
  expect(all).toHaveLength(5);
  expect(await rest.listed('/components?per_page=2&page=2')).toEqual(all.slice(2, 4));

  const together = await Promise.all(
    ['One', 'Two', 'Three'].map((name) =>
      rest('POST /components', { component: { name, status: 'partial_outage' } }),
    ),
  );
  expect(together.map(({ status }) => status)).toEqual(Array(3).fill('partial_outage'));
});

it('answers with the fields that clients of Statuspage read', async () => {
  const shop = await testShop();
  await fillAsImported(shop);
  const rest = restClient(shop, ADMIN_KEY, 'oldpage');
  const incident = await rest('GET /incidents/oldpast');
  const thread = `name status impact impact_override shortlink metadata components incident_updates monitoring_at
    resolved_at scheduled_for scheduled_until scheduled_auto_completed scheduled_auto_in_progress scheduled_remind_prior
    auto_transition_to_maintenance_state reminder_intervals postmortem_body postmortem_published_at page_id updated_at`;
  for (const [answer, fields] of [
    [await rest('GET'), 'name subdomain domain url time_zone allow_email_subscribers updated_at'],
    [incident, thread],
    [await rest('GET /incidents/oldcoming'), thread],
    [
      incident.incident_updates[0],
      'incident_id status body display_at affected_components deliver_notifications',
    ],
    [incident.components[0], 'page_id group_id group name description position status showcase start_date'],
    [await rest('GET /component-groups/oldgroup'), 'page_id name description components position updated_at'],
    [
      await rest('POST /subscribers', 'subscriber[phone_number]=%2B12025550100'),
      'mode email endpoint phone_number phone_country display_phone_number components quarantined_at workspace_name',
    ],
  ]) {
    expect(answer).toMatchObject({
      id: expect.any(String),
      created_at: expect.stringMatching(/^\d{4}-.+Z$/),
    });
    expect(Object.keys(answer)).toEqual(expect.arrayContaining(fields.split(/\s+/)));
  }
});

it('says what is wrong with a request', async () => {
  const shop = await testShop();
  const { attempt } = restClient(shop);
  const name = 'Trouble';
  for (const [request, body, status, words] of [
    ['GET /metrics', undefined, 404, /does not cover/],
    ['POST /incidents/unresolved', {}, 404, /does not cover/],
    ['GET /incidents/%00', undefined, 404, /no such incident/],
    ['GET /subscribers/99999999999', undefined, 404, /no such subscriber/],
    ['GET /incidents?limit=many', undefined, 400, /limit/],
    ['GET /subscribers?limit=10001', undefined, 400, /10,000/],
    ['POST /incidents', {}, 400, /incident.name/],
    ['POST /incidents', 'incident=text', 400, /incident/],
    ['POST /incidents', 'a=1&'.repeat(7000), 400, /at most 6,000/],
    ['POST /incidents', { incident: { name, status: 'broken' } }, 400, /incident.status/],
    ['POST /incidents', { incident: { name, scheduled_for: 'soon' } }, 400, /scheduled_for/],
    ['POST /incidents', { incident: { name: 'x'.repeat(2001) } }, 422, /^name: Use at most/],
    ['POST /incidents', { incident: { name, component_ids: ['\0'] } }, 422, /no component/],
    ['POST /incidents', { incident: { name, status: 'scheduled' } }, 422, /scheduled_until/],
    [
      'POST /incidents',
      { incident: { name, backfilled: true, backfill_date: '2999-01-01' } },
      422,
      /^backfill_date/,
    ],
    ['POST /subscribers', { subscriber: { email: 'nobody' } }, 422, /^email/],
    ['POST /subscribers', { subscriber: { phone_number: '12' } }, 422, /^phone_number/],
    ['PATCH', 'page[viewers_must_be_team_members]=true', 422, /private/],
  ]) {
    expect(await attempt(request, body), request).toEqual(refusal(status, words));
  }
  const headers = { authorization: `OAuth ${ADMIN_KEY}`, 'content-type': 'application/json' };
  const cut = await shop.app.inject({
    method: 'POST',
    url: '/v1/pages/shop/incidents',
    headers,
    body: '{"incident',
  });
  expect({ status: cut.statusCode, body: cut.json() }).toEqual(refusal(400, /JSON/));
  expect(await shop.events()).toEqual([]);
});
