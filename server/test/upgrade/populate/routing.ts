import { expect } from 'vitest';
import type { HttpReceiver } from '../../support/http-receiver.ts';
import { formOf, pushBrowser } from '../../support/stand-ins.ts';
import { project } from '../../support/world.ts';
import type { Installation } from './installation.ts';

/** Destinations, routes and paging, with an incident that nobody has acknowledged. */
export async function addRouting(world: Installation, twilio: HttpReceiver) {
  const { set, mailedLink, visitor } = world;
  const hook = await world.webhook();
  await world.webhook(() => 503);
  await world.webhook(undefined, { name: 'If nobody answers', waitSeconds: 900 });

  const onCall = await world.memberOf(project, 'RESPONDER', 'Pager');
  const phone = '+12025550102';
  await onCall.mutate('pagingPhoneAdd', { project, phone });
  const texted = () => twilio.accepted.map(formOf).find(({ To }) => To === phone)?.Body;
  await expect.poll(texted).toBeDefined();
  await onCall.mutate('pagingPhoneConfirm', { project, code: texted()!.slice(0, 6) });
  const endpoint = (await world.receiver()).url('/push');
  await onCall.mutate('pagingBrowserAdd', { project, name: 'Laptop', endpoint, ...pushBrowser().keys });

  async function route(name: string, settings: object) {
    const { destination } = await set('destinationCreate', { name, ...settings }, 'destination { id }');
    await set('routeCreate', { name, destinations: [destination.id], includeSummary: true });
  }
  await route('On call', { members: { emails: [onCall.email] } });
  await route('Support', { emailList: { addresses: ['support@example.com'] } });
  await route('Resolutions', { emailList: { addresses: ['sales@example.com'] }, enabled: false });

  const { incident } = await world.open({ title: 'Nobody has answered', severity: 'CRITICAL' });
  await visitor.post(await mailedLink('support@example.com', 'lists'));
  const weary = await world.memberOf(project, 'RESPONDER', 'Weary');
  await world.mutate('incidentAssign', { incident, assignee: weary.id });
  await visitor.post(await mailedLink(weary.email, 'member-mail'));
  return {
    webhook: { id: hook.id, signingSecret: hook.signingSecret as string },
    acknowledge: await mailedLink(onCall.email, 'ack'),
  };
}
