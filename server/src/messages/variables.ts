import type { ComponentView, EventView, IncidentView, UpdateView } from '../events/views.ts';
import { Prose } from './body.ts';
import type { Words } from './languages/en.ts';
import { formatDuration, formatTime } from './time.ts';

/** What a template can name. Statuses and times are already in the reader's language and zone. */
export interface Variables {
  siteName: string;
  statusPageUrl: string;
  eventType: string;
  words: Words;
  /** Those that the incident affects, or whose status changed. */
  components: ComponentVariables[];
  incident?: IncidentVariables;
  update?: UpdateVariables;
  earlierUpdates?: UpdateVariables[];
}

interface ComponentVariables {
  name: string;
  status: string;
  previousStatus: string | null;
}

interface UpdateVariables {
  status: string;
  time: string;
  body: Prose;
}

interface IncidentVariables {
  number: number;
  title: string;
  url: string;
  severity: string;
  status: string;
  startedAt: string;
  resolvedAt: string | null;
  duration: string | null;
  summary: Prose | null;
  impact: Prose | null;
  rootCause: Prose | null;
  recommendedAction: Prose | null;
}

/** For the people who edit templates. */
export const variableHelp: Record<string, string> = {
  siteName: 'The name of the project.',
  statusPageUrl: 'The address of its status page.',
  eventType: 'Such as incident.opened.',
  words: 'Stock phrases in the language of the reader, such as words.status.',
  components: 'The components concerned, each with name, status and (outside incidents) previousStatus.',
  'incident.number': 'Counts up within the project.',
  'incident.title': 'The title.',
  'incident.url': 'The address of its page.',
  'incident.severity': 'In the notation of the project: Critical, SEV-1 or P1.',
  'incident.status': 'Such as Investigating.',
  'incident.startedAt': 'The start, in the time zone of the reader, which it names.',
  'incident.resolvedAt': 'The end, once resolved.',
  'incident.duration': 'How long it lasted, once resolved.',
  'incident.summary': 'Only in messages to the team.',
  'incident.impact': 'Only in messages to the team.',
  'incident.rootCause': 'Only in messages to the team.',
  'incident.recommendedAction': 'Only in messages to the team.',
  update: 'The latest update, with status, time and body.',
  earlierUpdates: 'The few before it, newest first.',
  recipientName:
    'Only in the body of a mail. It may be empty, and neither filters nor conditions can read it.',
};

export function variablesOf(eventType: string, view: EventView, words: Words, timeZone: string): Variables {
  const { project, incident } = view;
  const time = (iso: string): string => formatTime(iso, timeZone, words.locale);
  const update = ({ status, createdAt, body }: UpdateView): UpdateVariables => ({
    status: words.incidentStatuses[status],
    time: time(createdAt),
    body: new Prose(body),
  });
  const components: (ComponentView & { previousStatus?: ComponentView['status'] })[] =
    incident?.components ?? view.components ?? [];

  return {
    siteName: project.name,
    statusPageUrl: project.url,
    eventType,
    words,
    components: components.map(({ name, status, previousStatus }) => ({
      name,
      status: words.componentStatuses[status],
      previousStatus: previousStatus ? words.componentStatuses[previousStatus] : null,
    })),
    ...(incident && {
      incident: incidentVariables(incident, words, time),
      update: update(incident.update),
      earlierUpdates: incident.earlierUpdates.map(update),
    }),
  };
}

function incidentVariables(
  incident: IncidentView,
  words: Words,
  time: (iso: string) => string,
): IncidentVariables {
  const { number, title, url, severity, severityLabel, startedAt, resolvedAt } = incident;
  const prose = (markdown?: string | null): Prose | null => (markdown ? new Prose(markdown) : null);
  return {
    number,
    title,
    url,
    // A word is translated; SEV-1 and P1 are the same everywhere.
    severity: severityLabel.toLowerCase() === severity ? words.severities[severity] : severityLabel,
    status: words.incidentStatuses[incident.status],
    startedAt: time(startedAt),
    resolvedAt: resolvedAt && time(resolvedAt),
    duration: resolvedAt && formatDuration(startedAt, resolvedAt, words.locale),
    summary: prose(incident.summary),
    impact: prose(incident.impact),
    rootCause: prose(incident.rootCause),
    recommendedAction: prose(incident.recommendedAction),
  };
}
