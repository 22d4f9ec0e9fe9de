import { withSink } from './mail.ts';
import { medians, type Row, type Scenario, shown } from './report.ts';
import { peakMemory, Rig } from './rig.ts';

const CALLS = 21;
const WORKER_LIMIT_MB = 300;

const reads = (event: string) => ({
  'live counts': `{ event(id: "${event}") { progress { total sent done } } }`,
  'a page of deliveries': `{ event(id: "${event}") { deliveries { nodes { state address attempts { outcome } } } } }`,
  'a page of failed deliveries': `{ event(id: "${event}") { deliveries(state: FAILED) { nodes { id } } } }`,
  'a page of subscribers': `{ project(slug: "shop") { subscriberCount subscribers { nodes { email state lastDelivery { state } } } } }`,
  'a page of events': `{ project(slug: "shop") { events { nodes { title progress { total sent } } } } }`,
});

async function millisecondsOf(call: () => Promise<unknown>) {
  const { ms } = await medians(CALLS, async () => {
    const began = performance.now();
    await call();
    return { ms: performance.now() - began };
  });
  return ms;
}

/** Each size has an installation of its own, with the API and the worker as separate processes. */
function atSize(count: number, rounds: number) {
  return Rig.with(async (rig) => {
    await withSink(rig, 'api');
    await rig.mailProject('shop', count);
    let event = '';
    const sending = await medians(rounds, async () => {
      const worker = await rig.belfry.start({ role: 'worker' });
      const { id, seconds } = await rig.fanOut('shop', count);
      const memory = peakMemory(worker);
      await worker.stop();
      event = id;
      return { seconds, memory };
    });

    const calls: Record<string, number> = {};
    for (const [name, query] of Object.entries(reads(event)))
      calls[name] = await millisecondsOf(() => rig.belfry.graphql(query));
    calls['`incidentOpen`'] = await millisecondsOf(() => rig.open('shop'));
    return { ...sending, calls };
  });
}

export const scale: Scenario = async ({ size, rounds }) => {
  const [few, many, most] = [size(1000), size(100_000), size(1_000_000)];
  const [small, medium, large] = [
    await atSize(few, rounds),
    await atSize(many, rounds),
    await atSize(most, rounds),
  ];
  const memory = { work: "its worker's peak memory", unit: 'MB', figure: large.memory };
  return [
    {
      work: `${shown(most)} mails`,
      unit: 's',
      figure: large.seconds,
      baseline: [shown(many), medium.seconds],
      goal: { atMost: 11 },
    },
    { ...memory, baseline: [shown(many), medium.memory], goal: { atMost: 1.25 } },
    { ...memory, baseline: ['the limit', WORKER_LIMIT_MB], goal: { atMost: 1 } },
    ...Object.entries(large.calls).map(([name, figure]): Row => ({
      work: `${name} at ${shown(most)}`,
      unit: 'ms',
      figure,
      baseline: [`at ${shown(few)}`, small.calls[name]],
      goal: { atMost: 3 },
    })),
  ];
};
