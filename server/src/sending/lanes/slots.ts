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

interface Request {
  places: number;
  give: (slot: Slot) => void;
}

/**
 * Shares one transport's capacity between its lanes. Urgent deliveries go first, and may open one more
 * connection when the others are slow. Within `maxOpen`, a slow send gives up its place to the next.
 */
export class Slots {
  private quick = 0;
  private open = 0;
  private unrecorded = 0;
  private allowed = Infinity;
  private handing?: NodeJS.Immediate;
  /** Several were waiting when slots last came free. */
  private isContested = false;
  private readonly waiting = { urgent: [] as Request[], crowd: [] as Request[] };

  constructor(private readonly limits: Pick<Transport, 'concurrency' | 'maxOpen'>) {}

  /** How many more sends of a crowd could start now. */
  get free(): number {
    return this.room(0);
  }

  /** How many answers to commit together, so that one group can gather while the last is written. */
  get groupSize(): number {
    return (Math.min(this.limits.concurrency, this.allowed) * (UNRECORDED_PER_CONNECTION - 1)) / 2;
  }

  /** A provider's own limit holds for urgent sends too. */
  limitTo(connections: number): void {
    this.allowed = connections;
    this.hand();
  }

  /** A crowd's send may take several places. An urgent one never waits for more than one to come free. */
  acquire(urgent: boolean, places = 1): Promise<Slot> {
    return new Promise((give) => {
      if (urgent) this.waiting.urgent.push({ give, places: 1 });
      else this.waiting.crowd.push({ give, places: Math.min(places, this.allowed) });
      this.hand();
    });
  }

  /** Null if it would have to wait, or to take turns: the first of two lanes would leave the other one slot in each round. */
  takeFree(places = 1): Slot | null {
    return this.isContested || this.requests > 0 || this.free < places ? null : this.take(places);
  }

  private get requests(): number {
    return this.waiting.urgent.length + this.waiting.crowd.length;
  }

  private room(extraConnections: number): number {
    const { concurrency, maxOpen = concurrency } = this.limits;
    const room = Math.min(
      concurrency - this.quick,
      Math.min(maxOpen + extraConnections, this.allowed) - this.open,
      concurrency * UNRECORDED_PER_CONNECTION - this.quick - this.unrecorded,
    );
    return Math.max(room, 0);
  }

  /**
   * Lets all the answers that have arrived free their slots first. The next sends then go through each step together,
   * which takes a sixth less time than taking one after another through all steps.
   */
  private handSoon(): void {
    this.handing ??= setImmediate(() => {
      this.handing = undefined;
      this.isContested = this.requests > 1;
      this.hand();
    });
  }

  private hand(): void {
    this.handTo(this.waiting.urgent, 1);
    this.handTo(this.waiting.crowd, 0);
  }

  private handTo(requests: Request[], extraConnections: number): void {
    while (requests.length > 0 && this.room(extraConnections) >= requests[0]!.places) {
      const { give, places } = requests.shift()!;
      give(this.take(places));
    }
  }

  private take(places: number): Slot {
    let stage: 'quick' | 'slow' | 'answered' | 'released' = 'quick';
    const count = (change: number): void => {
      if (stage === 'quick') this.quick += change;
      if (stage === 'quick' || stage === 'slow') this.open += change;
      if (stage === 'answered') this.unrecorded += change;
    };
    const moveTo = (next: typeof stage): void => {
      clearTimeout(timer);
      count(-places);
      stage = next;
      count(places);
      this.handSoon();
    };
    const timer = setTimeout(moveTo, SLOW_MS, 'slow');
    count(places);
    return { answered: () => moveTo('answered'), release: () => moveTo('released') };
  }
}
