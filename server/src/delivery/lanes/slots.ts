import type { Transport } from '../../channels/channel.ts';

/** A crash can repeat what was sent but not yet recorded, so each connection may run only this far ahead. */
const UNRECORDED_PER_CONNECTION = 5;
const SLOW_MS = 250;

export interface Slot {
  /** The provider has answered, so the connection is free. */
  answered(): void;
  /** The answer is in the ledger, or the slot was not used. */
  release(): void;
}

/**
 * Shares one transport's capacity between its lanes. Urgent deliveries go first, and may open one more
 * connection when the others are slow. Within `maxOpen`, a slow send gives up its place to the next.
 */
export class Slots {
  private quick = 0;
  private open = 0;
  private unrecorded = 0;
  private readonly waiting = {
    urgent: [] as ((slot: Slot) => void)[],
    crowd: [] as ((slot: Slot) => void)[],
  };

  /** The limits are read each time: they change when a second provider takes over. */
  constructor(private readonly limits: Pick<Transport, 'concurrency' | 'maxOpen'>) {}

  /** How many more sends of a crowd could start now. */
  get free(): number {
    return this.room(0);
  }

  /** How many answers to commit together, so that one group can gather while the last is written. */
  get groupSize(): number {
    return (this.limits.concurrency * (UNRECORDED_PER_CONNECTION - 1)) / 2;
  }

  acquire(urgent: boolean): Promise<Slot> {
    return new Promise((resolve) => {
      (urgent ? this.waiting.urgent : this.waiting.crowd).push(resolve);
      this.hand();
    });
  }

  private room(extraConnections: number): number {
    const { concurrency, maxOpen = concurrency } = this.limits;
    const room = Math.min(
      concurrency - this.quick,
      maxOpen + extraConnections - this.open,
      concurrency * UNRECORDED_PER_CONNECTION - this.quick - this.unrecorded,
    );
    return Math.max(room, 0);
  }

  private hand(): void {
    const { urgent, crowd } = this.waiting;
    while (urgent.length > 0 && this.room(1) > 0) urgent.shift()?.(this.take());
    while (crowd.length > 0 && this.room(0) > 0) crowd.shift()?.(this.take());
  }

  private take(): Slot {
    let stage: 'quick' | 'slow' | 'answered' | 'released' = 'quick';
    const count = (change: 1 | -1): void => {
      if (stage === 'quick') this.quick += change;
      if (stage === 'quick' || stage === 'slow') this.open += change;
      if (stage === 'answered') this.unrecorded += change;
    };
    const moveTo = (next: typeof stage): void => {
      clearTimeout(timer);
      count(-1);
      stage = next;
      count(1);
      this.hand();
    };
    const timer = setTimeout(moveTo, SLOW_MS, 'slow');
    count(1);
    return { answered: () => moveTo('answered'), release: () => moveTo('released') };
  }
}
