import { z } from 'zod';
import { ask } from '../../graphql/ask.ts';
import type { Context } from '../../graphql/context.ts';
import { inputError } from '../../platform/input.ts';
import { fieldsOf } from './arguments.ts';
import { DESTINATION_VERDICTS } from './delivery-tools.ts';
import { PROPOSAL } from './proposal-tools.ts';
import { INCIDENT } from './status-tools.ts';
import { accepted, type Tool, USER_ERRORS, type WithMistakes } from './tool.ts';

const forTheTeam = ['summary', 'impact', 'rootCause', 'recommendedAction'];

const opening = fieldsOf('IncidentOpenInput', [
  ...['project', 'title', 'body', 'severity', 'status', 'components', 'internal', 'onlyFor'],
  ...['startedAt', 'environment', 'nextUpdateBy', ...forTheTeam],
]);

const update = fieldsOf('IncidentUpdateInput', [
  ...['incident', 'body', 'status', 'severity', 'title', 'components', 'internal', 'notify'],
  ...['nextUpdateBy', ...forTheTeam],
]);

const publication = fieldsOf('IncidentPublishInput');

const resolution = fieldsOf('IncidentUpdateInput', ['incident', 'body', 'resolvedAt', 'rootCause']);

/** Required, because a client may repeat a call whose answer was lost without asking the model. */
const idempotencyKey = z
  .string()
  .describe(
    'A unique text that you make up for this change, such as a UUID. To retry, repeat the call with the same key and arguments: nobody is told twice.',
  );

const WHAT_FOLLOWS =
  'With a key that only proposes, a public change waits for a responder instead: read `outcome` in the answer.';

const outcomes = {
  DONE: 'The change is made. list_deliveries shows what becomes of the messages of its events.',
  WAITING:
    'NOT PUBLISHED. Nothing has changed and no subscriber is told until a responder approves this proposal at its url. Do not propose it again. list_proposals shows what becomes of it.',
  APPROVED: 'This was proposed before. A responder has approved it, and the change is made.',
  REJECTED: 'NOT PUBLISHED. This was proposed before, and a responder has rejected it.',
  WITHDRAWN: 'NOT PUBLISHED. This was proposed before, and then withdrawn.',
};

const STILL_INTERNAL =
  'The change is made, but the incident is internal: only the team is told. publish_incident makes it public.';

interface Payload extends WithMistakes {
  incident: { internal: boolean } | null;
  proposal: { state: keyof typeof outcomes } | null;
}

async function change(
  context: Context,
  mutation: 'Open' | 'Publish' | 'Update',
  input: object,
): Promise<object> {
  const operation = `mutation ($input: Incident${mutation}Input!) { payload: incident${mutation}(input: $input) {
    ${USER_ERRORS} proposal { ${PROPOSAL} } incident { ${INCIDENT} heldUntil } events { id type internal sendAt } } }`;
  const { payload } = await ask<{ payload: Payload }>(context, operation, { input });
  const { proposal, ...made } = accepted(payload);
  const outcome = proposal?.state ?? 'DONE';
  const meaning = made.incident?.internal ? STILL_INTERNAL : outcomes[outcome];
  return { outcome, meaning, ...(proposal ? { proposal } : made) };
}

const previewChange: Tool = {
  name: 'preview_incident_change',
  title: 'Preview a change',
  description:
    'Says who would be told of a new incident, an update or a publication, who would not and why, and what the messages would say. Nothing is stored or sent. Give one of `open`, `update` and `publish`. To preview a resolution, give `update` the status RESOLVED.',
  input: z.strictObject({
    open: z.strictObject(opening).optional().describe('The arguments of open_incident.'),
    update: z.strictObject(update).optional().describe('The arguments of update_incident.'),
    publish: z.strictObject(publication).optional().describe('The arguments of publish_incident.'),
  }),
  for: 'responders',
  async run(context, { open, update, publish }) {
    if ([open, update, publish].filter(Boolean).length !== 1)
      throw inputError('INVALID', null, 'Give one of `open`, `update` and `publish`.');
    const query = `query ($input: AudiencePreviewInput!) { preview: audiencePreview(input: $input) {
      ${USER_ERRORS} events { type heldUntil rehearsal criticalUnrouted smsSegments ${DESTINATION_VERDICTS}
        reach { label channel count state cause } leftOut { count why }
        wordings { audience medium problem message { title text } } } } }`;
    const input = { incidentOpen: open, incidentUpdate: update, incidentPublish: publish };
    return accepted((await ask<{ preview: WithMistakes }>(context, query, { input })).preview);
  },
};

const openIncident: Tool = {
  name: 'open_incident',
  title: 'Open an incident',
  description: `Opens an incident, which shows on the status page and is sent to subscribers and the team. With \`internal\`, only the team hears of it. First check with get_status that it is not open already, and use preview_incident_change. ${WHAT_FOLLOWS}`,
  input: z.strictObject({ ...opening, idempotencyKey }),
  for: 'responders',
  changes: 'incidents',
  run: (context, input) => change(context, 'Open', input),
};

const updateIncident: Tool = {
  name: 'update_incident',
  title: 'Update an incident',
  description: `Posts an update, which shows on the status page and is sent to subscribers and the team. With \`internal\`, it is a note for the team, and so is every update of an internal incident: see publish_incident. What is left out stays as it is. ${WHAT_FOLLOWS}`,
  input: z.strictObject({ ...update, idempotencyKey }),
  for: 'responders',
  changes: 'incidents',
  run: (context, input) => change(context, 'Update', input),
};

const publishIncident: Tool = {
  name: 'publish_incident',
  title: 'Publish an internal incident',
  description: `Puts an internal incident, such as one that a monitor or an alert opened, on the status page and tells subscribers. Write a title and a first update for the public: the earlier ones stay internal. It cannot be undone, and a repeat tells nobody again. ${WHAT_FOLLOWS}`,
  input: z.strictObject(publication),
  for: 'responders',
  changes: 'incidents',
  run: (context, input) => change(context, 'Publish', input),
};

const resolveIncident: Tool = {
  name: 'resolve_incident',
  title: 'Resolve an incident',
  description: `Ends an incident with a last update, releases its components, and tells everyone who heard of it. ${WHAT_FOLLOWS}`,
  input: z.strictObject({ ...resolution, idempotencyKey }),
  for: 'responders',
  changes: 'incidents',
  run: (context, input) => change(context, 'Update', { ...input, status: 'RESOLVED' }),
};

export const incidentTools = [previewChange, openIncident, updateIncident, publishIncident, resolveIncident];
