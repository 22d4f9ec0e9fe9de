import type { GraphQLSchema } from 'graphql';
import type { Event, Incident, Maintenance } from '../../generated/prisma/client.ts';
import type { Database, Transaction } from '../../platform/database.ts';
import { inputError } from '../../platform/input.ts';
import { madeByStep, renaming, type Step, subjectFields } from '../../proposals/steps.ts';
import type { Change } from '../../status/change.ts';
import type { Context } from '../context.ts';
import { runMutation } from '../run-mutation.ts';

/** What the payloads of the mutations that can be proposed have in common. */
export interface Outcome {
  incident?: Incident;
  maintenance?: Maintenance;
  event?: Event | null;
  events?: Event[];
}

/**
 * A context whose mutations run inside a change that holds the project's lock, and end with it. It has no way out
 * of that transaction, so whatever is rolled back has reached nobody.
 */
export function inside(
  { services, actor, browser }: Context,
  { tx, now }: Pick<Change, 'tx' | 'now'>,
): Context {
  return {
    actor,
    browser,
    larger: {},
    loaders: new Map(),
    services: {
      ...services,
      db: tx as Database,
      clock: { now: () => now },
      outerTransaction: { isOpen: true, afterEnd: (action) => action() },
      commitSoFar: wayOut,
      pool: shut(services.pool),
      http: { team: shut(services.http.team), subscribers: shut(services.http.subscribers) },
    },
  };
}

function wayOut(): never {
  throw new Error('A mutation that can be proposed must do all its work in its transaction.');
}

function shut<Target extends object>(target: Target): Target {
  return new Proxy(target, { get: wayOut });
}

class Undone extends Error {}

/** Does the work in a savepoint, and undoes it unless `keep` says otherwise afterwards. */
export async function tryOut<Result>(
  context: Context,
  { tx, now }: Change,
  work: (context: Context) => Promise<Result>,
  keep: () => boolean = () => false,
): Promise<Result> {
  let result!: Result;
  async function attempt(savepoint: Transaction): Promise<void> {
    result = await work(inside(context, { tx: savepoint, now }));
    if (!keep()) throw new Undone();
  }
  await (tx as Database).$transaction(attempt).catch((error: unknown) => {
    if (!(error instanceof Undone)) throw error;
  });
  return result;
}

/** Runs the steps in order. Gives their events, and the incident or maintenance as they left it. */
export async function replay(
  schema: GraphQLSchema,
  context: Context,
  steps: Step[],
): Promise<Outcome & { events: Event[] }> {
  const all: Outcome & { events: Event[] } = { events: [] };
  const ids = new Map<unknown, string>();
  for (const [index, { mutation, input }] of steps.entries()) {
    const outcome = await runMutation<Outcome>(schema, context, mutation, renaming(input, ids));
    const { incident, maintenance, event, events } = outcome;
    const thread = incident ?? maintenance;
    if (thread) ids.set(madeByStep(index), thread.id);
    Object.assign(all, incident && { incident }, maintenance && { maintenance });
    all.events.push(...(events?.length ? events : event ? [event] : []));
  }
  return all;
}

/** Lays each step's changes over its input. A field that they leave out stays, whatever it is. */
export function edited(steps: Step[], changes: unknown[]): Step[] {
  if (changes.length > steps.length)
    throw inputError('INVALID', ['changes'], 'Give at most one object for each step.');
  return steps.map(({ mutation, input }, index) => {
    const own = changes[index] ?? {};
    if (typeof own !== 'object' || Array.isArray(own))
      throw inputError('INVALID', ['changes'], "Give each step's changes as a JSON object.");
    const fixed = subjectFields.find((field) => field in own);
    if (fixed) throw inputError('NOT_ALLOWED', [fixed], 'An edit cannot change what a proposal is about.');
    return { mutation, input: { ...input, ...own } };
  });
}
