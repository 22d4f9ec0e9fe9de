import { isUuid } from '../platform/names.ts';

/** Reads an id as the database types it. Null means that no row can have it, so the database is not asked. */
export type IdFormat<Id> = (text: string) => Id | null;

export const uuidId: IdFormat<string> = (text) => (isUuid(text) ? text.toLowerCase() : null);

export const intId: IdFormat<number> = (text) =>
  /^\d{1,10}$/.test(text) && Number(text) < 2 ** 31 ? Number(text) : null;

export const bigintId: IdFormat<bigint> = (text) => (/^\d{1,18}$/.test(text) ? BigInt(text) : null);
