import { withSink } from './mail.ts';
import { medians, type Plan, type Row, type Scenario, shown } from './report.ts';
import { peakMemory, Rig } from './rig.ts';

const CALLS = 21;
const WORKER_LIMIT_MB = 200;

const ofProject = (fields: string) => `{ project(slug: "shop") { ${fields} } }`;
const deliveries = 'nodes { state address attempts { outcome } }';

const reads = (event: string) => ({
  'live counts': `{ event(id: "${event}") { progress { total sent done } } }`,
  "an event's deliveries": `{ event(id: "${event}") { deliveries { ${deliveries} } } }`,
  'its failed deliveries': `{ event(id: "${event}") { deliveries(state: FAILED) { ${deliveries} } } }`,
  'the delivery history': ofProject(`deliveries { ${deliveries} }`),
  subscribers: ofProject('subscriberCount subscribers { nodes { email state lastDelivery { state } } }'),
  'unsubscribed ones': ofProject('subscribers(state: UNSUBSCRIBED) { nodes { email } }'),
  'subscribers by the start of an address': ofProject(
    'subscribers(startsWith: "reader1") { nodes { email } }',
  ),
  events: ofProject('events { nodes { title progress { total sent } } }'),
  incidents: ofProject('incidents { nodes { title status } }'),
  'the overview': ofProject(
    'statistics { total { sent subscribers secondsToLast } days { sent } } listHealth { active } warnings { code }',
  ),
  'the health page': ofProject('lanes { name pending }'),
});

/** These may take 20 times as long on the longest list. Each call has a number, so that no count is reused. */
const searchesAndPreviews = (incident: string): Record<string, (call: number) => string> => ({
  'a search inside addresses that finds a few': () => searchFor('der777@exam'),
  'a search that finds everyone': () => searchFor('example'),
  'a search that finds nobody': () => searchFor('nobody'),
  "the preview's count of an opening": (call) =>
    previewOf(
      `incidentOpen: { project: "shop", title: "Slow", body: "Slow.", severity: MAJOR, ${affecting(call)} }`,
    ),
  "the preview's count of an update": (call) =>
    previewOf(`incidentUpdate: { incident: "${incident}", body: "Still slow.", ${affecting(call)} }`),
});

const searchFor = (words: string) => ofProject(`subscribers(search: "${words}") { nodes { email } }`);
const affecting = (call: number) => `components: [{ component: "part-${call}", status: PARTIAL_OUTAGE }]`;
const previewOf = (mutation: string) =>
  `{ audiencePreview(input: { ${mutation} }) { events { reach { count } } userErrors { message } } }`;

async function millisecondsOf(times: number, call: (number: number) => Promise<unknown>) {
  let calls = 0;
  const { ms } = await medians(times, async () => {
    const began = performance.now();
    await call(calls++);
    return { ms: performance.now() - began };
  });
  return ms;
}

/** Each size has an installation of its own, with the API and the worker as separate processes. */
function atSize(count: number, { rounds, isTrial }: Plan) {
  const times = isTrial ? 1 : CALLS;
  return Rig.with(async (rig) => {
    await withSink(rig, 'api');
    await rig.mailProject('shop', count);
    let [event, incident] = ['', ''];
    const sending = await medians(rounds, async () => {
      const worker = await rig.belfry.start({ role: 'worker' });
      const opened = await rig.open('shop');
      const { seconds } = await rig.sent(opened, count);
      const memory = peakMemory(worker);
      await worker.stop();
      ({ id: event, incident } = opened);
      return { seconds, memory };
    });

    const calls: Record<string, number> = {};
    for (const [name, query] of Object.entries(reads(event)))
      calls[name] = await millisecondsOf(times, () => rig.belfry.graphql(query));
    for (let part = 0; part < times; part++)
      await rig.mutate('componentCreate', { project: 'shop', key: `part-${part}`, name: `Part ${part}` });
    const longCalls: Record<string, number> = {};
    for (const [name, query] of Object.entries(searchesAndPreviews(incident)))
      longCalls[name] = await millisecondsOf(times, (call) => rig.belfry.graphql(query(call)));
    calls['`incidentOpen`'] = await millisecondsOf(times, () => rig.open('shop'));
    return { ...sending, calls, longCalls };
  });
}

export const scale: Scenario = async (plan) => {
  const { size } = plan;
  const [few, many, most] = [size(1000), size(100_000), size(1_000_000)];
  const [small, medium, large] = [
    await atSize(few, plan),
    await atSize(many, plan),
    await atSize(most, plan),
  ];
  const memory = { work: "its worker's peak memory", unit: 'MB', figure: large.memory };
  const compared = (which: 'calls' | 'longCalls', atMost: number) =>
    Object.entries(large[which]).map(([name, figure]): Row => ({
      work: `${name} at ${shown(most)}`,
      unit: 'ms',
      figure,
      baseline: [`at ${shown(few)}`, small[which][name]],
      goal: { atMost },
    }));
  return [
    {
      work: `${shown(most)} mails`,
      unit: 's',
      figure: large.seconds,
      baseline: [shown(many), medium.seconds],
      goal: { atMost: 11 },
    },
    { ...memory, baseline: [shown(many), medium.memory], goal: { atMost: 1.25 } },
    { ...memory, baseline: ['the goal', WORKER_LIMIT_MB], goal: { atMost: 1 } },
    ...compared('calls', 3),
    ...compared('longCalls', 20),
  ];
};
