import { describe, expect, test } from 'vitest';
import { foresee } from '../../../src/audience/routes/decide.ts';
import { findIdle } from '../../../src/audience/routes/idle.ts';
import { lossesBetween } from '../../../src/audience/routes/losses.ts';
import { matchRoutes } from '../../../src/audience/routes/matching.ts';
import { blankRoute, firstDefaultRoute } from '../../../src/audience/routes/routing.ts';
import type { Destination } from '../../../src/generated/prisma/client.ts';

const route = (name: string, rules: object = {}, to: string[] = []) => ({
  ...blankRoute(name, 'project'),
  name,
  ...rules,
  destinations: to.map((id) => ({ id })),
});
const fallback = (...to: string[]) => ({
  ...firstDefaultRoute('project'),
  destinations: to.map((id) => ({ id })),
});
const destination = (id: string, more: object = {}) =>
  ({ id, name: id, channel: 'webhook', enabled: true, eventTypes: [], ...more }) as unknown as Destination;
const opening = {
  type: 'incident.opened',
  severity: 'MAJOR' as const,
  components: ['api', 'platform'],
  source: 'manual',
  environment: 'production',
  tier: 'interrupt',
};

test.each([
  [{}, {}, null],
  [{}, { type: 'report.published', severity: null, components: [] }, null],
  [{ components: ['platform'] }, {}, null],
  [{ components: ['web', 'db'] }, {}, 'It is only for web or db.'],
  [{ components: ['web'] }, { components: [] }, null],
  [{ components: ['web'] }, { components: [], source: 'alertmanager' }, 'It is only for web.'],
  [{ components: ['web'], sources: ['grafana'] }, { source: 'grafana' }, null],
  [{ monitors: ['ping'] }, { monitor: 'ping' }, null],
  [{ monitors: ['ping'] }, { components: [] }, 'It is only for ping.'],
  [{ severities: ['CRITICAL'] }, {}, 'It needs the severity critical, and the event has major.'],
  [
    { severities: ['CRITICAL'] },
    { severity: null },
    'It needs the severity critical, and the event has none.',
  ],
  [{ environments: ['Production'] }, {}, null],
  [{ environments: ['staging'] }, {}, 'It needs the environment staging, and the event has production.'],
  [{ tiers: ['INTERRUPT'] }, {}, null],
  [{ tiers: ['DIGEST'] }, {}, 'It needs the tier digest, and the event has interrupt.'],
  [{ eventTypes: ['incident.updated'] }, { type: 'incident.status_changed', isPublicUpdate: true }, null],
  [
    { eventTypes: ['incident.updated'] },
    { type: 'incident.status_changed' },
    'It does not take incident.status_changed.',
  ],
])('a route with %j, for an event with %j, misses because: %s', (rules, facts, miss) => {
  const [verdict] = matchRoutes([route('One', rules)], { ...opening, ...facts });
  expect(verdict.fires ? null : verdict.why).toBe(miss);
});

test('the default route fires only when no other matches', () => {
  const routes = [route('Critical', { severities: ['CRITICAL'] }), fallback()];
  expect(matchRoutes(routes, opening).map(({ fires }) => fires)).toEqual([false, true]);
  expect(matchRoutes(routes, { ...opening, severity: 'CRITICAL' })[1]).toMatchObject({
    fires: false,
    why: 'It fires only when no other route does, and "Critical" did.',
  });
});

test('only a pager that was triggered gets an acknowledgement, unless its own filter refuses it', () => {
  const pager = (id: string, more = {}) => destination(id, { channel: 'pagerDuty', ...more });
  const routing = {
    routes: [
      route('Acknowledgements', { eventTypes: ['incident.acknowledged'] }, ['idle']),
      fallback('triggered', 'picky', 'chat'),
    ],
    destinations: [
      pager('triggered'),
      pager('idle'),
      pager('picky', { eventTypes: ['incident.opened'] }),
      destination('chat'),
    ],
  };
  const { destinations } = foresee(routing, { ...opening, type: 'incident.acknowledged' });
  expect(destinations.filter(({ gets }) => gets).map((one) => one.destination.id)).toEqual(['triggered']);
});

