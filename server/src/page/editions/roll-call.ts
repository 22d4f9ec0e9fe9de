import { JournalFollower } from '../../audience/opt-outs/follower.ts';
import { ANSWER_EVERY_MS, answerRollCall } from '../../audience/opt-outs/roll-call.ts';
import { repeat, type Repeating } from '../../platform/repeat.ts';
import type { Services } from '../../platform/services.ts';
import { editionsOf } from './editions.ts';

const LOOK_MS = 500;

/** Answers the roll call unasked: every few seconds, and as soon as this process gains or loses a public edition. */
export function keepReporting(services: Services): Repeating {
  const [editions, journal] = [editionsOf(services), new JournalFollower(services)];
  let last = { at: -Infinity, pages: '' };
  return repeat('folder_report', services.log, LOOK_MS, async () => {
    const now = { at: performance.now(), pages: editions.publicIds.join() };
    const isDue = now.pages !== last.pages || now.at - last.at >= ANSWER_EVERY_MS;
    if (!isDue || services.databaseWatch.isAway) return;
    last = now;
    await journal.catchUp();
    await answerRollCall(services, await editions.publicIdsKept());
  });
}
