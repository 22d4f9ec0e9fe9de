import { expect, test } from '../support/console.ts';

test("settings forget their secrets, show mistakes at their fields, and leave others' changes alone", async ({
  belfry,
  admin,
  page,
}) => {
  await belfry.start();
  await admin.setUp();
  const change = async (mutation: string, input: string, selection = '') =>
    (
      await belfry.graphql(
        `mutation { made: ${mutation}(input: { ${input} }) { ${selection} userErrors { message } } }`,
      )
    ).made;
  const read = async (fields: string) =>
    (await belfry.graphql(`{ project(slug: "acme") { ${fields} } }`)).project;

  await test.step('mail', async () => {
    await admin.open('Mail settings');
    await page.getByLabel('Its own provider').check();
    await admin.fill({
      Sender: 'nobody',
      Host: '127.0.0.1',
      Port: '70000',
      User: 'belfry',
      Password: 'a secret',
    });
    await admin.press('Send test');
    await expect(admin.field('Sender')).toBeFocused();
    await expect(admin.field('Sender')).toHaveAttribute('aria-invalid', 'true');
    await expect(admin.field('Port')).toHaveAccessibleDescription('Use a number of at most 65,535.');
    await expect(page.getByRole('region', { name: 'Test' }).getByRole('alert')).toBeHidden();

    await admin.fill({ Sender: 'status@example.com', Port: '99999999999' });
    await admin.press('Save');
    await expect(admin.field('Port')).toHaveAccessibleDescription('Use a whole number of up to 9 digits.');
    await admin.fill({ Port: String(belfry.env.BELFRY_PORT) });
    await admin.press('Save');
    await expect(page.getByText('Mail settings saved.')).toBeVisible();
    await expect(admin.field('Password')).toHaveValue('');
    await expect(admin.field('User')).toHaveValue('belfry');
  });

  await test.step('SMS, which another tab changes meanwhile', async () => {
    const accountSid = `AC${'0'.repeat(32)}`;
    await admin.open('SMS');
    await admin.fill({ 'Account SID': accountSid, 'Auth token': 'a'.repeat(32), Sender: '+12025550100' });
    await admin.press('Save');
    await expect(admin.field('Auth token')).toHaveValue('');

    await change(
      'smsAccountUpdate',
      `project: "acme", sms: { accountSid: "${accountSid}", from: "+12025550199" }`,
    );
    await admin.fill({ 'Messages per second': '3' });
    await admin.press('Save');
    await expect
      .poll(() => read('sms { from perSecond }'))
      .toEqual({ sms: { from: '+12025550199', perSecond: 3 } });
  });

  await test.step('dialogs save only what was changed in them', async () => {
    await change('componentCreate', 'project: "acme", key: "api", name: "API"');
    await admin.open('Components');
    await admin.rowAction('API', 'Edit');
    await change('componentUpdate', 'project: "acme", component: "api", description: "Theirs"');
    await admin.submitDialog('Save', { Name: 'Mine' });
    expect(await read('components { name description }')).toEqual({
      components: [{ name: 'Mine', description: 'Theirs' }],
    });

    const { destination } = await change(
      'destinationCreate',
      'project: "acme", name: "Ops", emailList: { addresses: ["a@example.com"] }',
      'destination { id }',
    );
    await admin.open('Destinations');
    await admin.rowAction('Ops', 'Edit');
    await change(
      'destinationUpdate',
      `destination: "${destination.id}", timeoutSeconds: 7, emailList: { addresses: ["b@example.com"] }`,
    );
    await admin.submitDialog('Save', { Name: 'Mine' });
    expect(await read('destinations { name timeoutSeconds settings }')).toMatchObject({
      destinations: [{ name: 'Mine', timeoutSeconds: 7, settings: { addresses: ['b@example.com'] } }],
    });
  });

  await test.step('a dialog warns of a field that someone else saved meanwhile', async () => {
    await admin.open('Components');
    await admin.rowAction('Mine', 'Edit');
    await admin.fill({ Name: 'Ours' });
    await change('componentUpdate', 'project: "acme", component: "api", name: "Theirs"');
    await admin.press('Save');
    await expect(admin.field('Name')).toHaveAccessibleDescription(/changed elsewhere/);
    await admin.submitDialog('Save');
    expect(await read('components { name }')).toEqual({ components: [{ name: 'Ours' }] });
  });

  await test.step('an edit can be taken back after its answer was lost', async () => {
    await admin.rowAction('Ours', 'Edit');
    await admin.fill({ Name: 'Mistake' });
    await admin.loseNextAnswer();
    await admin.press('Save');
    await expect(admin.dialog).toContainText('may or may not have gone through');
    await admin.submitDialog('Save', { Name: 'Ours' });
    expect(await read('components { name }')).toEqual({ components: [{ name: 'Ours' }] });
  });

  await test.step('a refusal is shown even if the dialog was closed meanwhile', async () => {
    await admin.rowAction('Ours', 'Edit');
    await admin.fill({ Name: '' });
    let answer = () => {};
    const closed = new Promise<void>((resolve) => (answer = resolve));
    await page.route('**/graphql', (route) => closed.then(() => route.fallback()));
    await admin.press('Save');
    await admin.press('Cancel');
    await expect(admin.dialog).toBeHidden();
    answer();
    await expect(page.getByText('That did not work')).toBeVisible();
    await page.reload();
  });

  await test.step("a route is made once, and “Save anyway” saves the edit beside another's", async () => {
    const routes = async () =>
      (await read('routes { id isDefault severities destinations { name } }')).routes.filter(
        (route: { isDefault: boolean }) => !route.isDefault,
      );
    await admin.open('Routes');
    await admin.press('Add route');
    await admin.fill({ Name: 'Urgent' });
    for (const tick of ['Mine', 'Critical', 'Major']) await admin.dialog.getByLabel(tick).check();
    await admin.loseNextAnswer();
    await admin.press('Save');
    await expect(admin.dialog).toContainText('may or may not have gone through');
    await admin.submitDialog('Save');
    const [route, ...doubles] = await routes();
    expect(doubles).toEqual([]);

    await admin.rowAction('Urgent', 'Edit');
    await change('routeUpdate', `route: "${route.id}", severities: [CRITICAL, MAJOR, MINOR]`);
    await admin.dialog.getByLabel('Major').uncheck();
    await admin.press('Save');
    await admin.submitDialog('Save anyway');
    expect(await routes()).toMatchObject([{ severities: ['CRITICAL', 'MINOR'] }]);
  });

  await test.step("the report schedule keeps another's cadence", async () => {
    await change('reportScheduleSet', 'project: "acme", cadence: WEEKLY');
    await admin.visit('acme/reports');
    await admin.press('Schedule');
    await change('reportScheduleSet', 'project: "acme", cadence: MONTHLY');
    await admin.dialog.getByLabel('Internal').check();
    await admin.submitDialog('Save');
    expect(await read('reportSchedule { cadence internal }')).toEqual({
      reportSchedule: { cadence: 'MONTHLY', internal: true },
    });
  });
});
