import { DatabaseAway } from './database-away.ts';

/** Ten times the largest storm that is tested. Each waiting request keeps its body in memory. */
const MAX_WAITING = 10_000;

/**
 * Where work waits for a lock, so that it holds no connection meanwhile. Callers are served in rotation:
 * a thousand requests of one caller delay another's by one.
 */
export class Turns {
  /** For each name that is taken, those who wait for it, by caller. A map keeps the order of the rotation. */
  private readonly lines = new Map<string, Map<string, (() => void)[]>>();

  /** Gives the function that ends the turn. */
  async take(name: string, caller: string): Promise<() => void> {
    const line = this.lines.get(name);
    if (line) {
      const waiting = line.get(caller) ?? [];
      if (waiting.length >= MAX_WAITING)
        throw new DatabaseAway('Too many changes are waiting for the database.');
      line.set(caller, waiting);
      await new Promise<void>((begin) => waiting.push(begin));
    } else this.lines.set(name, new Map());
    return () => this.passOn(name);
  }

  private passOn(name: string): void {
    const line = this.lines.get(name)!;
    const [next] = line;
    if (!next) return void this.lines.delete(name);
    const [caller, waiting] = next;
    waiting.shift()!();
    line.delete(caller);
    if (waiting.length > 0) line.set(caller, waiting);
  }
}

/** What `asOneChange` tells of its transaction. */
export interface OuterTransaction {
  readonly isOpen: boolean;
  /** Runs the action once it has committed or rolled back, or now if it is not open. */
  afterEnd(action: () => void): void;
}

/** Runs a transaction that takes the lock of this name, once this process's earlier ones have ended. */
export async function inTurn<Result>(
  { turns, outerTransaction }: { turns: Turns; outerTransaction?: OuterTransaction },
  { name, caller = '' }: { name: string; caller?: string },
  transaction: () => Promise<Result>,
): Promise<Result> {
  // It has its connection already, and perhaps the very lock that those in the line wait for.
  if (outerTransaction?.isOpen) return transaction();
  const endTurn = await turns.take(name, caller);
  try {
    return await transaction();
  } finally {
    if (outerTransaction) outerTransaction.afterEnd(endTurn);
    else endTurn();
  }
}
