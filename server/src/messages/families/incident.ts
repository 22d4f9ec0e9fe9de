import {
  actorNameOf,
  type IncidentStatusName,
  type IncidentView,
  severityView,
  type UpdateView,
} from '../../events/views.ts';
import { colors, severityColors } from '../color.ts';
import type { Words } from '../languages/en/messages.ts';
import { optionalProse, type Prose, prose } from '../prose.ts';
import { formatDuration } from '../time.ts';
import { affectedLine, componentVariables, sampleComponent } from './component.ts';
import type { Family, Reading, SampleOccasion } from './family.ts';

export function updateVariables(
  { status, createdAt, body }: UpdateView<keyof Words['statuses']>,
  { words, time }: Reading,
): { status: string; time: string; body: Prose } {
  return { status: words.statuses[status], time: time(createdAt), body: prose(body) };
}

/** A word is translated; SEV-1 and P1 are the same everywhere. */
export function severityIn(words: Words, label: string): string {
  return new Map(Object.entries(words.severities)).get(label.toLowerCase()) ?? label;
}

/** The mark is part of the variable, so that no template can show a model's words without it. */
function markedSummary({ modelSummary }: IncidentView, { words, time }: Reading): Prose | null {
  if (!modelSummary) return null;
  return prose(`**${words.modelSummary}** · ${time(modelSummary.writtenAt)}\n\n${modelSummary.text}`);
}

export const incident: Family = {
  describe(view, reading) {
    const { type, words, time } = reading;
    const source = view.incident!;
    const { number, title, url, startedAt, resolvedAt } = source;
    const update = updateVariables(source.update, reading);
    const components = source.components.map((component) => componentVariables(component, words));
    const affected = affectedLine(
      words,
      components.map(({ name, status }) => `${name} (${status})`),
    );
    const deployments = (source.deployments ?? []).map(({ name, url, at }) => ({
      name,
      url,
      time: time(at),
    }));
    const incident = {
      number,
      title,
      url,
      severity: severityIn(words, source.severityLabel),
      status: words.statuses[source.status],
      startedAt: time(startedAt),
      resolvedAt: resolvedAt && time(resolvedAt),
      duration: resolvedAt && formatDuration(Date.parse(resolvedAt) - Date.parse(startedAt), words.locale),
      postmortem: optionalProse(source.postmortem),
      nextUpdateBy: source.nextUpdateBy ? time(source.nextUpdateBy) : null,
      summary: optionalProse(source.summary),
      modelSummary: markedSummary(source, reading),
      impact: optionalProse(source.impact),
      rootCause: optionalProse(source.rootCause),
      recommendedAction: optionalProse(source.recommendedAction),
      environment: source.environment ?? null,
      assignee: source.assignee?.name ?? null,
    };
    const actor = actorNameOf(type, view);
    const previews: Record<string, string> = {
      'incident.acknowledged': actor ? `${words.acknowledgedBy} ${actor}` : words.acknowledged,
      'incident.summarized': incident.modelSummary?.text ?? '',
      'incident.postmortem': `${words.postmortem}: ${incident.postmortem?.text ?? ''}`,
    };
    const earlierUpdates = source.earlierUpdates.map((earlier) => updateVariables(earlier, reading));

    return {
      variables: { incident, update, earlierUpdates, components, affected, deployments, actor },
      link: { url, label: words.viewIncident },
      color: source.status === 'resolved' ? colors.green : severityColors[source.severity],
      badge: incident.status,
      preview: previews[type] ?? `${update.status}: ${update.body.text}`,
      facts: [
        { label: words.severity, value: incident.severity },
        { label: words.status, value: incident.status },
        {
          label: words.affected,
          value: affectedLine(
            words,
            components.map(({ name }) => name),
          ),
        },
        { label: words.environment, value: incident.environment ?? '' },
        { label: words.duration, value: incident.duration ?? '' },
      ],
      sections: [
        ...(['impact', 'rootCause', 'recommendedAction'] as const).map((name) => ({
          label: words[name],
          value: incident[name]?.text ?? '',
        })),
        {
          label: words.deployments,
          value: deployments.map(({ name, time, url }) => `${name}, ${time} ${url ?? ''}`.trim()).join('\n'),
        },
      ],
    };
  },

  help: {
    'incident.number': 'Counts up within the project.',
    'incident.title': 'The title.',
    'incident.url': 'Its page: in the console for the team, and on the status page for subscribers.',
    'incident.severity': 'In the notation of the project: Critical, SEV-1 or P1.',
    'incident.status': 'Such as Investigating.',
    'incident.startedAt': 'The start, in the time zone of the reader, which it names.',
    'incident.resolvedAt': 'The end, once resolved.',
    'incident.duration': 'How long it lasted, once resolved.',
    'incident.postmortem': 'Once published.',
    'incident.nextUpdateBy': 'The time by which the next update is promised, if one is.',
    'incident.summary': 'Only for the team, and only where the route includes it.',
    'incident.modelSummary': 'Like the summary, but written by a model, and headed by a line that says so.',
    'incident.impact': 'Only for the team.',
    'incident.rootCause': 'Only for the team.',
    'incident.recommendedAction': 'Only for the team.',
    'incident.environment': 'Only for the team.',
    'incident.assignee': 'Only for the team.',
    'update.body': 'The text of the latest update.',
    'update.status': 'Its status.',
    'update.time': 'When it was written.',
    earlierUpdates: 'The few before it, newest first, each with body, status and time.',
    components: 'Those affected, each with name and status.',
    affected: 'The first 20 of them in one line, and how many more there are.',
    deployments: 'Only for the team, on an opening: those of the hour before, each with name, url and time.',
    actor: 'Who did it. Only for the team.',
  },

  sample: (occasion) => ({
    incident: sampleIncident(occasion),
    ...(!occasion.forSubscribers && { actor: { id: 'on-call', name: 'On-call' } }),
  }),

  barest: {
    when: 'for an incident without components, earlier updates or details for the team',
    of: ({ incident }) => ({
      incident: {
        ...incident!,
        components: [],
        earlierUpdates: [],
        impact: null,
        environment: null,
        deployments: [],
      },
    }),
  },
};

