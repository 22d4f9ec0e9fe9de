import type { ImportField, ImportState } from '../../generated/graphql.ts';
import type { Vocabulary } from '../../ui/vocabulary.ts';

export const importStates: Vocabulary<ImportState> = {
  UPLOADING: { label: 'Uploading', tone: 'note' },
  CHECKING: { label: 'Checking', tone: 'note' },
  CHECKED: { label: 'Ready to import', tone: 'caution' },
  IMPORTING: { label: 'Importing', tone: 'note' },
  DONE: { label: 'Imported', tone: 'good' },
  FAILED: { label: 'Cannot be imported', tone: 'bad' },
};

export const fieldLabels: Record<ImportField, string> = {
  EMAIL: 'E-mail address',
  NAME: 'Name, or a part of it',
  STATE: 'State (active, unsubscribed, …)',
  SUBSCRIBED: 'Subscribed (yes or no)',
  CONFIRMED: 'Confirmed (yes or no)',
  UNSUBSCRIBED: 'Unsubscribed (yes or a date)',
  BOUNCED: 'Bounced (yes or a date)',
  COMPONENTS: 'Components',
  GROUPS: 'Groups',
  CHANNEL: 'Channel (email, sms, webhook)',
  ADDRESS: 'Address on that channel',
  PHONE: 'Phone number, for SMS',
  COUNTRY: 'Country of the number',
  URL: 'Webhook URL',
  CONTACT: 'Webhook contact, or country',
  WEBHOOK_FORMAT: 'Webhook format',
  MIN_SEVERITY: 'Minimum severity',
  TOPICS: 'Topics',
  INCIDENTS: 'Followed incidents',
  ONLY_INCIDENTS: 'Only followed incidents',
  DIGEST_HOUR: 'Digest hour',
  CRITICAL_AT_ONCE: 'Critical at once',
  LANGUAGE: 'Language',
  TIME_ZONE: 'Time zone',
  SOURCE: 'Source',
  CREATED_AT: 'Time of subscribing',
  CONFIRMED_AT: 'Time of confirming',
  ADDRESS_HASH: 'Hash of an opt-out',
};
