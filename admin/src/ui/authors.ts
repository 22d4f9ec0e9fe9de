import type { ActorKind, AuthorFragment } from '../generated/graphql.ts';

export const actorKinds: Record<ActorKind, string> = {
  MEMBER: 'Member',
  SERVICE_ACCOUNT: 'Service account',
  ADMIN_KEY: 'BELFRY_ADMIN_KEY',
  CONTACT: 'Customer',
  COMMAND: 'Command line',
  CONFIGURATION_FILE: 'Read at the start',
  MONITOR: 'Monitor',
  ALERT_SOURCE: 'Alert source',
  PAGER: 'Pager',
  SYSTEM: 'Automatic',
};

/** A name that is not a person's says what it is, such as "Deploys (service account)". */
export function authorName({ kind, name }: AuthorFragment): string {
  const needsKind = ['SERVICE_ACCOUNT', 'MONITOR', 'ALERT_SOURCE', 'SYSTEM'].includes(kind);
  return needsKind ? `${name} (${actorKinds[kind].toLowerCase()})` : name;
}
