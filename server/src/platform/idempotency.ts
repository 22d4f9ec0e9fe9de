import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Prisma } from '../generated/prisma/client.ts';
import { takeLock, type Transaction } from './database.ts';
import { ifGiven, inputError } from './input.ts';

/** Never tidied like other text, which would make two different keys the same. */
export const idempotencyKey = ifGiven(
  z
    .string()
    .min(1)
    .max(255)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'Use no control characters.'),
);

/** A call that may be repeated. */
interface Call {
  projectId: string;
  /** Each action has its own keys. */
  action: string;
  key: string | undefined;
  input: object;
}

/**
 * Acts on the first call with a key, and answers its repeats with the ids that it made.
 * A call with the same key and other input is refused: answering it as a repeat would drop what it says.
 */
export async function once<Made extends Prisma.InputJsonObject>(
  tx: Transaction,
  { projectId, action, key, input }: Call,
  act: () => Promise<Made>,
): Promise<Made> {
  if (key === undefined) return act();
  await takeLock(tx, `call ${projectId} ${action} ${key}`);
  const digest = createHash('sha256').update(JSON.stringify(input, inNameOrder)).digest('base64');
  const first = await tx.keyedCall.findUnique({
    where: { projectId_action_key: { projectId, action, key } },
  });
  if (first?.digest === digest) return first.made as Made;
  if (first)
    throw inputError('TAKEN', ['idempotencyKey'], 'This key was used with other input. Use a new one.');

  const made = await act();
  await tx.keyedCall.create({ data: { projectId, action, key, digest, made } });
  return made;
}

/** What a first call made may be gone by the time of its repeat. */
export function stillThere<Row>(made: Row | null): Row {
  if (made) return made;
  throw inputError(
    'NOT_FOUND',
    ['idempotencyKey'],
    'What the first call with this key made has been deleted.',
  );
}

/** For an action that finds its first result by a key in its own rows. */
export async function refuseOtherInput(tx: Transaction, call: Call): Promise<void> {
  await once(tx, call, () => Promise.resolve({}));
}

/** So that a digest outlives a reordering of the schema's fields. */
function inNameOrder(_name: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}
