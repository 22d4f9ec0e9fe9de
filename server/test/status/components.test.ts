import { describe, expect, it } from 'vitest';
import { affecting, testShop } from './shop.ts';

const project = 'shop';

describe("a component's status outside an incident", () => {
  it("is an event on the project's thread, and setting it again is none", async () => {
    const shop = await testShop();
    const results = await Promise.all([1, 2, 3].map(() => shop.setStatus('api', 'PARTIAL_OUTAGE')));
    await shop.setStatus('api', 'OPERATIONAL');

    expect(results.filter(({ event }) => event)).toHaveLength(1);
    const [down, up, ...others] = await shop.events();
    expect(others).toEqual([]);
    expect(down).toMatchObject({
      type: 'component.changed',
      threadId: down.projectId,
      scope: [shop.ids.api],
      publicView: { components: [{ key: 'api', status: 'partial_outage', previousStatus: 'operational' }] },
    });
    expect([down.severity, up.severity]).toEqual(['MAJOR', 'MAJOR']);
  });

  it('waits behind an incident that says worse, and shows once that is resolved', async () => {
    const shop = await testShop();
    const id = await shop.open(affecting({ api: 'MAJOR_OUTAGE' }));
    expect(await shop.setStatus('api', 'DEGRADED_PERFORMANCE')).toEqual({
      component: { status: 'MAJOR_OUTAGE' },
      event: null,
    });
    await shop.update(id, { status: 'RESOLVED' });
    expect((await shop.statuses()).api).toBe('DEGRADED_PERFORMANCE');
  });
});

describe('components and groups', () => {
  it('are grouped, renamed, and kept when their group is deleted', async () => {
    const shop = await testShop();
    const change = async (input: object) => {
      const selection = 'component { name description group { name } }';
      return (await shop.mutate('componentUpdate', { project, component: 'db', ...input }, selection))
        .component;
    };
    const { group } = await shop.mutate(
      'componentGroupCreate',
      { project, key: 'core', name: 'C' },
      'group { id }',
    );
    await change({ group: 'core', description: 'Orders' });
    await shop.mutate('componentGroupUpdate', { project, group: 'core', name: 'Core' });

    expect(await change({ name: 'Data' })).toEqual({
      name: 'Data',
      description: 'Orders',
      group: { name: 'Core' },
    });
    await shop.setStatus('db', 'MAJOR_OUTAGE');
    expect((await shop.events())[0].scope).toEqual([shop.ids.db, group.id]);
    expect(await change({ name: null, description: null, group: null })).toEqual({
      name: 'Data',
      description: null,
      group: null,
    });

    await change({ group: 'core' });
    await shop.mutate('componentGroupDelete', { project, group: 'core' });
    expect(await change({})).toMatchObject({ group: null });
  });

  it('are put in order, with those left out following', async () => {
    const shop = await testShop();
    for (const key of ['a', 'b']) await shop.mutate('componentGroupCreate', { project, key, name: key });
    const selection = 'project { components { key } componentGroups { key } }';

    expect(
      (await shop.mutate('componentsReorder', { project, keys: ['db', 'b'] }, selection)).project,
    ).toEqual({
      components: [{ key: 'db' }, { key: 'api' }, { key: 'web' }],
      componentGroups: [{ key: 'b' }, { key: 'a' }],
    });
    expect(
      (await shop.attempt('componentsReorder', { project, keys: ['api', 'nope'] })).userErrors,
    ).toMatchObject([{ code: 'NOT_FOUND', field: ['keys', '1'] }]);
  });

  it('never share a key, even when created at once', async () => {
    const shop = await testShop();
    const names = ['componentCreate', 'componentCreate', 'componentGroupCreate'];
    const results = await Promise.all(
      names.map((name) => shop.attempt(name, { project, key: 'cdn', name: 'CDN' })),
    );
    expect(results.flatMap(({ userErrors }) => userErrors)).toMatchObject(
      Array(2).fill({ code: 'TAKEN', field: ['key'] }),
    );
  });

  it('stop at 2,000, all of which one incident can affect', async () => {
    const shop = await testShop();
    const { id: projectId } = await shop.services.db.project.findFirstOrThrow();
    const keys = Array.from({ length: 1997 }, (_, index) => `c${index}`);
    await shop.services.db.component.createMany({ data: keys.map((key) => ({ projectId, key, name: key })) });

    const { userErrors } = await shop.attempt('componentCreate', { project, key: 'more', name: 'More' });
    expect(userErrors).toMatchObject([{ code: 'TOO_MANY' }]);
    await shop.open({
      components: [...keys, 'api', 'web', 'db'].map((component) => ({ component, status: 'MAJOR_OUTAGE' })),
    });
    expect(Object.values(await shop.statuses())).toEqual(Array(2000).fill('MAJOR_OUTAGE'));
  });
});
