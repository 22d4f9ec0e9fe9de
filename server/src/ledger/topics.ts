import type { Live } from '../platform/live.ts';

/** What the delivery path announces through `Live`. */
export const topics = {
  /** Urgent work has a topic of its own, so that a fan-out's announcements never delay it. */
  urgentDue: 'urgent-due',
  crowdDue: 'crowd-due',
  /** A newer message was planned for subscribers whose older one a worker may have claimed already. */
  crowdOvertaken: (projectId: string): string => `crowd-overtaken:${projectId}`,
  progress: (eventId: string): string => `progress:${eventId}`,
};

/** For when an event's deliveries were changed other than by sending: some may be due now, and its counts have moved. */
export function announceChanged(live: Live, eventId: string): void {
  for (const topic of [topics.urgentDue, topics.crowdDue, topics.progress(eventId)]) live.announce(topic);
}
