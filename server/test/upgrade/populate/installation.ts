import { expect, onTestFinished } from 'vitest';
import { matchingSecretKey } from '../../../src/platform/secret-key.ts';
import { startModel } from '../../model/world.ts';
import { modelEnv } from '../../support/model.ts';
import { OpenIdProvider } from '../../support/openid-provider.ts';
import { project, testWorld } from '../../support/world.ts';
import { browserOf, quiet } from '../../web/viewers/browser.ts';
import { SECRET_KEY } from '../machine.ts';

/** A test world with a model, a sign-on provider and an owner, for the areas to fill. */
export async function newInstallation() {
  const provider = await OpenIdProvider.start();
  onTestFinished(() => provider.close());
  const env = {
    BELFRY_SECRET_KEY: SECRET_KEY,
    BELFRY_OIDC_ISSUER: provider.issuer,
    BELFRY_OIDC_CLIENT_ID: provider.clientId,
    BELFRY_OIDC_CLIENT_SECRET: provider.clientSecret,
    ...modelEnv((await startModel()).url('/v1')),
  };
  const world = await testWorld({ env, worker: false });
  const { settings, pool } = world.services;
  await matchingSecretKey(settings, pool);
  provider.register(`${settings.publicUrl}/auth/oidc/callback`);

  /** Waits for a mail to this address with a link below `/hooks/KIND`, and gives the link. */
  async function mailedLink(address: string, kind: string) {
    const pattern = new RegExp(`http[^\\s"]+/hooks/${kind}/[^\\s"]+`);
    async function find() {
      const mails = await Promise.all(world.smtp.mailsTo(address).map((mail) => mail.parse()));
      return pattern.exec(mails.map(({ html }) => html).join(' '))?.[0].replaceAll('&amp;', '&');
    }
    await expect.poll(find, { message: `a link "${kind}" for ${address}` }).toBeDefined();
    return (await find())!;
  }

  return {
    ...world,
    provider,
    mailedLink,
    owner: world.as(await world.ownerCookie()),
    visitor: browserOf(world),
    quiet: () => quiet(world),
    /** A mutation in the project "shop". */
    set: (name: string, input: object, selection?: string) =>
      world.mutate(name, { project, ...input }, selection),
  };
}

export type Installation = Awaited<ReturnType<typeof newInstallation>>;
