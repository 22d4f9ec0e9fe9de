import { expect, test } from 'vitest';
import { reachesSubscribers } from '../../src/audience/audiences.ts';
import { leftOutNow } from '../../src/audience/subscribers/matching.ts';
import type { Event } from '../../src/generated/prisma/client.ts';
import type { TestWorld } from '../support/world.ts';
import { preview, why } from './questions.ts';
import { planAll, randomProject } from './random-project.ts';

function tally(rows: [key: string, count: number][]) {
  const totals: Record<string, number> = {};
  for (const [key, count] of rows) totals[key] = (totals[key] ?? 0) + count;
  return totals;
}

/** Who has a delivery, and for each other subscriber the rule as it stands now, just after planning. */
async function planned({ services: { db } }: TestWorld, event: Event) {
  const deliveries = await db.$queryRaw<{ id: number; reason: string; channel: string; state: string }[]>`
    SELECT r.id, reason, channel, state FROM "Delivery" d JOIN "Recipient" r ON r.id = d."recipientId"
    WHERE "eventId" = ${event.id}::uuid`;
  const rules = new Map<number, string | null>();
  for (const { id } of reachesSubscribers(event) ? await db.subscriber.findMany() : [])
    if (!deliveries.some((delivery) => delivery.id === id)) rules.set(id, await leftOutNow(db, event, id));
  const leftOut = await db.leftOutDestination.findMany({ where: { eventId: event.id } });
  return { deliveries, rules, leftOut };
}

async function publish(world: TestWorld, mutation: string, input: object) {
  const { db } = world.services;
  const known = (await db.event.findMany()).map(({ id }) => id);
  await world.mutate(mutation, input);
  await planAll(world);
  return db.event.findMany({ where: { id: { notIn: known } }, orderBy: { sequence: 'asc' } });
}

test('the preview equals what is then planned', async () => {
  const world = await randomProject(11);
  const seen = new Set<string>();

  for (let round = 0; round < 24; round++) {
    await world.upheave(2);
    const [mutation, input] = await world.nextStep();
    const { events: forecasts, userErrors } = await preview(world, { [mutation]: input });
    expect(userErrors).toEqual([]);

    const events = await publish(world, mutation, input);
    const held = await world.services.db.incident.findFirst({ where: { heldUntil: { not: null } } });
    expect(Boolean(forecasts.at(-1)?.heldUntil)).toBe(held !== null);
    if (held) events.push(...(await publish(world, 'incidentSendNow', { incident: held.id })));
    expect(forecasts.map(({ type }) => type)).toEqual(events.map(({ type }) => type));

    for (const [index, { reach, leftOut, destinations }] of forecasts.entries()) {
      const plan = await planned(world, events[index]);
      const told = tally(reach.map((row) => [`${row.audience} ${row.channel} ${row.deferred}`, row.count]));
      expect(told).toEqual(
        tally(plan.deliveries.map((row) => [`${row.reason} ${row.channel} ${row.state === 'DEFERRED'}`, 1])),
      );
      const rules = tally(
        leftOut.filter(({ audience }) => audience === 'SUBSCRIBER').map(({ rule, count }) => [rule, count]),
      );
      expect(rules).toEqual(tally([...plan.rules.values()].map((rule) => [String(rule), 1])));
      expect(
        Object.fromEntries(destinations.flatMap((one) => (one.told ? [] : [[one.destination.id, one.why]]))),
      ).toEqual(Object.fromEntries(plan.leftOut.map(({ destinationId, why }) => [destinationId, why])));
      for (const key of [...Object.keys(told), ...Object.keys(rules)]) seen.add(key);
      if (held) seen.add('held');
    }
  }

  expect([...seen]).toEqual(
    expect.arrayContaining([
      ...['SUBSCRIBER email true', 'SUBSCRIBER sms false', 'ROUTE email false', 'ROUTE webhook false'],
      ...['MEMBER email false', 'COPY email false', 'held', 'MUTED', 'BELOW_SEVERITY', 'OTHER_COMPONENTS'],
    ]),
  );
});

test('whatever changes later, the answer for everyone is what the planner decided', async () => {
  const world = await randomProject(5);
  const past = [];
  for (let round = 0; round < 14; round++) {
    await world.upheave(4);
    for (const event of await publish(world, ...(await world.nextStep())))
      past.push({ event, ...(await planned(world, event)) });
  }
  await world.upheave(30);

  const seen = new Set<string>();
  for (const { event, deliveries, rules, leftOut } of past) {
    for (const id of world.ids) {
      const answer = await why(world, event.id, { subscriber: String(id) });
      const own = deliveries.filter((delivery) => delivery.id === id);
      expect(answer.deliveries.map(({ reason }) => reason)).toEqual(own.map(({ reason }) => reason));
      if (own.length > 0) continue;
      const { rule } = answer.findings.find(({ audience }) => audience === 'SUBSCRIBER');
      if (rules.has(id)) expect(rule).toBe(rules.get(id));
      else expect(['INTERNAL', 'HELD', 'NOT_NOTIFIED', 'NEVER_ANNOUNCED']).toContain(rule);
      seen.add(rule);
    }
    for (const destination of event.reach === 'SUBSCRIBERS' ? [] : world.destinations) {
      const answer = await why(world, event.id, { destination });
      const recorded = leftOut.find(({ destinationId }) => destinationId === destination);
      expect(answer).toMatchObject(
        recorded ? { outcome: 'LEFT_OUT', summary: recorded.why } : { outcome: 'WAITING' },
      );
    }
  }
  expect([...seen]).toEqual(
    expect.arrayContaining(['SUPPRESSED', 'MAIL_CLOSED', 'UNCONFIRMED', 'BELOW_SEVERITY']),
  );
});