describe('what a change to a route stops', () => {
  const space = {
    types: ['incident.opened', 'incident.updated', 'incident.resolved', 'maintenance.scheduled'],
    keys: new Map([
      ['api', ['api']],
      ['web', ['web']],
    ]),
  };
  const both = ['incident.opened', 'incident.resolved'];
  const all = route('All', {}, ['chat']);
  const paging = route('Paging', { eventTypes: both, components: ['api', 'web'] }, ['pager']);

  test.each([
    ['widening stops nothing', [paging], paging, { ...paging, eventTypes: [] }, []],
    ['deleting stops everything', [all], all, null, [['chat', space.types, null]]],
    ['another route covers for it', [all, route('Twin', {}, ['chat'])], all, null, []],
    [
      'dropping a component',
      [paging],
      paging,
      { ...paging, components: ['api'] },
      [['pager', both, 'about web']],
    ],
    [
      'dropping resolutions',
      [paging],
      paging,
      { ...paging, eventTypes: ['incident.opened'] },
      [['pager', ['incident.resolved'], 'about api, web, or the whole project']],
    ],
    [
      'adding a severity',
      [all],
      all,
      { ...all, severities: ['CRITICAL', 'MAJOR'] },
      [
        ['chat', space.types.slice(0, 3), 'of minor or info severity'],
        ['chat', ['maintenance.scheduled'], null],
      ],
    ],
    [
      'a new route takes from the default',
      [fallback('chat')],
      null,
      route('New', { environments: ['staging'], tiers: ['DIGEST'] }, ['pager']),
      [['chat', both, 'in staging environment, in the digest tier']],
    ],
    ['a new route that tells nobody takes nothing', [fallback('chat')], null, route('New'), []],
  ])('%s', (_name, routes, before, after, expected) => {
    const routing = { routes, destinations: [destination('chat'), destination('pager')] };
    const losses = lossesBetween(routing, before, after as typeof all | null, space);
    expect(losses.map((loss) => [loss.destination.id, loss.eventTypes, loss.when])).toEqual(expected);
  });
});

describe('why a destination can never get anything', () => {
  const space = {
    types: ['incident.opened', 'incident.acknowledged', 'incident.resolved', 'component.changed', 'deployed'],
    keys: new Map([['api', ['api']]]),
  };
  const pager = { channel: 'pagerDuty' };
  const to = (rules: object) => [route('One', rules, ['it'])];

  test.each([
    [to({ components: ['api'], severities: ['INFO'], environments: ['qa'] }), pager, undefined],
    [[route('Critical', { severities: ['CRITICAL'] }, ['other']), fallback('it')], {}, undefined],
    [[route('Silent'), fallback('it')], {}, undefined],
    [[], { enabled: false }, undefined],
    [[], {}, 'No route names it.'],
    [to({ eventTypes: ['component.changed'] }), pager, 'It takes none of the event types'],
    [[fallback('it')], { eventTypes: ['component.changed'] }, 'It takes none of the event types'],
    [to({ eventTypes: ['deployed'] }), {}, 'Its channel is switched off'],
    [to({ eventTypes: ['incident.acknowledged'] }), pager, 'No event that it takes'],
    [to({ eventTypes: ['component.changed'], environments: ['qa'] }), {}, 'No event that it takes'],
    [[route('All', {}, ['other']), fallback('it')], {}, 'It is on the default route'],
  ])('case %#', (routes, options, why) => {
    const routing = { routes, destinations: [destination('it', options), destination('other')] };
    const idle = findIdle(routing, space, (type) => (type === 'deployed' ? ['chat'] : []));
    expect(idle.find((one) => one.destination.id === 'it')?.why.slice(0, why?.length)).toBe(why);
  });
});