const story: [IncidentStatusName, string, string][] = [
  ['investigating', '09:00', 'Some API requests fail. We are looking into it.'],
  ['identified', '09:20', 'A database replica is overloaded. We are **moving traffic** away from it.'],
  ['resolved', '10:05', 'Requests succeed again. We are sorry for the trouble.'],
];

function sampleIncident({ type, url, notation, forSubscribers }: SampleOccasion): IncidentView {
  const isOver = type === 'incident.resolved' || type === 'incident.postmortem';
  const isNew = type === 'incident.opened';
  const updates = story
    .slice(0, isOver ? 3 : isNew ? 1 : 2)
    .map(([status, time, body]) => ({ id: status, status, body, createdAt: `2027-03-02T${time}:00Z` }))
    .reverse();
  const update = updates[0]!;
  return {
    id: 'sample',
    number: 42,
    title: 'Elevated API errors',
    url,
    ...severityView('MAJOR', notation),
    status: update.status,
    startedAt: '2027-03-02T09:00:00Z',
    resolvedAt: isOver ? update.createdAt : null,
    components: [{ ...sampleComponent, status: isOver ? 'operational' : 'partial_outage' }],
    update,
    earlierUpdates: updates.slice(1),
    postmortem:
      type === 'incident.postmortem' ? 'A slow query overloaded a replica. It now has an index.' : null,
    ...(type === 'incident.summarized' && {
      modelSummary: {
        text: 'About one API request in five has failed since 09:00, twelve minutes after api 2.14.0 was deployed.',
        writtenAt: update.createdAt,
      },
    }),
    ...(!forSubscribers && {
      impact: 'About one request in five fails.',
      environment: 'production',
      deployments: isNew ? [{ name: 'api 2.14.0', url: null, at: '2027-03-02T08:48:00Z' }] : [],
    }),
  };
}
