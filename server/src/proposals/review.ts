import type { Proposal } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';
import { digestOf } from '../platform/digest.ts';
import { inputError } from '../platform/input.ts';
import type { Change } from '../status/change.ts';
import { standingOf, whyOvertaken } from './overtaken.ts';
import { stepsOf } from './steps.ts';

/** What a responder must know of a waiting proposal, beside its words. */
export interface Review {
  overtaken: string | null;
  keyRevoked: boolean;
  /** Changes with its words and with what they are about, so that nobody approves what they have not seen. */
  version: string;
}

export async function reviewOf(db: Transaction, proposal: Proposal, now: Date): Promise<Review> {
  const standing = await standingOf(db, proposal, stepsOf(proposal));
  const works = { tokenHash: proposal.keyHash, OR: [{ expiresAt: null }, { expiresAt: { gt: now } }] };
  const keyRevoked =
    (await db.apiKey.count({ where: works })) + (await db.personalKey.count({ where: works })) === 0;
  return {
    overtaken: whyOvertaken(proposal, standing),
    keyRevoked,
    version: digestOf([proposal.steps, standing, keyRevoked]),
  };
}

/** Reads it under the project's lock, so that only the first of two decisions finds it waiting. */
export async function readWaiting({ tx }: Change, id: string): Promise<Proposal> {
  const proposal = await tx.proposal.findUniqueOrThrow({ where: { id } });
  if (proposal.state === 'WAITING') return proposal;
  throw inputError(
    'NOT_ALLOWED',
    ['proposal'],
    `This proposal has been ${proposal.state.toLowerCase()} already.`,
  );
}

/** The same, if it is still as the responder saw it. */
export async function readAsSeen(change: Change, id: string, version: string): Promise<Proposal & Review> {
  const proposal = await readWaiting(change, id);
  const review = await reviewOf(change.tx, proposal, change.now);
  if (review.version === version) return { ...proposal, ...review };
  throw inputError(
    'NOT_ALLOWED',
    ['version'],
    'The proposal, or what it is about, has changed since you read it. Read it again.',
  );
}

export function refuseDoubtful({ overtaken, keyRevoked }: Review): void {
  const doubt = overtaken ?? (keyRevoked && 'The key that proposed it no longer works.');
  if (doubt)
    throw inputError('NOT_ALLOWED', ['anyway'], `${doubt} Confirm that you want to approve it anyway.`);
}
