import { affecting, type testShop } from '../status/shop.ts';

type Shop = Awaited<ReturnType<typeof testShop>>;

export const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString();

/** Gives something the id that it had on Statuspage, as an import does. */
export async function giveAlias({ services: { db } }: Shop, kind: string, alias: string, ownId?: string) {
  const { id: projectId } = await db.project.findUniqueOrThrow({ where: { slug: 'shop' } });
  await db.alias.create({ data: { projectId, kind, alias, ownId: ownId ?? projectId } });
}

/** A page with one of everything, most of it under imported ids. */
export async function fillAsImported(shop: Shop) {
  const project = 'shop';
  const { group } = await shop.mutate(
    'componentGroupCreate',
    { project, key: 'core', name: 'Core' },
    'group { id }',
  );
  const details = { group: 'core', description: 'For programs', startDate: '2024-03-01' };
  await shop.mutate('componentUpdate', { project, component: 'api', ...details });
  await giveAlias(shop, 'PAGE', 'oldpage');
  await giveAlias(shop, 'GROUP', 'oldgroup', group.id);
  await giveAlias(shop, 'COMPONENT', 'oldapi', shop.ids.api);

  const past = await shop.open({
    title: 'Slow <search> & "more"',
    ...affecting({ api: 'DEGRADED_PERFORMANCE' }),
    startedAt: inDays(-3),
  });
  await shop.update(past, { ...affecting({ api: 'MAJOR_OUTAGE' }), at: inDays(-2) });
  await shop.update(past, { status: 'RESOLVED', at: inDays(-1) });
  await giveAlias(shop, 'INCIDENT', 'oldpast', past);
  const open = await shop.open(affecting({ web: 'PARTIAL_OUTAGE' }));

  async function plan(title: string, startsAt: string, endsAt: string): Promise<string> {
    const input = { project, title, body: 'Brief pauses.', startsAt, endsAt, components: ['db'] };
    return (await shop.mutate('maintenanceSchedule', input, 'maintenance { id }')).maintenance.id;
  }
  const coming = await plan('Größere Platten; neu, schneller', '2099-03-06T22:00Z', '2099-03-06T23:30Z');
  await giveAlias(shop, 'MAINTENANCE', 'oldcoming', coming);
  return { past, open, coming, running: await plan('Reindexing', inDays(-0.1), inDays(1)) };
}
