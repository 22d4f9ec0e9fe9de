import ical, { ICalCalendarMethod, ICalEventStatus, ICalEventTransparency } from 'ical-generator';
import type { MaintenanceOutline } from '../events/views.ts';
import { markdownToText } from './markdown.ts';

/**
 * Maintenance windows as iCalendar. An entry keeps its UID, and its SEQUENCE grows, so that a calendar moves or
 * cancels the one that it has. `name` is for a feed: on an attachment, it makes Outlook open a new calendar.
 */
export function calendarOf(maintenances: MaintenanceOutline[], name?: string): string {
  const calendar = ical({ name, method: ICalCalendarMethod.PUBLISH, prodId: '//Belfry//Maintenance//EN' });
  for (const maintenance of maintenances) {
    const { id, revision, title, status, impact, startsAt, endsAt, url, update, components } = maintenance;
    // An update that only changed the status has no text.
    const latestWords = [update, ...maintenance.earlierUpdates].find(({ body }) => body)?.body;
    calendar.createEvent({
      id,
      sequence: revision,
      stamp: new Date(update.createdAt),
      start: new Date(startsAt),
      end: new Date(endsAt),
      summary: title,
      description: [markdownToText(latestWords ?? ''), markdownToText(impact ?? ''), url]
        .filter(Boolean)
        .join('\n\n'),
      location: components.map((component) => component.name).join(', ') || null,
      url,
      status: status === 'cancelled' ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
      transparency: ICalEventTransparency.TRANSPARENT,
    });
  }
  return `${calendar.toString()}\r\n`;
}
