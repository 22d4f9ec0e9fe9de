import { z } from 'zod';
import { ask } from '../../graphql/ask.ts';
import { argumentsOf, fieldsOf, project } from './arguments.ts';
import { asPage, PAGE, PAGE_INFO, PAGE_PARAMETERS, pageArguments } from './paging.ts';
import { accepted, askProject, type Tool, USER_ERRORS, type WithMistakes } from './tool.ts';

export const DESTINATION_VERDICTS = 'destinations { destination { id name channel } told why }';

const listEvents: Tool = {
  name: 'list_events',
  title: 'List events',
  description:
    "Lists what a project has told people, newest first, with how many messages were sent, failed or still wait. An event is one thing that happened, such as an incident's update or the start of maintenance.",
  input: z.strictObject({ project, ...pageArguments }),
  async run(context, given) {
    const fields = `events(${PAGE}) { ${PAGE_INFO} nodes { id type title createdAt internal sending
      progress { total sent pending deferred failed skipped captured done } } }`;
    return asPage(await askProject(context, PAGE_PARAMETERS, fields, given));
  },
};

const listDeliveries: Tool = {
  name: 'list_deliveries',
  title: 'List deliveries',
  description:
    'Lists the messages of a project or of one event, one for each recipient, with why it was planned and the `cause` if it failed, waits or was skipped. Only an admin sees addresses. For counts, use list_events.',
  input: z.strictObject({
    project,
    ...fieldsOf('DeliveryFilter'),
    ...argumentsOf('deliveries', ['state']),
    ...pageArguments,
  }),
  async run(context, { event, destination, channel, ...given }) {
    const parameters = `${PAGE_PARAMETERS} $filter: DeliveryFilter $state: DeliveryState`;
    const fields = `deliveries(${PAGE}, filter: $filter, state: $state) { ${PAGE_INFO} nodes {
      id event { id type } channel address destination { id name } state why cause dueAt finishedAt } }`;
    const filter = { event, destination, channel };
    return asPage(await askProject(context, parameters, fields, { ...given, filter }));
  },
};

const explainDelivery: Tool = {
  name: 'explain_delivery',
  title: 'Ask why',
  description:
    'Says why one person or destination got an event, or did not. Give `event`, and exactly one of the other arguments. Asking about a person needs the admin role.',
  input: z.strictObject(fieldsOf('WhyInput')),
  async run(context, input) {
    const query = `query ($input: WhyInput!) { why(input: $input) { ${USER_ERRORS} answer {
      outcome summary at toldBy { id type } addressCount addresses { address answer { outcome summary } }
      deliveries { channel state cause attempts { at outcome detail } } } } }`;
    return accepted((await ask<{ why: WithMistakes }>(context, query, { input })).why);
  },
};

const testRoutes: Tool = {
  name: 'test_routes',
  title: 'Test the routes',
  description:
    "Says which routes would fire for an imagined event, which of the team's destinations (pagers, chats, webhooks) would get it, and why or why not. It sends nothing. Subscribers are not routed: preview_incident_change counts them.",
  input: z.strictObject({
    project,
    ...fieldsOf('RouteTestInput'),
    type: z
      .string()
      .describe(
        'An event type, such as `incident.opened` or `incident.resolved`. The answer lists them all.',
      ),
  }),
  async run(context, { project, ...event }) {
    const fields = `routableEventTypes { type }
      routeTest(event: $event) { ${USER_ERRORS} routes { route { name } fires why } ${DESTINATION_VERDICTS} }`;
    type Fields = { routeTest: WithMistakes; routableEventTypes: { type: string }[] };
    const answer = await askProject<Fields>(context, '$event: RouteTestInput!', fields, { project, event });
    return { ...accepted(answer.routeTest), eventTypes: answer.routableEventTypes.map(({ type }) => type) };
  },
};

export const deliveryTools = [listEvents, listDeliveries, explainDelivery, testRoutes];
