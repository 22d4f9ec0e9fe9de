import { getNamedType, type GraphQLInputType, isEnumType, isInputObjectType } from 'graphql';
import type { Detail } from '../access/audit.ts';
import { brandFields } from '../brand/fields.ts';

/** Everyday work, which would bury the rest. Each leaves a record of its own, such as an incident's timeline. */
export const unaudited = new Set([
  'componentSetStatus',
  'componentsSetStatus',
  'customEventPublish',
  'deploymentRecord',
  'incidentComment',
  'incidentOpen',
  'incidentUpdate',
  'monitorReport',
  'subscriberImportCheck',
]);

/** Text is left out of the log unless its field is here, so that a new secret is safe without anyone's care. */
const harmlessText = new Set([
  ...Object.keys(brandFields.shape).map((field) => `brandUpdate.${field}`),
  'component',
  'componentEditStatusPeriod.since',
  'componentEditStatusPeriod.until',
  'components',
  'customerGroup',
  'customerGroupCreate.domains',
  'customerGroupUpdate.domains',
  'day',
  'destinations',
  'environments',
  'eventType',
  'eventTypes',
  'expiresAt',
  'group',
  'hostname',
  'incidentEditUpdateTime.at',
  'key',
  'language',
  'machine',
  'maintenanceAskApproval.customerGroup',
  'maintenanceSeriesMove.endsAt',
  'maintenanceSeriesMove.startsAt',
  'maintenanceWithdrawApproval.customerGroup',
  'memberInvite.email',
  'monitor',
  'monitors',
  'name',
  'notAffected',
  'onlyFor',
  'pageAccessSet.domains',
  'pageAccessSet.networks',
  'pageAccessSet.signOn.clientId',
  'pageAccessSet.signOn.issuer',
  'recurrence.firstDay',
  'recurrence.lastDay',
  'recurrence.time',
  'recurrence.timeZone',
  'resolvedAt',
  'slug',
  'sources',
  'startDate',
  'startedAt',
  'timeZone',
  'type',
]);

const MAX_VALUE_LENGTH = 500;

/** Subscribers can ask to be erased, so nothing that is typed about them is kept. */
export function isAboutSubscribers(mutation: string): boolean {
  return mutation.startsWith('subscriber');
}

/** The fields that an input gave, with the values that are safe to keep. Lists of objects are not opened. */
export function detailsOf(
  mutation: string,
  type: GraphQLInputType,
  input: unknown,
  path: string[] = [],
): Detail[] {
  const named = getNamedType(type);
  const field = path.join('.');
  if (isInputObjectType(named) && input && !Array.isArray(input)) {
    return (
      Object.entries(input)
        .map(([name, value]: [string, unknown]) => ({ name, value, type: named.getFields()[name]!.type }))
        // The entry's project and subject say what these name.
        .filter(({ name, type }) => name !== 'project' && String(type) !== 'ID!')
        .flatMap(({ name, value, type }) => detailsOf(mutation, type, value, [...path, name]))
    );
  }
  const isText = !isEnumType(named) && !['Boolean', 'Int', 'Float'].includes(named.name);
  const isHarmless =
    !isInputObjectType(named) &&
    !isAboutSubscribers(mutation) &&
    (harmlessText.has(field) || harmlessText.has(`${mutation}.${field}`));
  if (input !== null && isText && !isHarmless) return [{ field, value: null }];
  return [
    {
      field,
      value: JSON.stringify(input)
        .slice(0, MAX_VALUE_LENGTH)
        .replace(/\p{Cs}$/u, ''),
    },
  ];
}
