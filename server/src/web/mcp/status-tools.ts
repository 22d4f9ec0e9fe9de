import { z } from 'zod';
import { isReadOnly } from '../../access/actor.ts';
import { authorOf } from '../../access/author.ts';
import { ask } from '../../graphql/ask.ts';
import { requireActor } from '../../graphql/guards.ts';
import { argumentsOf, project } from './arguments.ts';
import { asPage, type Connection, PAGE, PAGE_INFO, PAGE_PARAMETERS, pageArguments } from './paging.ts';
import { askProject, found, type Tool } from './tool.ts';

export const INCIDENT = `id number title status severity internal onlyFor startedAt resolvedAt retractedAt
  acknowledgedBy components { component { key } status }`;

interface Status {
  components: { key: string; name: string; status: string }[];
  incidents: Connection;
}

const listProjects: Tool = {
  name: 'list_projects',
  title: 'List projects',
  description:
    'Lists the projects that this key can see, with its role in each, and says whom the key acts as and what it is limited to. A project is one status page. Call this first.',
  input: z.strictObject({}),
  async run(context) {
    const actor = requireActor(context);
    const actsAs = authorOf(actor).actorName;
    return {
      key: { actsAs, readOnly: isReadOnly(actor), proposesOnly: !!actor.proposesOnly },
      ...(await ask<object>(context, '{ projects { slug name role hostedPageUrl language timeZone } }')),
    };
  },
};

const getStatus: Tool = {
  name: 'get_status',
  title: 'Get the present status',
  description:
    "How a project is doing now: its components with their keys, those in trouble first; its open incidents; maintenance that is running or planned; and Belfry's warnings about its own set-up and sending. This is the team's view, with what is internal. In `rehearsal`, messages are captured and not sent.",
  input: z.strictObject({
    project,
    search: z.string().optional().describe('Only components whose key or name contains this.'),
  }),
  async run(context, given) {
    const fields = `name rehearsal warnings { message } components { key name status }
      incidents(open: true, first: 20) { nodes { ${INCIDENT} } ${PAGE_INFO} }
      currentMaintenance { id title status startsAt endsAt components { key } }`;
    const { components, incidents, ...rest } = await askProject<Status>(context, '', fields, given);
    const search = ((given.search as string | undefined) ?? '').toLowerCase();
    return {
      ...rest,
      openIncidents: incidents.nodes,
      hasMoreOpenIncidents: incidents.pageInfo.hasNextPage,
      components: components
        .filter(({ key, name }) => `${key}\n${name}`.toLowerCase().includes(search))
        .sort((a, b) => Number(a.status === 'OPERATIONAL') - Number(b.status === 'OPERATIONAL')),
    };
  },
};

const listIncidents: Tool = {
  name: 'list_incidents',
  title: 'List incidents',
  description:
    "Lists or searches a project's incidents, newest first, without their texts. Other tools take an incident's `id`, not its `number`.",
  input: z.strictObject({
    project,
    ...argumentsOf('incidents', ['open', 'search', 'component', 'severities', 'from', 'to']),
    ...pageArguments,
  }),
  async run(context, given) {
    const parameters = `${PAGE_PARAMETERS} $open: Boolean $search: String $component: String
      $severities: [Severity!] $from: DateTimeISO $to: DateTimeISO`;
    const fields = `incidents(${PAGE}, open: $open, search: $search, component: $component,
      severities: $severities, from: $from, to: $to) { nodes { ${INCIDENT} } ${PAGE_INFO} }`;
    return asPage(await askProject(context, parameters, fields, given));
  },
};

const getIncident: Tool = {
  name: 'get_incident',
  title: 'Get an incident',
  description:
    "One incident in full: the team's notes on it, its updates and the team's comments, both newest first. An update's `event` is what list_deliveries and explain_delivery take. Only the title and the updates that are not internal are public.",
  input: z.strictObject({ project, incident: z.string().describe("The incident's id.") }),
  async run(context, given) {
    const fields = `incident(id: $incident) { ${INCIDENT} silent heldUntil nextUpdateBy source environment monitor
      assignee { name } summary modelSummary { text writtenAt } impact rootCause recommendedAction postmortem
      updates { createdAt status severity internal retractedAt body madeBy { name } event { id } }
      comments { createdAt body madeBy { name } } }`;
    type Fields = { incident: { comments: object[] } | null };
    const answer = await askProject<Fields>(context, '$incident: ID!', fields, given);
    const incident = found(answer.incident, 'incident', 'list_incidents');
    return { incident: { ...incident, comments: [...incident.comments].reverse() } };
  },
};

export const statusTools = [listProjects, getStatus, listIncidents, getIncident];
