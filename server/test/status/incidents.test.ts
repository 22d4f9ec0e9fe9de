import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { affecting, opening, testShop } from './shop.ts';

const allWell = { api: 'OPERATIONAL', web: 'OPERATIONAL', db: 'OPERATIONAL' };

describe('an incident', () => {
  it('that changes three components makes one event and one job, and resolving restores them', async () => {
    const shop = await testShop();
    const outage = { api: 'MAJOR_OUTAGE', web: 'PARTIAL_OUTAGE', db: 'DEGRADED_PERFORMANCE' };
    const id = await shop.open(affecting(outage));

    expect(await shop.statuses()).toEqual(outage);
    expect((await shop.services.pool.query('SELECT FROM graphile_worker.jobs')).rowCount).toBe(1);
    await shop.update(id, { status: 'RESOLVED', body: 'Fixed.' });
    expect(await shop.statuses()).toEqual(allWell);

    const [opened, resolved, ...others] = await shop.events();
    expect(others).toEqual([]);
    expect(opened).toMatchObject({ type: 'incident.opened', threadId: id, severity: 'MAJOR' });
    expect(opened.publicView).toMatchObject({
      project: { slug: 'shop', url: 'http://127.0.0.1:4000/status/shop' },
      incident: {
        number: 1,
        status: 'investigating',
        severityRank: 2,
        url: `http://127.0.0.1:4000/status/shop/incidents/${id}`,
        components: [
          { status: 'major_outage' },
          { status: 'partial_outage' },
          { status: 'degraded_performance' },
        ],
      },
    });
    expect(resolved.type).toBe('incident.resolved');
    expect(resolved.publicView).toMatchObject({
      incident: {
        resolvedAt: resolved.createdAt.toISOString(),
        components: Array(3).fill({ status: 'operational' }),
        update: { body: 'Fixed.' },
        earlierUpdates: [{ body: 'We are looking.' }],
      },
    });
  });

  it("links to the project's own status page as it was given", async () => {
    const shop = await testShop();
    await shop.mutate('projectUpdate', {
      project: 'shop',
      statusPageUrl: 'https://example.com/s',
      notation: 'SEV',
    });
    await shop.open();
    expect((await shop.events())[0].publicView).toMatchObject({
      incident: { url: 'https://example.com/s', severityLabel: 'SEV-2' },
    });
  });

  it('gives each component the worst status that is still held, through any history', async () => {
    const shop = await testShop();
    const ranked = [
      'OPERATIONAL',
      'UNDER_MAINTENANCE',
      'DEGRADED_PERFORMANCE',
      'PARTIAL_OUTAGE',
      'MAJOR_OUTAGE',
    ];
    const step = fc.record({
      action: fc.constantFrom('hold', 'resolve', 'resolve', 'set'),
      which: fc.nat(2),
      key: fc.constantFrom('api', 'web'),
      rank: fc.nat(4),
    });
    const own: Record<string, number> = { api: 0, web: 0 };
    const incidents = [];
    for (const internal of [false, false, true]) {
      incidents.push({ id: await shop.open({ internal }), internal, open: true, holds: { ...own } });
    }

    for (const { action, which, key, rank } of fc.sample(step, { seed: 7, numRuns: 60 })) {
      const incident = incidents[which];
      if (action === 'set') {
        await shop.setStatus(key, ranked[rank]);
        own[key] = rank;
      } else {
        incident.open = action === 'hold';
        incident.holds[key] = rank;
        const status = incident.open ? 'IDENTIFIED' : 'RESOLVED';
        await shop.update(incident.id, { status, ...affecting({ [key]: ranked[rank] }) });
      }
      const holding = incidents.filter(({ open, internal }) => open && !internal);
      const expected = (name: string) =>
        ranked[Math.max(own[name], ...holding.map(({ holds }) => holds[name]))];
      expect(await shop.statuses()).toMatchObject({ api: expected('api'), web: expected('web') });
    }
  });

  it('gets its own number, and restores components, when many open and resolve at once', async () => {
    const shop = await testShop();
    const ids = await Promise.all(
      Array.from({ length: 8 }, () => shop.open(affecting({ api: 'MAJOR_OUTAGE' }))),
    );
    await Promise.all([...ids, ...ids].map((id) => shop.update(id, { status: 'RESOLVED' })));

    const { db } = shop.services;
    expect(await shop.statuses()).toEqual(allWell);
    expect((await db.incident.findMany()).map(({ number }) => number).sort()).toEqual([
      1, 2, 3, 4, 5, 6, 7, 8,
    ]);
    expect(await db.event.count({ where: { type: 'incident.resolved' } })).toBe(8);
    expect(await db.statusSpan.findMany()).toMatchObject(
      Array(8).fill({ componentId: shop.ids.api, status: 'MAJOR_OUTAGE', until: expect.any(Date) }),
    );
  });

  it('keeps in its scope every component that it has affected, released and deleted ones too', async () => {
    const shop = await testShop();
    const id = await shop.open(affecting({ api: 'MAJOR_OUTAGE' }));
    await shop.update(id, {
      title: 'Pages fail',
      ...affecting({ api: 'OPERATIONAL', web: 'PARTIAL_OUTAGE' }),
    });
    expect(await shop.statuses()).toEqual({ ...allWell, web: 'PARTIAL_OUTAGE' });

    for (const component of ['api', 'web'])
      await shop.mutate('componentDelete', { project: 'shop', component });
    const { incident } = await shop.update(id);
    expect(incident.title).toBe('Pages fail');
    const both = [shop.ids.api, shop.ids.web];
    expect((await shop.events()).map(({ scope }) => scope)).toEqual([[shop.ids.api], both, both]);
  });

  it('stays resolved through a follow-up, and opens again only when given another status', async () => {
    const shop = await testShop();
    const id = await shop.open(affecting({ api: 'MAJOR_OUTAGE' }));
    const { incident } = await shop.update(id, { status: 'RESOLVED' });

    const followUp = await shop.update(id, affecting({ api: 'MAJOR_OUTAGE' }));
    expect(followUp).toMatchObject({ incident, event: { type: 'incident.updated' } });
    expect((await shop.events())[2].publicView).toMatchObject({
      incident: {
        status: 'resolved',
        update: { status: 'resolved' },
        components: [{ status: 'operational' }],
      },
    });

    const reopened = await shop.update(id, { status: 'IDENTIFIED' });
    expect(reopened).toMatchObject({ incident: { resolvedAt: null }, event: { type: 'incident.opened' } });
    expect(await shop.statuses()).toEqual({ ...allWell, api: 'MAJOR_OUTAGE' });
  });
});

