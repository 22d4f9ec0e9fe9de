import { testShop } from '../shop.ts';

/** The shop with the groups `acme` and `globex`. Only Acme sees the component `cluster`, alone in its component group. */
export async function shopWithCustomers() {
  const shop = await testShop();
  const project = 'shop';
  async function group(key: string, rules: object): Promise<string> {
    const input = { project, key, name: key, ...rules };
    return (await shop.mutate('customerGroupCreate', input, 'customerGroup { id }')).customerGroup.id;
  }
  const acme = await group('acme', { domains: ['Acme.example'], claims: ['org = acme'] });
  const globex = await group('globex', { addresses: ['Hank@globex.example'], claims: ['tier=1'] });
  await shop.mutate('componentGroupCreate', { project, key: 'own', name: 'AcmeOnly racks' });
  await shop.mutate('componentCreate', {
    project,
    key: 'cluster',
    name: 'AcmeOnly cluster',
    group: 'own',
    onlyFor: ['acme'],
  });
  return { ...shop, acme, globex, project: await shop.services.db.project.findFirstOrThrow() };
}
