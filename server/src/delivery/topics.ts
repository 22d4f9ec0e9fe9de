/** What the delivery path announces through `Live`. */
export const topics = {
  /** Urgent work has a topic of its own, so that a fan-out's announcements never delay it. */
  urgentDue: 'urgent-due',
  crowdDue: 'crowd-due',
  progress: (eventId: string): string => `progress:${eventId}`,
};
