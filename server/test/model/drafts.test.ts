import { expect, test } from 'vitest';
import { project } from '../support/world.ts';
import { ANSWER, modelWorld } from './world.ts';

test("a public draft reads only what every reader sees, and the team's reads the rest", async () => {
  const world = await modelWorld({ worker: false });
  const { model, mutate, attempt, services } = world;
  await mutate('projectUpdate', { project, language: 'de' });
  await mutate('customerGroupCreate', { project, key: 'acme', name: 'Acme' });
  await mutate('componentCreate', { project, key: 'own', name: 'SECRET-component', onlyFor: ['acme'] });
  await mutate('deploymentRecord', { project, name: 'SECRET-deployment' });
  const details = ['summary', 'impact', 'rootCause', 'recommendedAction', 'environment'];
  const { incident } = await world.open({
    title: 'SECRET-title',
    body: 'SECRET-opening',
    internal: true,
    components: ['api', 'own'].map((component) => ({ component, status: 'MAJOR_OUTAGE' })),
    ...Object.fromEntries(details.map((name) => [name, `SECRET-${name}`])),
  });
  const draft = (kind: string, more = {}) =>
    attempt('incidentDraftWithModel', { incident, kind, ...more }, 'text');
  const refusal = async () => (await draft('UPDATE')).userErrors[0]?.message;
  expect(await refusal()).toContain('no public text');

  await mutate('incidentPublish', { incident, title: 'Checkout fails', body: 'We are looking.' });
  await world.update(incident, { body: 'SECRET-note', internal: true });
  await mutate('incidentComment', { incident, body: 'SECRET-comment' });
  await world.update(incident, { body: 'SECRET-retracted' });
  const { id: update } = await services.db.incidentUpdate.findFirstOrThrow({
    where: { body: 'SECRET-retracted' },
  });
  await mutate('incidentRetractUpdate', { update });
  const events = await services.db.event.count();

  expect(await draft('UPDATE', { status: 'MONITORING' })).toEqual({ text: ANSWER, userErrors: [] });
  await draft('POSTMORTEM');
  await draft('TEAM_POSTMORTEM');
  const [instructions, data] = model.requests[0]!.json.messages;
  expect(instructions.content).toContain('Write in German.');
  expect(JSON.parse(data.content)).toMatchObject({
    title: 'Checkout fails',
    nextStatus: 'monitoring',
    components: [{ name: 'API' }],
    timeline: [{ text: 'We are looking.' }],
  });
  expect(model.requests.map(({ body }) => body.match(/(?<=SECRET-)\w+/g)?.sort())).toEqual([
    undefined,
    undefined,
    [...details, 'comment', 'component', 'deployment', 'note', 'opening'].sort(),
  ]);
  expect(await services.db.event.count()).toBe(events);

  await model.close();
  expect(await refusal()).toMatch(/^The model gave no text\. The connection was refused/);
  expect(await world.modelWarning()).toContain('refused');
  expect(await world.metric('model_failing')).toBe(1);
  await model.comeBack();
  await mutate('modelTest', { project });
  expect(await world.modelWarning()).toBeUndefined();
  expect(await world.metric('model_failing')).toBe(0);

  for (let count = 5; count < 20; count++) await mutate('modelTest', { project });
  expect(await refusal()).toContain('20 drafts in 10 minutes');
  await mutate('projectUpdate', { project, useModel: false });
  expect(await refusal()).toContain('switched off');
  expect(model.requests).toHaveLength(19);
});
