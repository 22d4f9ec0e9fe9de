import type { LaneOpener, OpenLane } from './open.ts';

export const SETTINGS_FRESH_MS = 1000;
/** Opening a lane takes several round trips, which a distant database would take from every second of sending. */
const READ_AHEAD_MS = 200;

interface Reading {
  lane: OpenLane;
  at: number;
}

/** One lane, with settings that are never more than a second old. */
export class CurrentLane {
  private current?: Reading;
  private next?: Promise<Reading>;

  constructor(
    private readonly lanes: LaneOpener,
    private readonly id: number,
  ) {}

  /** `isNew` unless the last call gave the same. A caller that `isBusy` has the next reading begun ahead of time. */
  async get(isBusy: boolean): Promise<{ lane: OpenLane; isNew: boolean }> {
    const last = this.current;
    while (!this.current || ageOf(this.current) > SETTINGS_FRESH_MS) {
      const begun = (this.next ??= this.read());
      const reading = await begun;
      const isForgotten = this.next !== begun;
      if (!isForgotten) [this.current, this.next] = [reading, undefined];
    }
    if (isBusy && !this.next && ageOf(this.current) > SETTINGS_FRESH_MS - READ_AHEAD_MS) {
      this.next = this.read();
      this.next.catch(() => undefined);
    }
    return { lane: this.current.lane, isNew: this.current !== last };
  }

  is(lane: OpenLane): boolean {
    return this.current?.lane === lane;
  }

  /** This worker has changed the lane. */
  forget(): void {
    this.current = this.next = undefined;
  }

  private async read(): Promise<Reading> {
    return { lane: await this.lanes.open(this.id), at: performance.now() };
  }
}

function ageOf({ at }: Reading): number {
  return performance.now() - at;
}
