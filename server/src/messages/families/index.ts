import { isBuiltIn } from '../../events/catalogue.ts';
import type { EventView } from '../../events/views.ts';
import type { Words } from '../languages/en.ts';
import { formatTime } from '../time.ts';
import { bundle } from './bundle.ts';
import { component } from './component.ts';
import { custom } from './custom.ts';
import type { Description, Family } from './family.ts';
import { incident } from './incident.ts';
import { maintenance } from './maintenance.ts';
import * as notices from './notices.ts';
import { report } from './report.ts';

/** By event type, or by what comes before its dot. */
const families: Record<string, Family> = {
  incident,
  component,
  maintenance,
  report,
  digest: bundle,
  'member.activity': bundle,
  'team.bundle': bundle,
  'member.invitation': notices.invitation,
  'member.password_reset': notices.passwordReset,
  'subscription.confirmation': notices.confirmation,
  'subscription.unsubscribe': notices.unsubscribe,
  'subscription.data_request': notices.dataRequest,
  'subscription.webhook_failing': notices.webhookFailing,
  'delivery.trouble': notices.trouble,
  test: notices.fixed,
};

export function familyOf(type: string): Family {
  return isBuiltIn(type) ? (families[type] ?? families[type.split('.')[0]!]!) : custom;
}

/** Comments and assignments only ever appear as entries of `member.activity` and `digest`. */
export function hasTemplate(type: string): boolean {
  return type !== 'incident.commented' && type !== 'incident.assigned';
}

export const commonHelp: Record<string, string> = {
  siteName: 'The name of the project.',
  statusPageUrl: 'The address of its status page.',
  eventType: 'Such as incident.opened.',
  words: 'Stock phrases in the language of the reader, such as words.status.',
};

export function describe(type: string, view: EventView, words: Words, timeZone: string): Description {
  const time = (iso: string): string => formatTime(iso, timeZone, words.locale);
  const description = familyOf(type).describe(view, { type, words, time, timeZone });
  const common = { siteName: view.project.name, statusPageUrl: view.project.url, eventType: type, words };
  return { ...description, variables: { ...common, ...description.variables } };
}
