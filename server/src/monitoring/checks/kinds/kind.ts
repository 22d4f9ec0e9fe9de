import type { z } from 'zod';
import type { CheckOutcome, FailsWhen } from '../../../generated/prisma/client.ts';
import type { Endpoint, HttpClient } from '../../../platform/http/client.ts';

/** What one check saw. As in a report, it has either an outcome or a value. */
export interface Observation {
  outcome?: CheckOutcome;
  value?: number;
  message?: string;
  responseMs?: number;
}

/** What a check is made with. */
export interface Run {
  http: HttpClient;
  now: Date;
  failsWhen: FailsWhen;
  /** Closes the check's connections, at its time limit or when it is over. */
  signal: AbortSignal;
}

/** One kind of check. Its methods know nothing of the database. */
export interface CheckKind<Given = unknown, Settings = unknown> {
  input: z.ZodType<Given>;
  usualEverySeconds?: number;
  /** It gives values, so its monitor needs a threshold. */
  givesValues?: boolean;
  /** The settings to store, with the secrets that `given` keeps from `stored`. */
  settle(given: Given, stored: Settings | undefined): Settings;
  /** The settings without their secrets. */
  show(settings: Settings): object;
  /** Absent from a kind that calls nobody. */
  caller?: Caller<Given, Settings>;
}

interface Caller<Given, Settings> {
  /** The field of the input that names the target. */
  field: string;
  endpoint(given: Given): Endpoint;
  /** The outcome when the target cannot be reached, or is too slow. */
  unanswered: 'FAILING' | 'ERROR';
  timeoutSeconds(settings: Settings): number;
  /** What no message may repeat. */
  secrets?(settings: Settings): string[];
  /** Throws if no answer comes. */
  call(settings: Settings, run: Run): Promise<Observation>;
}

/** Thrown when the target answers in a way that cannot be used. */
export class BadAnswer extends Error {}
