import { MINUTE_MS } from '../../platform/time.ts';

/** Time enough to write an update. */
const NOTICE_MS = 10 * MINUTE_MS;

/** Since the latest public update, and what it promised. */
export interface Silence {
  since: Date;
  promise: Date | null;
}

/** When the team is reminded of a promise: ten minutes ahead, or halfway to a nearer one. */
export function noticeOf(promise: Date, madeAt: Date): Date {
  return new Date(promise.getTime() - Math.min(NOTICE_MS, (promise.getTime() - madeAt.getTime()) / 2));
}

/**
 * When the next reminder is due, if one is. The project's minutes count from the update, or from the time that it
 * promised. Each further wait is twice as long, so that a forgotten incident fills no inbox.
 */
export function nextReminder(
  { since, promise }: Silence,
  minutes: number,
  remindedAt: Date | null,
): Date | null {
  const isDone = (time: Date): boolean => remindedAt !== null && time <= remindedAt;
  const notice = promise && noticeOf(promise, since);
  if (notice && !isDone(notice)) return notice;
  if (minutes === 0) return null;

  let due = promise ?? since;
  for (let waitMs = minutes * MINUTE_MS; ; waitMs *= 2) {
    due = new Date(due.getTime() + waitMs);
    if (!isDone(due)) return due;
  }
}
