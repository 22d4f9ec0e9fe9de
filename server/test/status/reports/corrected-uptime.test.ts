import fc from 'fast-check';
import { expect, test } from 'vitest';
import { affecting, testShop } from '../shop.ts';
import { countMinutes, MinuteIncident, MINUTES } from './minutes.ts';

const project = 'shop';
const KEYS = ['api', 'web', 'db'];
const STATUSES = ['DEGRADED_PERFORMANCE', 'PARTIAL_OUTAGE', 'MAJOR_OUTAGE'];

// Minutes count from the start of 29 March in Berlin, where the 30th has 23 hours.
const START = Date.parse('2036-03-28T23:00Z');
const DAY_STARTS = { '2036-03-29': 0, '2036-03-30': 1440, '2036-03-31': 2820 };
const timeOf = (minute: number) => new Date(START + minute * 60_000).toISOString();

test('through any sequence of corrections and retractions, uptime equals a minute-by-minute count', async () => {
  const shop = await testShop();
  const { services } = shop;
  services.clock.set('2036-04-10T12:00Z');
  await shop.mutate('projectUpdate', { project, timeZone: 'Europe/Berlin' });
  await shop.mutate('componentGroupCreate', { project, key: 'front', name: 'Front' });
  for (const component of ['api', 'web'])
    await shop.mutate('componentUpdate', { project, component, group: 'front' });
  for (const component of KEYS)
    await shop.mutate('componentUpdate', { project, component, startDate: '2036-03-29' });

  const dice = fc.sample(fc.nat(1_000_000), { seed: 2036, numRuns: 5000, unbiased: true });
  const pick = <Item>(items: Item[]) => items[dice.pop()! % items.length];
  let incidents: MinuteIncident[] = [];
  const firstMinutes: Record<string, number> = { api: 0, web: 0, db: 0 };
  const used = new Set<number>();
  /** A minute strictly between two others, at which nothing else has happened. */
  function fresh(after: number, before = MINUTES) {
    const minute = after + 1 + (dice.pop()! % Math.max(1, before - after - 1));
    if (minute >= before || used.has(minute)) return null;
    used.add(minute);
    return minute;
  }
  async function post(incident: MinuteIncident, at: number, input: Record<string, unknown>) {
    const body = { incident: incident.id, body: 'News.', at: timeOf(at), ...input };
    const { updates } = (await shop.mutate('incidentUpdate', body, 'incident { updates { id } }')).incident;
    incident.updates.push({ id: updates[0].id, at, resolves: input.status === 'RESOLVED' });
  }
  const edit = ({ id }: MinuteIncident, input: object) =>
    shop.mutate('incidentEdit', { incident: id, ...input });
  const latest = ({ updates, start }: MinuteIncident) => Math.max(start, updates.at(-1)!.at);

  async function open() {
    const start = fresh(0, 2500);
    if (!start) return;
    const incident = Object.assign(new MinuteIncident(start), { internal: pick([true, false, false]) });
    const statuses = { [pick(KEYS)]: pick(STATUSES), [pick(KEYS)]: pick(STATUSES) };
    const { internal } = incident;
    incident.id = await shop.open({
      silent: true,
      internal,
      startedAt: timeOf(start),
      ...affecting(statuses),
    });
    const { id } = await services.db.incidentUpdate.findFirstOrThrow({ where: { incidentId: incident.id } });
    incident.updates.push({ id, at: start, resolves: false });
    for (const [key, status] of Object.entries(statuses)) incident.paint(key, status, start);
    incidents.push(incident);
  }

  // Each answers false if it does not fit the incident.
  const steps: Record<string, (incident: MinuteIncident) => Promise<false | void>> = {
    async update(incident) {
      const [key, status] = [pick(KEYS), pick([...STATUSES, 'OPERATIONAL'])];
      const minutes = incident.statuses.get(key) ?? [];
      const lastChange = minutes.findLastIndex((each) => each !== minutes.at(-1)) + 1;
      const after = Math.max(latest(incident), lastChange);
      const at = fresh(after, Math.min(after + 400, MINUTES));
      if (!at || incident.end || incident.retracted) return false;
      await post(incident, at, affecting({ [key]: status }));
      incident.paint(key, status === 'OPERATIONAL' ? null : status, at);
    },
    async resolve(incident) {
      const at = fresh(latest(incident));
      if (!at || incident.end || incident.retracted) return false;
      const earlier = pick([null, fresh(incident.start, at)]);
      await post(incident, at, { status: 'RESOLVED', resolvedAt: earlier && timeOf(earlier) });
      incident.moveEnd(at);
      if (earlier) incident.moveEnd(earlier);
    },
    async correctStart(incident) {
      const start = fresh(0, incident.end ?? 3000);
      if (!start || incident.retracted) return false;
      await edit(incident, { startedAt: timeOf(start) });
      incident.moveStart(start);
    },
    async correctEnd(incident) {
      const end = fresh(incident.start);
      if (!end || !incident.end || incident.retracted) return false;
      await edit(incident, { resolvedAt: timeOf(end) });
      incident.moveEnd(end);
    },
    async correctUpdateTime(incident) {
      const { updates, start, end } = incident;
      const update = pick(updates);
      const index = updates.indexOf(update);
      const [isStart, isEnd] = [index === 0 && update.at === start, update.resolves && update.at === end];
      const at = fresh(
        Math.max(updates[index - 1]?.at ?? 0, isEnd ? start : 0),
        Math.min(updates[index + 1]?.at ?? MINUTES, isStart ? (end ?? MINUTES) : MINUTES),
      );
      if (!at || incident.retracted) return false;
      await shop.mutate('incidentEditUpdateTime', { update: update.id, at: timeOf(at) });
      if (isStart) incident.moveStart(at);
      else if (isEnd) incident.moveEnd(at);
      else incident.moveMoment(update.at, at);
      update.at = at;
    },
    async correctImpacts(incident) {
      const { start, end } = incident;
      const until = fresh(start, end ?? MINUTES);
      const since = until && fresh(until, end ?? MINUTES);
      if (!since || incident.retracted) return false;
      const [component, first, second] = [pick(KEYS), pick(STATUSES), pick(STATUSES)];
      const impacts = [
        { component, status: second, since: timeOf(since) },
        { component, status: first, until: timeOf(until) },
      ];
      await edit(incident, { impacts });
      incident.forget(component);
      incident.paint(component, first, start, until);
      incident.paint(component, second, since);
    },
    async takeOff(incident) {
      const key = pick(KEYS);
      if (incident.retracted) return false;
      await edit(incident, { notAffected: [key] });
      incident.forget(key);
    },
    async publish(incident) {
      if (!incident.internal || incident.retracted) return false;
      const start = pick([null, fresh(0, incident.end ?? 3000)]);
      const input = {
        incident: incident.id,
        title: 'Public',
        body: 'Public.',
        startedAt: start && timeOf(start),
      };
      const { updates } = (await shop.mutate('incidentPublish', input, 'incident { updates { id } }'))
        .incident;
      // The public update is dated now. Put back among the others, it lets later updates be backdated too.
      const at = fresh(incident.updates.at(-1)!.at) ?? incident.updates.at(-1)!.at;
      await shop.mutate('incidentEditUpdateTime', { update: updates[0].id, at: timeOf(at) });
      incident.updates.push({ id: updates[0].id, at, resolves: false });
      incident.internal = false;
      if (start) incident.moveStart(start);
    },
    async retractOrPutBack(incident) {
      if (!incident.retracted && pick([true, false])) return false;
      incident.retracted = !incident.retracted;
      await shop.mutate(incident.retracted ? 'incidentRetract' : 'incidentRestore', {
        incident: incident.id,
      });
    },
    async setStartDate() {
      const [component, [startDate, minute]] = [pick(KEYS), pick(Object.entries(DAY_STARTS))];
      if (minute > 0 && pick([true, false])) return false;
      await shop.mutate('componentUpdate', { project, component, startDate });
      firstMinutes[component] = minute;
    },
  };

  async function compare(story: string) {
    const { reportPreview: figures } = (
      await shop.gql(`{ project(slug: "shop") { reportPreview(firstDay: "2036-03-29", lastDay: "2036-03-31") {
        components { uptime downSeconds } groups { uptime downSeconds } overall { uptime downSeconds } } } }`)
    ).project;
    const count = (keys: string[]) =>
      countMinutes(incidents, keys, (key, minute) => minute >= firstMinutes[key], [0, MINUTES]);
    expect(figures, story).toEqual({
      components: KEYS.map((key) => count([key])),
      groups: [count(['api', 'web'])],
      overall: count(KEYS),
    });
  }

  const taken = new Set<string>();
  for (let round = 0; round < 10; round++) {
    await services.db.incident.deleteMany();
    await services.db.statusSpan.deleteMany();
    incidents = [];
    while (incidents.length < 2) await open();
    const story = [`Round ${round}`];
    while (story.length <= 14) {
      const [name, incident] = [
        pick([...Object.keys(steps), 'update', 'update', 'correctUpdateTime']),
        pick(incidents),
      ];
      if ((await steps[name](incident)) === false) continue;
      taken.add(name);
      story.push(`${name} of ${incidents.indexOf(incident)}`);
      await compare(story.join(', '));
    }
  }
  expect([...taken].sort()).toEqual(Object.keys(steps).sort());
});
