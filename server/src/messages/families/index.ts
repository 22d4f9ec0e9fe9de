import { type FamilyName, kindOf } from '../../events/catalogue.ts';
import type { EventView } from '../../events/views.ts';
import type { Words } from '../languages/en/messages.ts';
import { formatTime } from '../time.ts';
import * as approval from './approval.ts';
import { bundle } from './bundle.ts';
import { component } from './component.ts';
import { correction } from './correction.ts';
import { custom } from './custom.ts';
import type { Description, Family } from './family.ts';
import { incident } from './incident.ts';
import { maintenance } from './maintenance.ts';
import * as notices from './notices.ts';
import { proposal } from './proposal.ts';
import { report } from './report.ts';
import { retraction } from './retraction.ts';

const families: Record<FamilyName, Family> = {
  incident,
  component,
  maintenance,
  correction,
  report,
  retraction,
  custom,
  bundle,
  proposal,
  ...approval,
  ...notices,
};

export function familyOf(type: string): Family {
  return families[kindOf({ type }).family];
}

export function hasTemplate(type: string): boolean {
  return kindOf({ type }).template !== 'none';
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
