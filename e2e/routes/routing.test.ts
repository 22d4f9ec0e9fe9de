import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HttpReceiver } from '../../server/test/support/http-receiver.ts';
import { ADMIN, expect, test } from '../support/console.ts';

const config = `
[projects.acme]
name = "Acme"
components.api.name = "API"
destinations.team = { name = "Team", emailList.addresses = ["\${TEAM_ADDRESS}"] }
routes.default.destinations = ["team"]
`;

test('a mistake in the configuration file stops the check and the start, with the nearest name', async ({
  belfry,
}) => {
  const file = join(belfry.folder, 'belfry.toml');
  writeFileSync(file, config.replace('["team"]', '["taem"]'));
  const env = { BELFRY_CONFIG: file, TEAM_ADDRESS: 'ops@example.com' };
  for (const command of [['config', 'check'], ['start']]) {
    const run = belfry.run(process.execPath, ['bin/belfry.js', ...command], env);
    expect(await run.ended).toBe(1);
    expect(run.output).toMatch(/routes\.default\.destinations: .*The nearest is "team"/);
  }
});

test('an admin adds destinations and a route beside those of the file, and tries them out', async ({
  belfry,
  admin,
  page,
}) => {
  const file = join(belfry.folder, 'belfry.toml');
  writeFileSync(file, config);
  await belfry.start({ env: { BELFRY_CONFIG: file, TEAM_ADDRESS: 'ops@example.com' } });
  const provider = await HttpReceiver.start(() => ({
    body: { ok: true, team: 'Acme HQ', channels: [{ id: 'C100', name: 'incidents' }] },
  }));
  await page.goto(belfry.firstAdminLink);
  await admin.fill({ Name: ADMIN.name, 'E-mail': ADMIN.email, Password: ADMIN.password });
  await admin.press('Create admin');
  await admin.expectPage('Overview');

  await admin.open('Destinations');
  await expect(admin.row('Team')).toContainText('In belfry.toml');
  await expect(page.getByRole('button', { name: 'Actions for Team' })).toHaveCount(0);

  await admin.press('Add destination');
  await admin.dialog.getByRole('button', { name: /^Slack \(bot\)/ }).click();
  await admin.fill({ 'Bot token': 'xoxb-token', 'API URL': provider.url('/api') });
  await admin.press('Connect');
  await admin.choose('Channel', '#incidents');
  await admin.submitDialog('Save', { Name: 'Chat', 'Retry schedule': '5, 30' });
  await admin.row('Chat').getByRole('button', { name: 'Send test' }).click();
  await expect(admin.dialog).toContainText('The test was accepted.');
  await admin.press('Close');
  expect(provider.requests.at(-1)).toMatchObject({
    headers: { authorization: 'Bearer xoxb-token' },
    json: { channel: 'C100' },
  });

  await admin.press('Add destination');
  await admin.dialog.getByRole('button', { name: /^Custom HTTP/ }).click();
  await admin.press('Matrix');
  await expect(admin.field('Method')).toHaveValue('PUT');
  await admin.expectAccessible();
  await admin.submitDialog('Save', { Name: 'Room', URL: provider.url('/room') });
  await provider.close();

  await admin.open('Routes');
  await admin.press('Add route');
  await admin.fill({ Name: 'Emergencies' });
  await admin.dialog.getByLabel('Chat').check();
  await admin.dialog.getByLabel('Critical').check();
  await admin.press('Save');
  await expect(admin.dialog).toContainText('Team, of critical severity: incident.opened, incident.resolved');
  await admin.expectAccessible();
  await admin.submitDialog('Save anyway');

  const told = page.getByRole('group', { name: 'Destinations that get it' });
  await expect(told).toContainText(/YesTeam.*NoChat.*It needs the severity critical/);
  await admin.fill({ Severity: 'CRITICAL' });
  await expect(told).toContainText(/NoTeam.*YesChat/);
  await admin.expectAccessible();

  await admin.open('Component switches');
  await page.getByRole('switch', { name: 'Notifications for API' }).click();
  await expect(page.getByRole('switch', { name: 'E-mail for API' })).toBeDisabled();
  await admin.rowAction('API', 'Set extra address');
  await admin.submitDialog('Save', { 'Extra address': 'copy@example.com' });
  await expect(admin.row('API')).toContainText('copy@example.com');
  await admin.expectAccessible();

  await admin.open('Routes');
  await admin.choose('Affected components', 'API');
  await expect(told).toContainText('Every affected component has its channel muted.');
});

test('a new pager gets critical incidents, gaps are shown, and a deletion names what depends on it', async ({
  belfry,
  admin,
  page,
}) => {
  const file = join(belfry.folder, 'belfry.toml');
  writeFileSync(file, '[projects.acme]');
  await belfry.start({ env: { BELFRY_CONFIG: file } });
  await page.goto(belfry.firstAdminLink);
  await admin.fill({ Name: ADMIN.name, 'E-mail': ADMIN.email, Password: ADMIN.password });
  await admin.press('Create admin');
  await admin.expectPage('Overview');
  await belfry.graphql(`mutation {
    componentCreate(input: { project: "acme", key: "api", name: "API" }) { userErrors { message } }
    destinationCreate(input: { project: "acme", name: "Ops", emailList: { addresses: ["ops@example.com"] } }) { userErrors { message } }
    routeCreate(input: { project: "acme", name: "API team", components: ["api"], destinations: [] }) { userErrors { message } }
  }`);

  await admin.open('Destinations');
  const gap = page.getByText('A critical incident would reach no destination.');
  await expect(gap).toBeVisible();
  await expect(admin.row('Ops')).toContainText('Gets nothingNo route names it.');

  await admin.open('Routes');
  const testerWarns = page.getByText('This critical incident would reach no destination.');
  await expect(page.getByRole('group', { name: 'Destinations that get it' })).toContainText('Ops');
  await expect(testerWarns).toBeHidden();
  await admin.fill({ Severity: 'CRITICAL' });
  await expect(testerWarns).toBeVisible();
  await admin.open('Destinations');

  await admin.press('Add destination');
  await admin.dialog.getByRole('button', { name: /^PagerDuty/ }).click();
  await expect(admin.field('Route')).toHaveValue('Critical incidents');
  const pager = await HttpReceiver.start();
  await admin.fill({ Name: 'ops', 'Integration key': 'key', 'Events URL': pager.url() });
  await admin.press('Save');
  await expect(admin.field('Name')).toHaveAccessibleDescription(/Another destination is called/);
  await admin.loseNextAnswer();
  await admin.submitDialog('Save', { Name: 'On call' });
  await expect(page.getByText('The answer was lost, but On call was added')).toBeVisible();
  await expect(admin.row('On call')).toContainText('Critical incidents');
  await expect(gap).toBeHidden();
  await pager.close();

  await admin.open('Components');
  await admin.rowAction('API', 'Archive');
  await expect(admin.dialog).toContainText('Route "API team": It covers nothing else, so it is deleted too.');
  await admin.expectAccessible();
  await admin.submitDialog('Archive');
  await admin.open('Routes');
  await expect(admin.row('Critical incidents')).toBeVisible();
  await expect(admin.row('API team')).toHaveCount(0);
  await admin.fill({ Severity: 'CRITICAL' });
  await expect(page.getByRole('group', { name: 'Destinations that get it' })).toContainText('YesOn call');
  await expect(testerWarns).toBeHidden();
});