describe('what is internal', () => {
  it('has no public view and changes no public status', async () => {
    const shop = await testShop();
    const id = await shop.open({ internal: true, ...affecting({ db: 'MAJOR_OUTAGE' }) });
    await shop.update(id, { internal: false });

    const events = await shop.events();
    expect(await shop.statuses()).toEqual(allWell);
    expect(events.map(({ publicView }) => publicView)).toEqual([null, null]);
    expect(events[0].teamView).toMatchObject({
      incident: {
        url: `http://127.0.0.1:4000/admin/shop/incidents/${id}`,
        components: [{ status: 'major_outage' }],
      },
    });
  });

  it("stays out of a public incident's later public views", async () => {
    const shop = await testShop();
    const id = await shop.open();
    await shop.update(id, { internal: true, body: 'The root password leaked.', status: 'INVESTIGATING' });
    await shop.update(id);

    const [, note, later] = await shop.events();
    expect(note.publicView).toBeNull();
    expect(JSON.stringify(later.teamView)).toContain('leaked');
    expect(JSON.stringify(later.publicView)).not.toContain('leaked');
  });

  it('cannot change a public incident', async () => {
    const shop = await testShop();
    const incident = await shop.open();
    const changes = {
      status: 'RESOLVED',
      severity: 'INFO',
      title: 'Secret',
      ...affecting({ db: 'MAJOR_OUTAGE' }),
    };
    for (const [field, value] of Object.entries(changes)) {
      const input = { incident, body: 'Note', internal: true, [field]: value };
      expect((await shop.attempt('incidentUpdate', input)).userErrors).toMatchObject([
        { code: 'NOT_ALLOWED', field: [field] },
      ]);
    }
    expect(await shop.events()).toHaveLength(1);
  });
});

