import type { Logger } from 'pino';
import { Signal } from './signal.ts';

export interface Repeating {
  /** Runs the step now instead of at the end of the interval. */
  hurry: () => void;
  stop(): Promise<void>;
}

/** Runs a step again and again, never twice at once. A failure is logged, and the next round goes ahead. */
export function repeat(name: string, log: Logger, everyMs: number, step: () => Promise<void>): Repeating {
  const signal = new Signal();
  let stopped = false;
  const loop = (async (): Promise<void> => {
    while (!stopped) {
      await step().catch((error: Error) => log.error({ cause: error.message }, `${name}_failed`));
      await signal.wait(everyMs);
    }
  })();
  return {
    hurry: signal.raise,
    async stop(): Promise<void> {
      stopped = true;
      signal.raise();
      await loop;
    },
  };
}
