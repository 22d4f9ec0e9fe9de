import { TOTP } from 'otpauth';
import { OpenIdProvider } from '../../server/test/support/openid-provider.ts';
import { ADMIN, AdminConsole, expect, test } from '../support/console.ts';

let provider: OpenIdProvider;
test.beforeEach(async () => {
  provider = await OpenIdProvider.start();
});
test.afterEach(() => provider.close());

async function signOn(person: AdminConsole, account: string) {
  await person.page.getByRole('link', { name: 'Use single sign-on' }).click();
  await person.fill({ Account: account });
  await person.press('Continue');
}

test('a team moves from passwords with codes to single sign-on, and gets in when the provider is down', async ({
  belfry,
  admin,
  browser,
}) => {
  Object.assign(belfry.env, {
    BELFRY_OIDC_ISSUER: provider.issuer,
    BELFRY_OIDC_CLIENT_ID: provider.clientId,
    BELFRY_OIDC_CLIENT_SECRET: provider.clientSecret,
  });
  provider.register(`${belfry.url}/auth/oidc/callback`);
  provider.accounts
    .set('owner', { email: ADMIN.email, email_verified: true })
    .set('lead', { email: 'lead@example.com', email_verified: true, name: 'Lead', groups: ['on-call'] })
    .set('impostor', { email: ADMIN.email, email_verified: false });
  await belfry.start();
  await admin.setUp();
  const guest = new AdminConsole(await (await browser.newContext()).newPage(), belfry);

  await test.step('a rule lets a colleague in, and an unverified address or a wrong token nobody', async () => {
    await admin.open('Members');
    await admin.press('Add rule');
    await admin.submitDialog('Add', { Value: 'on-call', Role: 'RESPONDER' });

    await guest.visit('acme/members');
    await signOn(guest, 'impostor');
    await expect(guest.page.getByText('does not say that your e-mail address is verified')).toBeVisible();
    for (const wrong of [{ aud: 'other' }, { iss: 'https://other.example' }, { nonce: 'other' }]) {
      provider.idTokenChanges = wrong;
      await guest.page.context().clearCookies();
      await guest.visit('acme/members');
      await signOn(guest, 'lead');
      await expect(guest.page.getByText('could not be accepted')).toBeVisible();
    }
    provider.idTokenChanges = {};
    await guest.page.context().clearCookies();
    await guest.visit('acme/members');
    await signOn(guest, 'lead');
    await expect(guest.row('lead@example.com')).toContainText(/Responder.*By sign-on rule/);
  });

  await test.step('required codes are set up, and then asked for', async () => {
    await belfry.graphql(
      'mutation { signInPolicySet(input: { codesRequired: true }) { userErrors { message } } }',
    );
    await admin.visit('account');
    await admin.press('Set up an app');
    const secret = await admin.page.getByTestId('authenticator-key').innerText();
    await admin.fill({ 'One-time code': new TOTP({ secret }).generate(), 'Your password': ADMIN.password });
    await admin.press('Turn codes on');
    const [recoveryCode] = (await admin.takeSecret()).split('\n');
    await admin.expectPage('Your account');

    await admin.press('Sign out');
    await admin.signIn();
    await admin.fill({ 'One-time code': recoveryCode! });
    await admin.press('Sign in');
    await admin.expectPage('Overview');
  });

  await test.step('the owner links their account, and switches passwords off', async () => {
    await admin.visit('account');
    await admin.page.getByRole('link', { name: 'Link your account' }).click();
    await admin.fill({ Account: 'owner' });
    await admin.press('Continue');
    await expect(admin.row('This one')).toContainText('With single sign-on');
    await admin.expectAccessible();
    await admin.page.getByLabel('Allow passwords').uncheck();
    await admin.press('Save rules');
    await expect(admin.page.getByText('The rules for signing in are saved.')).toBeVisible();
    await admin.press('Sign out');
    await admin.expectPage('Sign in');
    await expect(admin.field('Password')).toHaveCount(0);
  });

  await test.step('the command line is the way back in', async () => {
    await provider.close();
    const command = belfry.run(process.execPath, ['bin/belfry.js', 'members', 'sign-in-link', ADMIN.email]);
    await command.printed(/#token=\S+\n/);
    await admin.page.goto(/http\S+#token=\S+/.exec(command.output)![0]);
    await admin.press('Sign in');
    await admin.expectPage('Overview');
  });
});
