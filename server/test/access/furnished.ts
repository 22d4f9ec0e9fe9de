import {
  getNullableType,
  type GraphQLArgument,
  type GraphQLInputType,
  isEnumType,
  isInputObjectType,
  isListType,
  isRequiredArgument,
} from 'graphql';
import { systemAuthor } from '../../src/access/author.ts';
import { ADMIN_KEY } from '../support/api.ts';
import { project, testWorld } from '../support/world.ts';

export const SUBSCRIBER = 'a.subscriber@example.com';

/** Of inputs that want one of their optional fields, the one to give. */
const oneOf: Record<string, string> = { AudiencePreviewInput: 'incidentOpen', WhyInput: 'address' };

/** A project with one of everything, and nothing under way. `values` holds them by the names of arguments. */
export async function furnishedWorld() {
  const world = await testWorld({ worker: false });
  const worker = await world.addWorker();
  async function make(name: string, input: object, field: string) {
    return (await world.mutate(name, { project, ...input }, `${field} { id }`))[field].id as string;
  }

  await world.subscribe(SUBSCRIBER);
  const hook = await world.webhook();
  const { incident, event } = await world.open({
    components: [{ component: 'api', status: 'MAJOR_OUTAGE' }],
  });
  await world.settled(event);
  await worker.stop();
  await world.mutate('componentGroupCreate', { project, key: 'core', name: 'Core' });
  await world.mutate('customerGroupCreate', { project, key: 'acme', name: 'Acme', addresses: [SUBSCRIBER] });
  await world.mutate('monitorCreate', { project, key: 'ping', name: 'Ping' });
  await world.mutate('customEventTypeDeclare', { project, type: 'deploy' });
  const script = await world.mutate(
    'serviceAccountCreate',
    { project, name: 'Script', role: 'VIEWER' },
    'token serviceAccount { id } apiKey { id }',
  );
  const invited = await world.mutate(
    'memberInvite',
    { project, email: 'invited@example.com', role: 'VIEWER', byMail: false },
    'link invitation { id }',
  );
  const upload = await world.app.inject({
    method: 'POST',
    url: `/lists/${project}/imports?name=list.csv`,
    headers: { authorization: `Bearer ${ADMIN_KEY}`, 'content-type': 'text/csv' },
    body: `email\n${SUBSCRIBER}\n`,
  });
  const { db, clock } = world.services;
  const viewerAt = (address: string) => ({
    project: { connect: { slug: project } },
    address,
    signedInAt: clock.now(),
  });
  const viewer = await db.viewer.create({ data: viewerAt(SUBSCRIBER) });
  const feedToken = await db.viewerToken.create({
    data: {
      kind: 'FEED',
      hash: 'of no token',
      createdAt: clock.now(),
      viewer: { create: viewerAt('poller@example.com') },
    },
  });
  const window = { startsAt: '2090-01-01T10:00:00Z', endsAt: '2090-01-01T11:00:00Z' };
  const period = { firstDay: '2020-01-01', lastDay: '2020-01-31' };

  const values: Record<string, unknown> = {
    project,
    slug: project,
    component: 'api',
    group: 'core',
    customerGroup: 'acme',
    monitor: 'ping',
    key: 'ping',
    type: 'deploy',
    eventType: 'incident.opened',
    language: 'en',
    address: SUBSCRIBER,
    email: 'someone@example.com',
    to: 'someone@example.com',
    // A page that holds all there is here, and keeps the deepest query within the limit on cost.
    first: 25,
    ...window,
    ...period,
    incident,
    event,
    destination: hook.id,
    destinations: [hook.id],
    route: hook.route,
    // Whatever is tried out, nothing leaves this machine.
    apiUrl: hook.url('/provider'),
    update: (await world.services.db.incidentUpdate.findFirstOrThrow()).id,
    delivery: (await world.deliveries(event))[0].id,
    subscriber: (await world.subscribers())[0].id,
    import: upload.json().id,
    serviceAccount: script.serviceAccount.id,
    apiKey: script.apiKey.id,
    invitation: invited.invitation.id,
    viewer: viewer.id,
    feedToken: feedToken.id,
    member: (await world.memberOf(project, 'VIEWER', 'Colleague')).id,
    draft: await make('incidentDraftSave', { name: 'Draft' }, 'draft'),
    maintenance: await make(
      'maintenanceSchedule',
      { title: 'Upgrade', body: 'Soon.', ...window },
      'maintenance',
    ),
    series: await make(
      'maintenanceSeriesCreate',
      {
        title: 'Patching',
        body: 'As ever.',
        recurrence: {
          frequency: 'MONTHLY',
          dayOfMonth: 1,
          time: '10:00',
          durationMinutes: 60,
          firstDay: '2090-01-01',
        },
      },
      'series',
    ),
    report: await make('reportPublish', period, 'report'),
    alertSource: await make('alertSourceCreate', { name: 'Alerts', kind: 'ALERTMANAGER' }, 'alertSource'),
  };

  function valueOf(name: string, type: GraphQLInputType): unknown {
    const inner = getNullableType(type);
    if (isInputObjectType(inner)) return valuesOf(inner.name, Object.values(inner.getFields()));
    if (isEnumType(inner)) return inner.getValues()[0].name;
    if (name in values) return values[name];
    if (isListType(inner)) return [valueOf(name.replace(/s$/, ''), inner.ofType)];
    if (inner.name === 'ID') throw new Error(`Add a real "${name}" to furnished.ts.`);
    return { Boolean: false, Int: 1, Float: 1, DateTimeISO: '2090-01-01T00:00:00Z' }[inner.name] ?? 'text';
  }

  /** The required arguments of a field, naming real objects. An `id` is that of the field's namesake. */
  function valuesOf(field: string, parameters: readonly Pick<GraphQLArgument, 'name' | 'type'>[]) {
    return Object.fromEntries(
      parameters
        .filter(
          (one) =>
            isRequiredArgument(one as GraphQLArgument) ||
            ['apiUrl', 'first'].includes(one.name) ||
            one.name === oneOf[field],
        )
        .map(({ name, type }) => [name, valueOf(name === 'id' ? field : name, type)]),
    );
  }
  const rule = { project, claim: 'groups', value: 'ops', role: 'VIEWER' };
  values.signOnRule = (await world.mutate('signOnRuleCreate', rule, 'signOnRule { id }')).signOnRule.id;
  const proposal = {
    title: 'Open',
    steps: [],
    basis: {},
    proposedBy: systemAuthor,
    keyHash: Buffer.from('none'),
  };
  values.proposal = (
    await db.proposal.create({
      data: { ...proposal, project: { connect: { slug: project } }, createdAt: clock.now() },
    })
  ).id;
  values.personalKey = 'one that was revoked';
  values.session = 'one that has ended';
  values.subscriberImport = values.import;
  values.maintenanceSeries = values.series;
  values.maintenanceUpdate = (await world.services.db.maintenanceUpdate.findFirstOrThrow()).id;

  const secrets: string[] = [hook.signingSecret, hook.url('/hook'), script.token, invited.link.split('=')[1]];
  return { ...world, valuesOf, secrets };
}
