import { expect, onTestFinished } from 'vitest';
import { readOrder, runImport, storeOrder } from '../../../src/moving/imports.ts';
import { ADMIN_KEY } from '../../support/api.ts';
import { PAGE } from '../../support/statuspage-account.ts';
import { STATUSPAGE_KEY, StatuspageStandIn } from '../../support/statuspage.ts';
import { browserOf } from '../../web/viewers/browser.ts';
import type { Installation } from './installation.ts';

export async function addRehearsal({ mutate, open, services }: Installation) {
  await mutate('projectCreate', { slug: 'trial', name: 'Trial' });
  await mutate('projectSetRehearsal', { project: 'trial', rehearsal: true });
  await mutate('subscribersAdd', { project: 'trial', subscribers: [{ email: 'rehearsal@example.com' }] });
  await open({ project: 'trial' });
  await expect.poll(() => services.db.capturedMessage.count()).toBeGreaterThan(0);
}

/** A private page with a viewer. Gives the viewer's feed token. */
export async function addPrivatePage(world: Installation) {
  const email = 'viewer@example.com';
  await world.mutate('projectCreate', { slug: 'staff', name: 'Staff' });
  await world.mutate('pageAccessSet', { project: 'staff', access: 'PRIVATE', addresses: [email] });
  const browser = browserOf(world);
  await browser.post('/status/staff/sign-in', { email, next: '' });
  await browser.post(await world.mailedLink(email, 'sign-in'));
  const { body } = await browser.post('/status/staff/account', { action: 'token', name: 'Feed reader' });
  return /belfry_feed_[\w-]+/.exec(body)![0];
}

/** A project that came from Statuspage, and took over the opt-outs of "shop". */
export async function addMovedProject({ app, mutate, services }: Installation) {
  const project = 'moved';
  await mutate('projectCreate', { slug: project, name: 'Moved' });
  const there = await StatuspageStandIn.start(1);
  onTestFinished(() => there.server.close());
  there.component('Storefront');
  const account = { page: PAGE, apiKey: STATUSPAGE_KEY, apiUrl: there.apiUrl };
  const { order, apiKey } = readOrder(
    services,
    await services.db.project.findUniqueOrThrow({ where: { slug: project } }),
    account,
  );
  await runImport(services, await storeOrder(services, order), { apiKey, paceMs: 1 });

  const headers = { authorization: `Bearer ${ADMIN_KEY}` };
  const exported = await app.inject({ url: '/lists/shop/subscribers.csv', headers });
  await mutate('subscribersImport', { project, csv: exported.body });
}
