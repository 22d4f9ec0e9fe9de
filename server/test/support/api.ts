import { createClient } from 'graphql-ws';
import { onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { firstAdminLink } from '../../src/access/first-admin.ts';
import { startSession } from '../../src/access/sessions.ts';
import type { Role } from '../../src/generated/prisma/enums.ts';
import { schema } from '../../src/graphql/schema.ts';
import { createApp } from '../../src/web/app.ts';
import { testServices } from './services.ts';

export const ADMIN_KEY = 'an-admin-key-that-only-tests-use';
export const OWNER = { name: 'Owner', email: 'owner@example.com', password: 'a long enough password' };

/** An API key, the request's headers (a cookie, say), or nobody. */
type Caller = string | Record<string, string> | null;

/** The real app on a new database. Calls are made with the admin key, unless through `as`. */
export async function testApi(env: Record<string, string> = {}, role: 'all' | 'api' | 'public' = 'all') {
  const services = await testServices({ BELFRY_ADMIN_KEY: ADMIN_KEY, ...env });
  const app = await createApp(services, role);
  onTestFinished(() => app.close());
  const url = new URL(`${services.settings.publicUrl}/graphql`).pathname;

  function as(caller: Caller, remoteAddress?: string) {
    const headers = typeof caller === 'string' ? { authorization: `Bearer ${caller}` } : (caller ?? {});

    /** The whole answer: `data`, `errors` and the HTTP `response`. */
    async function request(query: string, variables?: object) {
      const response = await app.inject({
        method: 'POST',
        url,
        headers,
        remoteAddress,
        body: { query, variables },
      });
      return { ...response.json(), response };
    }

    /** The data. Throws on any error. */
    async function gql(query: string, variables?: object) {
      const { data, errors } = await request(query, variables);
      if (errors) throw new Error(JSON.stringify(errors));
      return data;
    }

    /** A mutation's payload, with its `userErrors`. */
    async function attempt(name: string, input: object, selection = '') {
      return (await gql(mutation(name, selection), { input }))[name];
    }

    /** The payload of a mutation that must succeed. */
    async function mutate(name: string, input: object, selection = '') {
      const { userErrors, ...payload } = await attempt(name, input, selection);
      if (userErrors.length > 0) throw new Error(JSON.stringify(userErrors));
      return payload;
    }

    return { request, gql, attempt, mutate };
  }

  let address: Promise<string> | undefined;
  /** Listens on a free loopback port, and gives the origin. */
  const listen = () => (address ??= app.listen({ host: '127.0.0.1', port: 0 }));

  /** A graphql-ws client on a real socket. A key goes in `connectionParams`, headers in the handshake. */
  async function socket(caller: Caller = ADMIN_KEY) {
    const isKey = typeof caller === 'string';
    const client = createClient({
      url: (await listen()).replace('http', 'ws') + url,
      connectionParams: isKey ? { authorization: `Bearer ${caller}` } : undefined,
      retryAttempts: 0,
      webSocketImpl: class extends WebSocket {
        constructor(address: string, protocol: string) {
          super(address, protocol, { headers: isKey ? {} : (caller ?? {}) });
        }
      },
    });
    onTestFinished(() => client.terminate());
    return client;
  }

  /** Creates the first admin, and gives the headers of their browser. */
  async function ownerCookie() {
    const token = (await firstAdminLink(services))!.split('#token=')[1];
    const { response } = await as(null).request(mutation('firstAdminCreate'), { input: { ...OWNER, token } });
    return { cookie: String(response.headers['set-cookie']).split(';')[0] };
  }

  /** The key of a new service account in a project. */
  async function keyFor(project: string, role: Role, readOnly = false): Promise<string> {
    const input = { project, name: role, role, readOnly };
    return (await as(ADMIN_KEY).mutate('serviceAccountCreate', input, 'token')).token;
  }

  /** A signed-in member with a role, and their calls. The name "Lead" has the address lead@example.com. */
  async function memberOf(project: string, role: Role, name: string = role) {
    const email = `${name.toLowerCase().replaceAll(' ', '.')}@example.com`;
    const memberships = { create: { role, project: { connect: { slug: project } } } };
    const member = await services.db.member.upsert({
      where: { email },
      create: { email, name, passwordHash: '', memberships },
      update: { memberships },
    });
    const headers = { cookie: `belfry_session=${await startSession(services, member)}` };
    return { id: member.id, name, email, headers, ...as(headers) };
  }

  return { services, app, as, listen, socket, ownerCookie, keyFor, memberOf, ...as(ADMIN_KEY) };
}

export type TestApi = Awaited<ReturnType<typeof testApi>>;

/** The document of a mutation that takes the variable `input`. */
export function mutation(name: string, selection = '') {
  const [input] = schema.getMutationType()!.getFields()[name].args;
  return `mutation ($input: ${input.type}) { ${name}(input: $input) { ${selection} userErrors { code field message } } }`;
}
