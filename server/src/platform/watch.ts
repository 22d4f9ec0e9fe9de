import { isDeepStrictEqual } from 'node:util';
import type { Services } from './services.ts';
import { Signal } from './signal.ts';

/** An announcement is lost if its process dies first, so the value is also read this often. */
const REREAD_MS = 5000;

/** Yields what `read` returns, at once and whenever it differs after an announcement on the topic. */
export function watch<Value>(
  { live, log }: Services,
  topic: string,
  read: () => Promise<Value | undefined>,
): AsyncIterableIterator<Value> {
  const changed = new Signal();
  const stopListening = live.listen(topic, changed.raise);
  let last: Value | undefined;
  let ended = false;

  // Not a generator, whose `return` would have to wait for the next change.
  return {
    async next(): Promise<IteratorResult<Value>> {
      while (!ended) {
        const value = await read().catch(
          (error: Error) => void log.warn({ cause: error.message }, 'watch_failed'),
        );
        if (value !== undefined && !isDeepStrictEqual(value, last))
          return { done: false, value: (last = value) };
        await changed.wait(REREAD_MS);
      }
      return { done: true, value: undefined };
    },
    return(): Promise<IteratorResult<Value>> {
      ended = true;
      stopListening();
      changed.raise();
      return Promise.resolve({ done: true, value: undefined });
    },
    [Symbol.asyncIterator](): AsyncIterableIterator<Value> {
      return this;
    },
  };
}
