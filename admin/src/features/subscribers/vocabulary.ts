import type { SubscriberState, Suppression, Topic } from '../../generated/graphql.ts';
import type { Vocabulary } from '../../ui/vocabulary.ts';

export const states: Vocabulary<SubscriberState> = {
  ACTIVE: { label: 'Active', tone: 'good' },
  UNCONFIRMED: { label: 'Unconfirmed', tone: 'caution' },
  SUPPRESSED: { label: 'Suppressed', tone: 'bad' },
  UNSUBSCRIBED: { label: 'Unsubscribed', tone: 'quiet' },
};

export const suppressions: Vocabulary<Suppression> = {
  GONE: { label: 'Bounced', tone: 'bad' },
  COMPLAINT: { label: 'Complained', tone: 'bad' },
  OPT_OUT: { label: 'Replied STOP', tone: 'quiet' },
};

export const topics: Vocabulary<Topic> = {
  OPENED: { label: 'New incidents', tone: 'quiet' },
  UPDATES: { label: 'Updates', tone: 'quiet' },
  RESOLVED: { label: 'Resolutions', tone: 'quiet' },
  MAINTENANCE: { label: 'Maintenance', tone: 'quiet' },
  COMPONENTS: { label: 'Component changes', tone: 'quiet' },
  REPORTS: { label: 'Reports', tone: 'quiet' },
};

export const usualTopics: Topic[] = ['OPENED', 'UPDATES', 'RESOLVED', 'MAINTENANCE', 'COMPONENTS'];
