import type { FastifyInstance, FastifyRequest } from 'fastify';
import qs from 'qs';
import { projectsOfPage } from '../../events/aliases.ts';
import type { Project, Proposal } from '../../generated/prisma/client.ts';
import type { Context } from '../../graphql/context.ts';
import { projectGuard, requireActor, requireRole } from '../../graphql/guards.ts';
import { MAX_REQUEST_BYTES } from '../../graphql/limits.ts';
import { performOrPropose } from '../../graphql/perform.ts';
import type { Services } from '../../platform/services.ts';
import { proposalUrl } from '../../proposals/url.ts';
import { MAX_COMPONENTS } from '../../status/layout.ts';
import { projectsOf } from '../../status/projects.ts';
import { requireKeys } from '../key-holders.ts';
import { Refusal } from '../refusal.ts';
import type { Call, Endpoints } from './call.ts';
import { componentEndpoints } from './components.ts';
import { answerFailures } from './failures.ts';
import { groupEndpoints } from './groups.ts';
import { pageEndpoints, pageShape } from './page.ts';
import { postmortemEndpoints } from './postmortems.ts';
import { subscriberEndpoints } from './subscribers.ts';
import { threadEndpoints } from './threads.ts';

// Statuspage's REST API. It only translates: every change is made by the GraphQL API's mutations.

const endpoints: Endpoints = {
  ...pageEndpoints,
  ...componentEndpoints,
  ...groupEndpoints,
  ...threadEndpoints,
  ...postmortemEndpoints,
  ...subscriberEndpoints,
};

export function restRoutes(app: FastifyInstance, services: Services): void {
  readBodies(app);
  answerFailures(app, services);

  const contextOf = requireKeys(app, services, 'OAuth');

  for (const url of spellings('/v1/pages')) {
    app.get(url, async (request) => {
      const projects = await projectsOf(services, requireActor(contextOf(request)));
      return Promise.all(projects.map((project) => pageShape(services, project)));
    });
  }
  for (const [endpoint, answer] of Object.entries(endpoints)) {
    const [method, path = ''] = endpoint.split(' ') as [string, string?];
    for (const url of spellings(`/v1/pages/:page${path}`)) {
      app.route({
        method: method === 'PUT' ? ['PUT', 'PATCH'] : method,
        url,
        bodyLimit: MAX_REQUEST_BYTES,
        async handler(request, reply) {
          const call = await callOf(contextOf(request), request);
          if (method === 'GET') return answer(call);
          requireRole(call, call.project.id, 'RESPONDER');
          const done = await performOrPropose(call, call.project.id, (context) =>
            answer({ ...call, ...context }),
          );
          if (done.proposal) return reply.code(202).send(proposalShape(call, done.proposal));
          const body = done.result;
          return reply.code(method === 'POST' ? 201 : body ? 200 : 204).send(body);
        },
      });
    }
  }
  app.all('/v1/*', () => {
    throw new Refusal(
      404,
      "Belfry does not cover this part of Statuspage's API. Its manual lists what it covers.",
    );
  });
}

/** It has no `id` at the top, so that no client takes it for the incident that it asked for. */
function proposalShape({ services, project }: Call, proposal: Proposal): object {
  const { id, title } = proposal;
  return {
    message: 'Nothing has changed yet. This key can only propose, and the change waits for a responder.',
    proposal: { id, title, url: proposalUrl(services.settings, project, proposal) },
  };
}

/** Any path may end in `.json`. One that ends in an id has it taken off in `callOf`. */
function spellings(url: string): string[] {
  return /:\w+$/.test(url) ? [url] : [url, `${url}.json`];
}

async function callOf(context: Context, request: FastifyRequest): Promise<Call> {
  const params = request.params as Record<string, string>;
  const named = (name: string): string => params[name]?.replace(/\.json$/, '') ?? '';
  return {
    ...context,
    project: await projectOf(context, named('page')),
    path: { id: named('id'), updateId: named('updateId') },
    given: { ...readForm(/\?(.*)/.exec(request.url)?.[1] ?? ''), ...(request.body as object) },
  };
}

/** By its slug, by the id that answers give, or by the id of a page that was imported into it. */
async function projectOf(context: Context, page: string): Promise<Project> {
  const bySlug = await projectGuard.find(context, page, 'VIEWER');
  if (bySlug) return bySlug;
  const { services } = context;
  const ids = [page, ...(await projectsOfPage(services.db, page))];
  const [project, another] = (await projectsOf(services, requireActor(context))).filter(({ id }) =>
    ids.includes(id),
  );
  if (!project) throw new Refusal(404, 'There is no such page, or this key is for another.');
  if (another)
    throw new Refusal(422, "This page was imported into several projects. Use one project's key or slug.");
  return project;
}

function readBodies(app: FastifyInstance): void {
  const readers = { 'application/json': readJson, 'application/x-www-form-urlencoded': readForm };
  app.removeAllContentTypeParsers();
  for (const [type, read] of Object.entries(readers)) {
    app.addContentTypeParser(type, { parseAs: 'string' }, (_request: FastifyRequest, text: string) =>
      Promise.resolve(text).then(read),
    );
  }
}

/** Many clients name this type even when they send nothing. */
function readJson(text: string): object {
  try {
    const body: unknown = JSON.parse(text || '{}');
    if (body && typeof body === 'object') return body;
  } catch {
    // Refused below.
  }
  throw new Refusal(400, 'The body is not a JSON object.');
}

function readForm(text: string): object {
  const most = 3 * MAX_COMPONENTS;
  try {
    return qs.parse(text, { parameterLimit: most, arrayLimit: most, throwOnLimitExceeded: true });
  } catch {
    throw new Refusal(400, `A form has at most ${most.toLocaleString('en')} values.`);
  }
}
