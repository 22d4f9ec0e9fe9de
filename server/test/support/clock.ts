import type { Clock } from '../../src/platform/clock.ts';

/** Follows real time, at a distance that the test chooses. */
export class TestClock implements Clock {
  private offset = 0;

  now() {
    return new Date(Date.now() + this.offset);
  }

  advance(ms: number) {
    this.offset += ms;
  }

  set(date: Date | string) {
    this.offset = new Date(date).getTime() - Date.now();
  }
}
