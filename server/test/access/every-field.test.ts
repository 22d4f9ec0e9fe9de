import { assertObjectType, getNamedType, type GraphQLField, isObjectType, isRequiredArgument } from 'graphql';
import { expect, test } from 'vitest';
import { unaudited } from '../../src/graphql/audit-trail.ts';
import { schema } from '../../src/graphql/schema.ts';
import { project } from '../support/world.ts';
import { furnishedWorld, SUBSCRIBER } from './furnished.ts';
import { declared, type Rule } from './rules.ts';

type World = Awaited<ReturnType<typeof furnishedWorld>>;
type Field = GraphQLField<unknown, unknown>;

const fields = new Map(
  ['Query', 'Project', 'Subscription', 'Mutation'].flatMap((type) =>
    Object.values(assertObjectType(schema.getType(type)).getFields()).map((field): [string, Field] => [
      `${type}.${field.name}`,
      field,
    ]),
  ),
);

/** The outsider is an admin of another project, and the read-only key has the admin role. */
const admitted: Record<Rule, string[]> = {
  anyone: ['nobody', 'outsider', "outsider's key", 'viewer', 'responder', 'admin', 'read-only key'],
  caller: ['outsider', "outsider's key", 'viewer', 'responder', 'admin', 'read-only key'],
  member: ['outsider', 'viewer', 'responder', 'admin'],
  anyAdmin: ['outsider', 'admin'],
  viewer: ['viewer', 'responder', 'admin', 'read-only key'],
  viewerInPerson: ['viewer', 'responder', 'admin'],
  responder: ['responder', 'admin', 'read-only key'],
  responderInPerson: ['responder', 'admin'],
  admin: ['admin', 'read-only key'],
  owner: [],
  secret: ['admin'],
};

async function callersOf(world: World) {
  await world.mutate('projectCreate', { slug: 'blog', name: 'Blog' });
  return {
    nobody: null,
    outsider: (await world.memberOf('blog', 'ADMIN', 'Outsider')).headers,
    "outsider's key": await world.keyFor('blog', 'ADMIN'),
    viewer: (await world.memberOf(project, 'VIEWER')).headers,
    responder: (await world.memberOf(project, 'RESPONDER')).headers,
    admin: (await world.memberOf(project, 'ADMIN')).headers,
    'read-only key': await world.keyFor(project, 'ADMIN', true),
  };
}

function operationFor(world: World, name: string, selection?: string) {
  const [parent] = name.split('.');
  const field = fields.get(name)!;
  const variables = world.valuesOf(field.name, field.args);
  const given = field.args.filter((arg) => arg.name in variables);
  const list = (items: string[]) => (items.length > 0 ? `(${items.join()})` : '');
  const type = getNamedType(field.type);
  const hasMistakes = isObjectType(type) && 'userErrors' in type.getFields();
  const inner = selection ?? (hasMistakes ? 'userErrors { code field message }' : '__typename');
  const call = `it: ${field.name}${list(given.map((arg) => `${arg.name}: $${arg.name}`))} ${isObjectType(type) ? `{ ${inner} }` : ''}`;
  const head = list(given.map((arg) => `$${arg.name}: ${arg.type}`));
  const query =
    parent === 'Project'
      ? `query ${head} { project(slug: "${project}") { ${call} } }`
      : `${parent.toLowerCase()} ${head} { ${call} }`;
  return { query, variables };
}

/** `refused` for want of access, `done`, `declined` for another reason, or else the unexpected error. */
async function outcomeOf(world: World, name: string, caller: Parameters<World['as']>[0]) {
  const operation = operationFor(world, name);
  let answer;
  if (name.startsWith('Subscription.')) {
    const socket = await world.socket(caller);
    answer = await socket
      .iterate(operation)
      .next()
      .then(
        ({ value }) => value,
        (errors) => ({ errors }),
      );
    await socket.dispose();
  } else answer = await world.as(caller).request(operation.query, operation.variables);

  const { data, errors: [error] = [] } = answer;
  const lacksAccess = /you lack the|Only a member who|Only the owner can delete/;
  if (error) {
    const { code } = error.extensions ?? {};
    if (['UNAUTHENTICATED', 'FORBIDDEN'].includes(code) || lacksAccess.test(error.message)) return 'refused';
    return code === 'BAD_USER_INPUT' ? 'declined' : error.message;
  }
  if (data.project === null) return 'refused';
  const { it } = data.project ?? data;
  // Only a made-up token finds nothing for another reason.
  if (it === null && fields.get(name)!.args.some(isRequiredArgument) && name !== 'Query.invitation')
    return 'refused';
  const [mistake] = it?.userErrors ?? [];
  return mistake ? (lacksAccess.test(mistake.message) ? 'refused' : 'declined') : 'done';
}