describe('an idempotency key', () => {
  it('gives concurrent repeats the first result', async () => {
    const shop = await testShop();
    const fiveTimes = (name: string, input: object) =>
      Promise.all(Array.from({ length: 5 }, () => shop.mutate(name, input, 'incident { id } event { id }')));

    const opened = await fiveTimes('incidentOpen', opening({ idempotencyKey: 'a' }));
    const incident = opened[0].incident.id;
    const updated = await fiveTimes('incidentUpdate', { incident, body: 'News', idempotencyKey: 'b' });

    expect(opened).toEqual(Array(5).fill(opened[0]));
    expect(updated).toEqual(Array(5).fill(updated[0]));
    expect(await shop.events()).toHaveLength(2);
  });

  it("is one project's own, and is refused for a different action", async () => {
    const shop = await testShop();
    await shop.mutate('projectCreate', { slug: 'blog', name: 'Blog' });
    const incident = await shop.open({ idempotencyKey: 'a' });

    expect(await shop.open({ project: 'blog', idempotencyKey: 'a' })).not.toBe(incident);
    const { userErrors } = await shop.attempt('incidentUpdate', {
      incident,
      body: 'News',
      idempotencyKey: 'a',
    });
    expect(userErrors).toMatchObject([{ code: 'TAKEN', field: ['idempotencyKey'] }]);
  });
});

describe('bad input', () => {
  it('names its field and stores nothing', async () => {
    const shop = await testShop();
    const down = { component: 'api', status: 'MAJOR_OUTAGE' };
    const cases: [object, string, string[]][] = [
      [{ project: 'nope' }, 'NOT_FOUND', ['project']],
      [{ title: ' \n\0' }, 'REQUIRED', ['title']],
      [{ title: 'x'.repeat(2001) }, 'TOO_LONG', ['title']],
      [{ body: 'x'.repeat(50_001) }, 'TOO_LONG', ['body']],
      [{ status: 'RESOLVED' }, 'INVALID', ['status']],
      [{ idempotencyKey: 'a\0' }, 'INVALID', ['idempotencyKey']],
      [{ components: [down, { ...down, component: 'nope' }] }, 'NOT_FOUND', ['components', '1', 'component']],
      [{ components: [down, down] }, 'INVALID', ['components', '1', 'component']],
      [{ components: Array(2001).fill(down) }, 'TOO_MANY', ['components']],
    ];
    for (const [input, code, field] of cases) {
      const payload = await shop.attempt('incidentOpen', opening(input), 'incident { id }');
      expect(payload).toMatchObject({ incident: null, userErrors: [{ code, field }] });
    }

    expect(await shop.statuses()).toEqual(allWell);
    expect(await shop.events()).toEqual([]);
    await shop.open();
    expect(await shop.services.db.incident.findMany()).toMatchObject([{ number: 1 }]);
  });

  it('does not include NUL bytes, line breaks or half a character in a title, nor a long body', async () => {
    const shop = await testShop();
    const input = opening({ title: 'Down\0\r\nBcc: x \ud83d', body: 'x'.repeat(50_000), internal: null });
    const { incident } = await shop.mutate('incidentOpen', input, 'incident { title updates { body } }');
    expect(incident).toEqual({ title: 'Down Bcc: x \ufffd', updates: [{ body: input.body }] });
  });
});
