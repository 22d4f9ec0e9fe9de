import { viewOf } from '../../src/events/views.ts';
import { testTeam } from '../audience/inbox/team.ts';
import { why } from '../insight/questions.ts';

/** A team's world, with what the tests of retractions ask of it. */
export async function retractionWorld(options?: Parameters<typeof testTeam>[0]) {
  const world = await testTeam(options);
  const { db } = world.services;
  const updateOf = async (event: string) =>
    viewOf(await db.event.findUniqueOrThrow({ where: { id: event } })).incident!.update.id;

  return {
    ...world,
    updateOf,
    retract: (incident: string, input: object = {}) =>
      world.change('incidentRetract', { incident, ...input }),
    retractUpdate: async (event: string, input: object = {}) =>
      world.change('incidentRetractUpdate', { update: await updateOf(event), ...input }),
    /** What each of an address's mails is, by the bracket that its subject begins with. */
    kindsTo: async (address: string) =>
      (await world.mailsTo(address)).map(({ subject }) => /^\[(.*?)]/.exec(subject!)?.[1] ?? subject),
    read: async (fields: string) => (await world.gql(`{ project(slug: "shop") { ${fields} } }`)).project,
    statusOf: async (key: string) => (await db.component.findFirstOrThrow({ where: { key } })).status,
    why: (event: string, address: string) => why(world, event, { address }),
    async subscribeToDigest(address: string) {
      await world.subscribe(address);
      await db.subscriber.updateMany({ where: { recipient: { address } }, data: { digestHour: 8 } });
    },
  };
}

export const apiDown = { components: [{ component: 'api', status: 'MAJOR_OUTAGE' }] };
