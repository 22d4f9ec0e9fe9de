import { expect, test } from '../support/console.ts';

test('a responder edits and approves what a key proposed, and is warned of an overtaken proposal', async ({
  belfry,
  admin,
  page,
}) => {
  await belfry.start();
  await admin.setUp();
  await admin.open('API keys');
  await admin.press('Create service account');
  await admin.field('Only proposes').check();
  await admin.fill({ Name: 'Triage agent' });
  await admin.press('Create');
  const key = await admin.takeSecret();

  const { incidentOpen } = await belfry.graphql(`mutation {
    incidentOpen(input: { project: "acme", title: "Checkout fails", body: "Looking.", severity: MAJOR }) { incident { id } }
  }`);
  const incident = incidentOpen.incident.id;
  async function propose(input: object) {
    const query = `mutation ($input: IncidentUpdateInput!) { incidentUpdate(input: $input) { proposal { id } } }`;
    const response = await page.request.post(`${belfry.url}/graphql`, {
      headers: { authorization: `Bearer ${key}` },
      data: { query, variables: { input: { incident, ...input } } },
    });
    return (await response.json()).data.incidentUpdate.proposal.id;
  }
  const late = await propose({ status: 'MONITORING', body: 'We are watching it.' });
  await propose({ status: 'RESOLVED', body: 'Fixed, lol.', rootCause: 'A bad deploy' });

  await admin.visit(`acme/incidents/${incident}`);
  await expect(page.getByText('2 proposals wait for a responder.')).toBeVisible();
  await page.getByRole('link', { name: 'Resolve “Checkout fails”' }).click();
  await expect(page.getByRole('region', { name: 'Who will be told' })).toContainText('At once');
  await admin.expectAccessible();
  await admin.press('Edit');
  await admin.submitDialog('Save', { Message: 'Payments work again.', Title: 'Payments failed' });
  await expect(page.getByRole('region', { name: 'As first proposed' })).toContainText('Fixed, lol.');
  await admin.press('Approve');
  await expect(page.getByRole('region', { name: 'The decision' })).toContainText('Admin');
  await page.getByRole('link', { name: '#1 Payments failed' }).click();
  await expect(page.getByRole('article').first()).toContainText(
    /as proposed by Triage agent.*Payments work again/,
  );
  expect(await belfry.sql(`SELECT "rootCause" FROM "Incident"`)).toEqual([{ rootCause: 'A bad deploy' }]);

  await page.getByRole('link', { name: 'Review' }).click();
  await expect(admin.row('Update “Checkout fails”')).toContainText('Overtaken');
  await page.setViewportSize({ width: 390, height: 844 });
  await admin.visit(`acme/proposals/${late}`);
  await admin.press('Approve');
  await expect(page.getByRole('alert').filter({ hasText: 'approve it anyway' })).toContainText(
    'would reopen it',
  );
  await admin.press('Reject');
  await admin.submitDialog('Reject', { Reason: 'It is over.' });
  await expect(page.getByRole('region', { name: 'The decision' })).toContainText('It is over.');
});
