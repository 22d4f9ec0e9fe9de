import { HttpReceiver } from '../../server/test/support/http-receiver.ts';
import { modelEnv, modelStandIn } from '../../server/test/support/model.ts';
import { expect, test } from '../support/console.ts';

const ANSWER = 'Logins have failed since the morning.';

test("the model's summary is marked, its drafts keep what was typed, and it can be switched off", async ({
  belfry,
  admin,
  page,
}) => {
  const model = await HttpReceiver.start(modelStandIn(ANSWER));
  await belfry.start({ env: modelEnv(model.url('/v1')) });
  await admin.setUp();
  const { list } = await belfry.graphql(`mutation {
    list: destinationCreate(input: { project: "acme", name: "Team", emailList: { addresses: ["team@example.com"] } }) {
      destination { id }
    }
  }`);
  const { opened } = await belfry.graphql(`mutation {
    routeCreate(input: { project: "acme", name: "All", destinations: ["${list.destination.id}"] }) { route { id } }
    opened: incidentOpen(input: { project: "acme", title: "Logins fail", body: "We are looking.", severity: MAJOR }) {
      incident { id }
    }
  }`);
  await admin.visit(`acme/incidents/${opened.incident.id}`);
  await expect(page.getByRole('region', { name: 'Summary written by a model' })).toContainText(ANSWER);

  const answer = model.hold();
  await admin.press('Draft with the model');
  await admin.fill({ Message: 'Typed meanwhile.', Status: 'Resolved' });
  answer();
  await expect(page.getByLabel('Message', { exact: true })).toHaveValue(`Typed meanwhile.\n\n${ANSWER}`);
  await admin.expectAccessible();
  await admin.press('Resolve incident');

  await admin.press('Write it for the team');
  await admin.dialog.getByRole('button', { name: 'Draft with the model' }).click();
  await expect(admin.dialog).toContainText('A model wrote this draft.');
  await admin.submitDialog('Add note');
  expect(await belfry.sql('SELECT internal FROM "IncidentUpdate" WHERE body = $1', [ANSWER])).toEqual([
    { internal: true },
  ]);

  await model.close();
  await admin.visit('acme/settings');
  await admin.press('Try the model');
  const warning = page.getByText('The model is failing');
  await expect(warning).toBeVisible();
  await page.getByRole('switch', { name: 'Use small-model for this project' }).press('Space');
  await expect(warning).toBeHidden();
});
