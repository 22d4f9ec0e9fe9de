import { describe, expect, it } from 'vitest';
import { startSession } from '../../src/access/sessions.ts';
import { opening, testShop } from '../status/shop.ts';
import { mutation } from '../support/api.ts';

const project = 'shop';
const KEYS = '{ project(slug: "shop") { apiKeys { hint lastUsedAt } } }';

describe('an API key', () => {
  it('is shown once, stored as a hash, dated on use, and dead once revoked', async () => {
    const shop = await testShop();
    const input = { project, name: 'CI', role: 'VIEWER' };
    const { token, apiKey } = await shop.mutate('apiKeyCreate', input, 'token apiKey { id }');
    expect((await shop.gql(KEYS)).project.apiKeys).toEqual([{ hint: token.slice(-4), lastUsedAt: null }]);
    const { rows } = await shop.services.pool.query('SELECT key::text FROM "ApiKey" key');
    expect(rows[0].key).not.toContain(token.slice(10, 30));

    expect(await shop.as(token).gql('{ projects { role } }')).toEqual({ projects: [{ role: 'VIEWER' }] });
    expect((await shop.gql(KEYS)).project.apiKeys[0].lastUsedAt).not.toBeNull();

    expect(await shop.mutate('apiKeyRevoke', { apiKey: apiKey.id }, 'token')).toEqual({ token: null });
    const { errors } = await shop.as(token).request('{ projects { role } }');
    expect(errors).toMatchObject([{ extensions: { code: 'UNAUTHENTICATED' } }]);
  });

  it('sees nothing of another project, and creates none', async () => {
    const shop = await testShop();
    const id = await shop.open();
    await shop.mutate('projectCreate', { slug: 'blog', name: 'Blog' });
    const blog = shop.as(await shop.keyFor('blog', 'ADMIN'));

    expect(
      await blog.gql(
        `{ projects { slug } shop: project(slug: "shop") { id } blog: project(slug: "blog") { incident(id: "${id}") { id } } }`,
      ),
    ).toEqual({ projects: [{ slug: 'blog' }], shop: null, blog: { incident: null } });
    const update = (incident: string) => blog.attempt('incidentUpdate', { incident, body: 'News' });
    expect(await update(id)).toEqual(await update(crypto.randomUUID()));
    expect(await update(id)).toEqual(await update('not an id\0'));
    expect((await blog.attempt('projectCreate', { slug: 'x', name: 'X' })).userErrors).toMatchObject([
      { code: 'NOT_ALLOWED' },
    ]);
  });
});

describe('roles', () => {
  it('allow each mutation from its role upwards, and never to nobody or an outsider', async () => {
    const shop = await testShop();
    await shop.mutate('projectCreate', { slug: 'blog', name: 'Blog' });
    const { apiKey } = await shop.mutate(
      'apiKeyCreate',
      { project, name: 'Old', role: 'VIEWER' },
      'apiKey { id }',
    );
    const callers = [
      await shop.keyFor('blog', 'ADMIN'),
      await shop.keyFor(project, 'VIEWER'),
      await shop.keyFor(project, 'RESPONDER'),
      await shop.keyFor(project, 'ADMIN'),
    ];
    const [responder, admin] = [2, 3];
    const mutations: [string, object, number][] = [
      ['incidentOpen', opening(), responder],
      ['incidentUpdate', { incident: await shop.open(), body: 'News' }, responder],
      ['componentSetStatus', { project, component: 'api', status: 'MAJOR_OUTAGE' }, responder],
      ['componentCreate', { project, key: 'cdn', name: 'CDN' }, admin],
      ['componentUpdate', { project, component: 'cdn', name: 'Edge' }, admin],
      ['componentsReorder', { project, keys: ['cdn'] }, admin],
      ['componentDelete', { project, component: 'cdn' }, admin],
      ['componentGroupCreate', { project, key: 'core', name: 'Core' }, admin],
      ['componentGroupUpdate', { project, group: 'core', name: 'Base' }, admin],
      ['componentGroupDelete', { project, group: 'core' }, admin],
      ['projectUpdate', { project, name: 'Store' }, admin],
      ['apiKeyCreate', { project, name: 'New', role: 'ADMIN' }, admin],
      ['apiKeyRevoke', { apiKey: apiKey.id }, admin],
    ];

    for (const [name, input, lowest] of mutations) {
      const { errors } = await shop.as(null).request(mutation(name), { input });
      expect(errors, name).toMatchObject([{ extensions: { code: 'UNAUTHENTICATED' } }]);
      for (const key of callers.slice(0, lowest)) {
        expect((await shop.as(key).attempt(name, input)).userErrors, name).toMatchObject([
          { code: 'NOT_FOUND' },
        ]);
      }
      await shop.as(callers[lowest]).mutate(name, input);
    }
    expect((await shop.as(callers[responder]).request(KEYS)).errors).toMatchObject([
      { extensions: { code: 'FORBIDDEN' } },
    ]);
  });

  it('give the owner every project, and another member those that they create', async () => {
    const shop = await testShop();
    const owner = shop.as(await shop.ownerCookie());
    const data = { name: 'Editor', email: 'editor@example.com', passwordHash: '' };
    const token = await startSession(shop.services, await shop.services.db.member.create({ data }));
    const editor = shop.as({ cookie: `belfry_session=${token}` });

    const created = await editor.mutate('projectCreate', { slug: 'blog', name: 'Blog' }, 'project { role }');
    expect(created.project.role).toBe('ADMIN');
    expect((await editor.gql('{ projects { slug role } }')).projects).toEqual([
      { slug: 'blog', role: 'ADMIN' },
    ]);
    expect((await owner.gql('{ projects { slug } }')).projects).toEqual([{ slug: 'blog' }, { slug: 'shop' }]);
  });
});
