import { addAudience, createProject } from '../support/audience.ts';
import { mutate } from '../widget/site.ts';
import { twilioAccount } from './receivers.ts';
import type { Stage } from './stage.ts';
import { CUSTOMER, RESTRICTED } from './words.ts';

export type Project = 'shop' | 'depot' | 'kiosk';

/** Every channel but Resend, and a restricted component. */
async function addShop({ belfry, receivers: { http } }: Stage, webhooks: number) {
  const project = 'shop';
  const id = await createProject(belfry, project);
  await mutate(belfry, 'customerGroupCreate', { project, key: 'acme', name: 'Acme', domains: [CUSTOMER] });
  await mutate(belfry, 'componentCreate', { project, key: 'web', name: 'Website' });
  await mutate(belfry, 'componentCreate', { project, key: 'own', name: RESTRICTED, onlyFor: ['acme'] });
  const sms = { ...twilioAccount, perSecond: 1000, apiUrl: http.url() };
  await mutate(belfry, 'smsAccountUpdate', { project, sms });
  const audience = [
    ['email', 'reader%s@example.com', 35],
    ['email', `reader%s@${CUSTOMER}`, 5],
    ['sms', '+1202555020%s', 5],
    ['push', http.url('/push/%s'), 4],
    ...[1, 2, 3].map((room) => ['subscriberSlack', http.url(`/chat/${room}`), 1] as const),
    ['subscriberWebhook', http.url('/hook/%s'), webhooks],
  ] as const;
  for (const [channel, address, count] of audience)
    await addAudience(belfry, id, { channel, address, count });
}

/** It mails through Resend, with SMTP as its second provider. */
async function addDepot({ belfry, receivers: { resend, smtp } }: Stage) {
  const id = await createProject(belfry, 'depot');
  const settings = {
    from: 'depot@example.com',
    primary: { resend: resend.settings },
    fallback: { smtp: { ...smtp.settings, tls: 'NONE' } },
  };
  await mutate(belfry, 'mailSetupUpdate', { project: 'depot', choice: 'OWN', settings });
  await addAudience(belfry, id, { channel: 'email', address: 'buyer%s@example.com', count: 12 });
}

/** Only SMTP and webhooks, so that a fault of theirs costs little. */
async function addKiosk({ belfry, receivers: { http } }: Stage) {
  const id = await createProject(belfry, 'kiosk');
  await addAudience(belfry, id, { channel: 'email', address: 'guest%s@example.com', count: 16 });
  await addAudience(belfry, id, {
    channel: 'subscriberWebhook',
    address: http.url('/hook/kiosk%s'),
    count: 10,
  });
}

export async function addProjects(stage: Stage, webhooks: number) {
  await addShop(stage, webhooks);
  await addDepot(stage);
  await addKiosk(stage);
}

export async function idOf(stage: Stage, project: Project): Promise<string> {
  return (await stage.rows('SELECT id FROM "Project" WHERE slug = $1', [project]))[0].id;
}

/**
 * Every process reads a page again after each change, which costs several times what the messages do. So only the
 * shop's page learns of changes, and only while the function that this returns has switched that on.
 */
export async function rationPageChanges(stage: Stage) {
  await stage.rows(`
    CREATE SEQUENCE page_follows MINVALUE 0;
    CREATE FUNCTION skip_row() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END';
    CREATE TRIGGER ration BEFORE INSERT ON "PageChange" FOR EACH ROW
      WHEN (NEW."projectId" <> '${await idOf(stage, 'shop')}' OR pg_sequence_last_value('public.page_follows') = 0)
      EXECUTE FUNCTION skip_row()`);
  return (follows: boolean) => stage.rows(`SELECT setval('page_follows', $1)`, [Number(follows)]);
}
