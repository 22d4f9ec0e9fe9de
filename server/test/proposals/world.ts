import { project } from '../support/world.ts';
import { testTeam } from '../audience/inbox/team.ts';

export const READER = 'reader@example.com';

const FIELDS = `id state title version overtaken keyRevoked reason url incident { id } maintenance { id }
  steps { mutation input } originalSteps { input } proposedBy { name } editedBy { name } decidedBy { name }`;

/** A subscriber, the responder Ada, and an agent whose key only proposes. */
export async function proposingWorld(options?: Parameters<typeof testTeam>[0]) {
  const world = await testTeam(options);
  await world.subscribe(READER);
  const ada = await world.join('Ada');

  async function addAgent(name: string, role = 'RESPONDER') {
    const account = { project, name, role, proposesOnly: true };
    const { token, apiKey } = await world.mutate('serviceAccountCreate', account, 'token apiKey { id }');
    const calls = world.as(token);
    return {
      ...calls,
      token: token as string,
      keyId: apiKey.id as string,
      propose: async (mutation: string, input: object): Promise<string> =>
        (await calls.mutate(mutation, input, 'proposal { id }')).proposal.id,
    };
  }

  const read = async (id: string) =>
    (await ada.gql(`{ project(slug: "${project}") { proposal(id: "${id}") { ${FIELDS} } } }`)).project
      .proposal;

  /** Reads it first, as the console does. Gives the payload, with its `userErrors`. */
  const approve = async (proposal: string, input: object = {}) =>
    ada.attempt('proposalApprove', { proposal, version: (await read(proposal)).version, ...input });

  /** A digest of every table but those that a proposal, and the team's notice of it, may write to. */
  async function allElse() {
    const { rows } = await world.services.pool.query(`
      SELECT tablename, md5(query_to_xml(format('SELECT t::text FROM %I t ORDER BY 1', tablename), false, false, '')::text)
      FROM pg_tables WHERE schemaname = 'public' AND tablename <> ALL ('{Proposal,AuditEntry,ApiKey,Event}') ORDER BY 1`);
    return {
      rows,
      events: await world.services.db.event.findMany({ where: { type: { not: 'proposal.made' } } }),
    };
  }

  return { ...world, ada, agent: await addAgent('Triage'), addAgent, read, approve, allElse };
}
