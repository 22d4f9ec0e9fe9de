import pg from 'pg';
import { Prisma } from '../generated/prisma/client.ts';

/** The database cannot be reached, or did not answer in time. */
export class DatabaseAway extends Error {}

/** A lost connection, a full disk or memory, a shutdown, a statement past its deadline, failing storage, a read-only standby. */
const AWAY_STATES = /^(08|53|57|58|25006|25P03)/;
const AWAY_KINDS = ['DatabaseNotReachable', 'ConnectionClosed', 'SocketTimeout'];
/** pg gives these errors no code. */
const AWAY_WORDS =
  /^(Connection terminated|timeout exceeded when trying to connect|timeout expired|Client has encountered a connection error)/;

/** A socket's error does not say whose socket it was, so the database's connections note theirs here. */
export const connectionFailures = new WeakSet<Error>();

/** Whether the work failed for want of a database, so that the same work may succeed later. */
export function isDatabaseAway(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  if (error instanceof DatabaseAway || connectionFailures.has(error)) return true;
  const { originalCode = '', kind = '' } = failureOf(error);
  return AWAY_STATES.test(originalCode) || AWAY_KINDS.includes(kind) || AWAY_WORDS.test(error.message);
}

/** The code of an error from PostgreSQL, whose words are in the language of its `lc_messages`. */
export function sqlStateOf(error: unknown): string | undefined {
  return error instanceof Error ? failureOf(error).originalCode : undefined;
}

function failureOf(error: Error): { originalCode?: string; kind?: string } {
  if (error instanceof pg.DatabaseError) return { originalCode: error.code };
  const fromAdapter =
    error instanceof Prisma.PrismaClientKnownRequestError ? error.meta?.driverAdapterError : error;
  return (fromAdapter as Error | undefined)?.cause ?? {};
}