async function everythingStored({ services }: World) {
  const { rows } = await services.pool.query(`
    SELECT tablename, md5(query_to_xml(format('SELECT t::text FROM %I t ORDER BY 1', tablename), false, false, '')::text)
    FROM pg_tables WHERE schemaname = 'public' AND tablename <> 'ApiKey' ORDER BY 1`);
  return { rows, keys: await services.db.apiKey.count() };
}

test('every field has one rule in rules.ts, and every rule a field', () => {
  expect(declared.map(({ name }) => name).sort()).toEqual([...fields.keys()].sort());
});

test('every field refuses and admits by its rule, and what admins change is audited', async () => {
  const world = await furnishedWorld();
  const callers = Object.entries(await callersOf(world));
  const calls = declared.flatMap(({ name, rule }) =>
    callers.map(([who, caller]) => {
      const readOnlyWrites = who === 'read-only key' && name.startsWith('Mutation.');
      return { name, rule, who, caller, allowed: admitted[rule].includes(who) && !readOnlyWrites };
    }),
  );
  const faults: string[] = [];

  const before = await everythingStored(world);
  for (const { name, who, caller } of calls.filter(({ allowed }) => !allowed)) {
    const outcome = await outcomeOf(world, name, caller);
    if (outcome !== 'refused') faults.push(`${name} must refuse ${who}: ${outcome}`);
  }
  expect.soft(await everythingStored(world)).toEqual(before);

  // The same arguments, which shows that they were refused for who asked. What removes an object goes last.
  const removals = [/Revoke$/, /(Archive|Delete|Discard|Remove)$/, /signOut$/];
  const turn = (name: string) =>
    name.startsWith('Mutation.') ? 1 + removals.findIndex((kind) => kind.test(name)) : -1;
  const done = new Set<string>();
  for (const { name, rule, who, caller } of calls
    .filter(({ allowed }) => allowed)
    .sort((a, b) => turn(a.name) - turn(b.name))) {
    if (turn(name) > 0 && done.has(name)) continue;
    const outcome = await outcomeOf(world, name, caller);
    if (outcome !== 'done' && outcome !== 'declined') faults.push(`${name} must admit ${who}: ${outcome}`);
    if (outcome !== 'done' || turn(name) < 0) continue;
    done.add(name);
    const action = fields.get(name)!.name;
    if (rule === 'admin' && !unaudited.has(action)) {
      const entries = await world.services.db.auditEntry.count({ where: { action, actorKind: 'MEMBER' } });
      if (entries !== 1) faults.push(`${name} left ${entries} audit entries`);
    }
  }
  expect(faults).toEqual([]);
  expect(done.size).toBeGreaterThan(60);
});

test("however deep they ask, readers get no secret, and only admins a subscriber's address", async () => {
  const world = await furnishedWorld();
  const callers = await callersOf(world);

  function everything(field: Field, depth: number, forbidden: Set<string>): string {
    const type = getNamedType(field.type);
    if (!isObjectType(type)) return '';
    const parts = Object.values(type.getFields())
      .filter((inner) => !inner.args.some(isRequiredArgument) && !forbidden.has(inner.name))
      .map((inner) => {
        const innerType = getNamedType(inner.type);
        if (!isObjectType(innerType)) return inner.name;
        if (depth === 0 || innerType.name === 'Project') return '';
        const first = inner.args.some(({ name }) => name === 'first') ? '(first: 3)' : '';
        return `${inner.name}${first} { ${everything(inner, inner.name === 'nodes' ? depth : depth - 1, forbidden)} }`;
      });
    return `__typename ${parts.join(' ')}`;
  }

  async function allSeenBy(who: 'responder' | 'read-only key') {
    const answers = [];
    for (const { name, rule } of declared) {
      if (!/^(Project\.|Query\.event)/.test(name) || !admitted[rule].includes(who)) continue;
      // A forbidden field can null its whole object, so it is dropped and the rest asked again.
      const forbidden = new Set<string>();
      for (let size = -1; size < forbidden.size;) {
        size = forbidden.size;
        const { query, variables } = operationFor(world, name, everything(fields.get(name)!, 2, forbidden));
        const { data, errors = [] } = await world.as(callers[who]).request(query, variables);
        answers.push(data);
        for (const { extensions, path, message } of errors) {
          if (extensions.code === 'FORBIDDEN') forbidden.add(path.at(-1));
          else expect(extensions.code, `${name}: ${message}`).toBe('BAD_USER_INPUT');
        }
      }
    }
    return JSON.stringify(answers);
  }

  const [byResponder, byReader] = [await allSeenBy('responder'), await allSeenBy('read-only key')];
  expect(byResponder).toContain('Checkout fails');
  expect(byResponder).not.toContain(SUBSCRIBER);
  expect(byReader).toContain(SUBSCRIBER);
  expect(world.secrets.filter((secret) => (byResponder + byReader).includes(secret))).toEqual([]);
});
