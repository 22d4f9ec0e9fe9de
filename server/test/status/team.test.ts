import { expect, test } from 'vitest';
import { changeProject } from '../../src/status/change.ts';
import { openIncident } from '../../src/status/incidents/open.ts';
import { tellTeam } from '../../src/status/incidents/publishing.ts';
import { updateIncident } from '../../src/status/incidents/update.ts';
import { affecting, opening, testShop } from './shop.ts';

const project = 'shop';

test("the team's view has the details, the actor and the acknowledgement, and the public one none of them", async () => {
  const shop = await testShop();
  const owner = shop.as(await shop.ownerCookie());
  const { db, clock } = shop.services;
  const { id: projectId } = await db.project.findFirstOrThrow();
  const minutesAgo = (minutes: number) => new Date(clock.now().getTime() - minutes * 60_000);
  await db.deployment.createMany({
    data: [59, 61].map((minutes) => ({ projectId, name: `v${minutes}`, at: minutesAgo(minutes) })),
  });

  const details = {
    summary: 'S',
    impact: 'I',
    rootCause: 'R',
    recommendedAction: 'A',
    environment: 'staging',
  };
  const input = opening({ ...details, tier: 'DIGEST', ...affecting({ api: 'MAJOR_OUTAGE' }) });
  const incident = (await owner.mutate('incidentOpen', input, 'incident { id }')).incident.id;
  const acknowledge = () =>
    owner.attempt('incidentAcknowledge', { incident }, 'incident { acknowledgedBy updates { author } }');
  const [first] = await Promise.all([acknowledge(), acknowledge()]);
  expect(first.incident).toEqual({ acknowledgedBy: 'Owner', updates: [{ author: 'Owner' }] });
  await shop.update(incident, { status: 'RESOLVED', rootCause: 'A full disk', summary: null });
  await shop.update(incident, { status: 'IDENTIFIED' });

  const [opened, acknowledged, resolved, reopened, ...others] = await shop.events();
  expect(others).toEqual([]);
  expect(opened.teamView).toMatchObject({
    actor: { name: 'Owner' },
    pageStatus: 'critical',
    incident: {
      ...details,
      source: 'manual',
      tier: 'digest',
      acknowledgedAt: null,
      deployments: [{ name: 'v59' }],
    },
  });
  expect(Object.keys(opened.publicView!).sort()).toEqual(['incident', 'pageStatus', 'project']);
  expect(JSON.stringify(opened.publicView)).not.toMatch(
    /summary|impact|rootCause|recommended|staging|source|tier|v59/,
  );
  expect(acknowledged).toMatchObject({
    type: 'incident.acknowledged',
    publicView: null,
    teamView: { incident: { acknowledgedAt: expect.any(String) } },
  });
  expect(resolved.teamView).toMatchObject({
    pageStatus: 'none',
    incident: { rootCause: 'A full disk', summary: null, impact: 'I' },
  });
  expect(reopened.teamView).toMatchObject({ incident: { acknowledgedAt: null } });
});

test("a machine's incident counts as edited once a member or key changes it, and not for a note or a comment", async () => {
  const shop = await testShop();
  const { services } = shop;
  const { id: projectId } = await services.db.project.findFirstOrThrow();
  const {
    incident: { id },
  } = await changeProject(services, projectId, (change) =>
    openIncident(
      change,
      opening({ internal: true, source: 'monitor', monitor: 'ping', ...affecting({ api: 'MAJOR_OUTAGE' }) }),
    ),
  );
  const editedAt = async () => (await services.db.incident.findFirstOrThrow()).editedAt;

  await changeProject(services, projectId, (change) =>
    updateIncident(change, id, { body: 'Worse.', severity: 'CRITICAL' }),
  );
  await shop.mutate('componentDelete', { project, component: 'api' });
  const comment = { id, body: 'Mine.' };
  const commented = await changeProject(services, projectId, (change) =>
    tellTeam(change, id, 'incident.commented', { comment }),
  );
  expect(commented).toMatchObject({
    scope: [shop.ids.api],
    publicView: null,
    teamView: { comment, incident: { monitor: 'ping' } },
  });
  await shop.mutate('incidentAcknowledge', { incident: id });
  await shop.update(id, { internal: true });
  expect(await editedAt()).toBeNull();

  await shop.update(id, { status: 'IDENTIFIED' });
  expect(await editedAt()).toEqual(expect.any(Date));
});

test('a draft is saved by name, tells nobody, and can be published after one of its components is gone', async () => {
  const shop = await testShop();
  const save = (input: object) =>
    shop.attempt('incidentDraftSave', { project, name: 'Failover', ...input }, 'draft { id }');
  const drafts = async () =>
    (
      await shop.gql(
        '{ project(slug: "shop") { incidentDrafts { title body severity components { component status } } } }',
      )
    ).project.incidentDrafts;

  const { draft } = await save({ title: 'Old' });
  const content = { title: 'Database failover', body: 'Writes pause.', severity: 'MAJOR' };
  expect(
    (await save({ ...content, ...affecting({ db: 'MAJOR_OUTAGE', web: 'PARTIAL_OUTAGE' }) })).draft,
  ).toEqual(draft);
  expect((await save(affecting({ cdn: 'MAJOR_OUTAGE' }))).userErrors).toMatchObject([{ code: 'NOT_FOUND' }]);
  await shop.mutate('componentDelete', { project, component: 'web' });
  expect(await drafts()).toEqual([{ ...content, ...affecting({ db: 'MAJOR_OUTAGE' }) }]);
  expect(await shop.events()).toEqual([]);

  await shop.open((await drafts())[0]);
  await shop.mutate('incidentDraftDelete', { draft: draft.id });
  expect(await drafts()).toEqual([]);
});
