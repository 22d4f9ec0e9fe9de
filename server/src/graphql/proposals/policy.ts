// What a key that only proposes may do. A mutation that is neither here nor in `proposable` is refused.
import type { Step } from '../../proposals/steps.ts';
import { proposable } from '../../proposals/title.ts';

/**
 * Nothing public can come of these, so they happen at once. Saving a draft is not among them: it replaces a person's
 * words under no name, and Statuspage's API publishes a postmortem's draft unread. Nor is acknowledging: it says that
 * a person has answered, and so stops the paging.
 */
const harmless = new Set([
  'deploymentRecord',
  'incidentAssign',
  'incidentComment',
  'incidentWatch',
  'mailOptOutClear',
  'mailPreferencesUpdate',
  'notificationsMarkRead',
  'proposalWithdraw',
]);

/** These happen at once on an internal incident. A postmortem is not among them: it goes public with its incident. */
const harmlessIfInternal = new Set(['incidentOpen', 'incidentUpdate', 'incidentEdit', 'incidentEditUpdate']);

/** These can resolve an incident or change which routes it matches. They are proposed if that would stop a page. */
export const canStopPaging = new Set(['incidentUpdate', 'incidentEdit']);

/** All that a note on a public incident may say. With any other field, it is proposed. */
const noteFields = new Set([
  'incident',
  'internal',
  'body',
  'idempotencyKey',
  'summary',
  'impact',
  'rootCause',
  'recommendedAction',
]);

type Treatment = 'allowed' | 'proposed' | 'refused';

export function treatmentOf(mutation: string): Treatment {
  if (harmless.has(mutation)) return 'allowed';
  return Object.hasOwn(proposable, mutation) ? 'proposed' : 'refused';
}

/** Asked once the step has run under the project's lock, so that the incident cannot go public in between. */
export function staysInternal(
  { mutation, input }: Step,
  outcome: { incident?: { internal: boolean } },
): boolean {
  if (harmless.has(mutation)) return true;
  if (harmlessIfInternal.has(mutation) && outcome.incident?.internal) return true;
  const isNote = mutation === 'incidentUpdate' && input.internal === true;
  return isNote && Object.keys(input).every((field) => noteFields.has(field));
}
