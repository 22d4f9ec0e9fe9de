import { expect, onTestFinished, test } from 'vitest';
import { checkSignOn } from '../../../src/cli/doctor/sign-on.ts';
import type { Settings } from '../../../src/platform/settings.ts';
import { OpenIdProvider } from '../../support/openid-provider.ts';

test('the doctor says whether the provider answers under its issuer', async () => {
  const provider = await OpenIdProvider.start();
  onTestFinished(() => provider.close());
  const { issuer, clientId, clientSecret } = provider;
  const publicUrl = 'https://belfry.example';
  const redirectUrl = `${publicUrl}/auth/oidc/callback`;
  provider.register(redirectUrl);
  const check = (signOn: object | null) => checkSignOn({ publicUrl, signOn } as Settings);

  expect(await check(null)).toEqual([]);
  expect(await check({ issuer, clientId, clientSecret })).toMatchObject([
    { verdict: 'ok', text: expect.stringContaining(redirectUrl) },
  ]);
  expect(await check({ issuer: `${issuer}/wrong`, clientId, clientSecret })).toMatchObject([
    { verdict: 'FAIL', text: expect.stringContaining('BELFRY_OIDC_ISSUER') },
  ]);
});
