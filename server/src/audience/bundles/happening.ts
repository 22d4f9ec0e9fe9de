import type { BundledThreadView, EventView } from '../../events/views.ts';
import type { Words } from '../../messages/languages/en/messages.ts';
import { formatDuration } from '../../messages/time.ts';

/** What an event is about, as it then stood, and what it said. */
export interface Happening {
  subject: Pick<BundledThreadView, 'number' | 'title' | 'status' | 'severityLabel' | 'url' | 'nextUpdateBy'>;
  /** Markdown. */
  body: string;
  /** The subject's page in the console, below the project's. */
  consolePath: string;
}

const unnumbered = { number: null, status: null, severityLabel: null };

/** Puts any event that a bundle or an inbox can hold into the same few words. */
export function happeningOf(type: string, view: EventView, words: Words): Happening {
  const { project, incident, maintenance, components, report, data } = view;
  const corrected = view.correction?.changes.map(({ after }) => after).join(', ');
  if (incident) {
    const { id, number, title, status, severityLabel, url, nextUpdateBy } = incident;
    const bodies: Record<string, string | null | undefined> = {
      'incident.commented': view.comment?.body,
      'incident.assigned': incident.assignee?.name,
      'incident.postmortem': incident.postmortem,
      'incident.acknowledged': '',
      'incident.corrected': corrected,
      'incident.update_due': view.reminder && whyDue(view.reminder, words),
    };
    const body = view.retraction?.body ?? bodies[type] ?? incident.update.body;
    return {
      subject: { number, title, status, severityLabel, url, nextUpdateBy },
      body,
      consolePath: `/incidents/${id}`,
    };
  }
  if (maintenance) {
    const { id, title, status, url, update } = maintenance;
    return {
      subject: { ...unnumbered, title, status, url },
      body: type === 'approval.objected' ? String(data?.group) : (corrected ?? update.body),
      consolePath: `/maintenance/${id}`,
    };
  }
  if (components) {
    const title = components.map(({ name }) => name).join(', ');
    const body = components.map(({ status }) => words.componentStatuses[status]).join(', ');
    return { subject: { ...unnumbered, title, url: project.url }, body, consolePath: '/components' };
  }
  if (report) {
    const subject = { ...unnumbered, title: words.report, url: report.url };
    return { subject, body: '', consolePath: `/reports/${report.id}` };
  }
  if (type === 'proposal.made') {
    const { id, title, body, url } = data as Record<'id' | 'title' | 'body' | 'url', string>;
    return { subject: { ...unnumbered, title, url }, body, consolePath: `/proposals/${id}` };
  }
  const { title, cause, url } = data as { title: string; cause: string; url: string };
  // A provider's words are no Markdown.
  return {
    subject: { ...unnumbered, title, url },
    body: `\`${cause.replaceAll('`', "'")}\``,
    consolePath: '/health',
  };
}

function whyDue({ silentForMs, promisedInMs }: NonNullable<EventView['reminder']>, words: Words): string {
  const { silent, promised, late } = words.reminder;
  if (promisedInMs === null) return silent(formatDuration(silentForMs, words.locale));
  return (promisedInMs > 0 ? promised : late)(formatDuration(Math.abs(promisedInMs), words.locale));
}
