import { expect, test } from '../support/console.ts';

test('a customer objects through the link in their mail, and the console shows it', async ({
  belfry,
  admin,
  page,
  context,
}) => {
  await belfry.start();
  await admin.setUp();
  const { maintenanceSchedule } = await belfry.graphql(`mutation {
    projectSetRehearsal(input: { project: "acme", rehearsal: true }) { userErrors { message } }
    componentCreate(input: { project: "acme", key: "api", name: "API" }) { userErrors { message } }
    customerGroupCreate(input: {
      project: "acme", key: "bank", name: "Bank", addresses: ["ops@bank.example", "it@bank.example"]
    }) { userErrors { message } }
    maintenanceSchedule(input: {
      project: "acme", title: "Database upgrade", body: "We are moving to a newer version.", components: ["api"]
      impact: "The API is read-only.", startsAt: "2090-01-01T10:00Z", endsAt: "2090-01-01T11:00Z"
    }) { maintenance { id } }
  }`);
  await page.goto(new URL(`/admin/acme/maintenance/${maintenanceSchedule.maintenance.id}`, page.url()).href);
  await admin.press('Ask for approval');
  await admin.press('Send request');
  const answers = page.getByRole('table', { name: 'Answers of Bank' });
  await expect(answers.getByText('No answer')).toHaveCount(2);

  const mails = () =>
    belfry.sql(
      `SELECT text FROM "CapturedMessage" WHERE address = 'ops@bank.example' AND subject LIKE '[Approval%'`,
    );
  await expect.poll(mails).toHaveLength(1);
  const customer = await context.newPage();
  await customer.goto(/\S+\/hooks\/approval\/\S+/.exec((await mails())[0].text)![0]);
  await customer.getByLabel('Comment').fill('That is our year end.');
  await customer.getByRole('button', { name: 'Object' }).click();
  await expect(customer.getByRole('status')).toHaveText('You have objected.');
  await expect(customer.getByLabel('Comment')).toHaveValue('That is our year end.');
  await customer.close();

  await expect(answers.getByRole('row', { name: 'ops@bank.example' })).toContainText(
    /Objected.*our year end/,
  );
  await admin.expectAccessible();
  await admin.press('Withdraw');
  await admin.press('Withdraw request');
  await expect(answers).toBeHidden();
});
