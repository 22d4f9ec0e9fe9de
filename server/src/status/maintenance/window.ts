import { DateTime } from 'luxon';
import { inputError } from '../../platform/input.ts';
import { DAY_MS } from '../../platform/time.ts';

const LONGEST_DAYS = 366;
const isoTime =
  /^(?<wallClock>[2-9]\d{3}-\d\d-\d\d[T ]\d\d:\d\d)(:\d\d(\.\d{1,9})?)?(?<offset>Z|[+-](0\d|1[0-4]):[0-5]\d)?$/;

/**
 * Reads a time with an offset as that instant, and one without as the clocks of the zone show it.
 * When the clocks change, such a time may never happen or happen twice, and then nothing is guessed.
 */
export function readTime(text: string, zone: string, field: string): Date {
  const parts = isoTime.exec(text)?.groups;
  const time = DateTime.fromISO(text.replace(' ', 'T'), { zone });
  if (!parts || !time.isValid)
    throw inputError('INVALID', [field], 'Use a date and time such as 2027-03-06T22:00.');
  if (parts.offset) return time.toJSDate();

  if (time.toFormat("yyyy-MM-dd'T'HH:mm") !== parts.wallClock?.replace(' ', 'T'))
    throw inputError('INVALID', [field], `The clocks in ${zone} skip this time on that day.`);
  const offsets = time.getPossibleOffsets().map((each) => each.toFormat('ZZ'));
  if (offsets.length > 1) {
    const message = `This time occurs twice in ${zone} on that day. Say which offset you mean: ${offsets.join(' or ')}.`;
    throw inputError('INVALID', [field], message);
  }
  return time.toJSDate();
}

export function checkWindow({ startsAt, endsAt }: { startsAt: Date; endsAt: Date }): void {
  if (endsAt <= startsAt) throw inputError('INVALID', ['endsAt'], 'The end must be after the start.');
  if (endsAt.getTime() - startsAt.getTime() > LONGEST_DAYS * DAY_MS)
    throw inputError('INVALID', ['endsAt'], `A window lasts at most ${LONGEST_DAYS} days.`);
}

/** Reads new times for a window. Without an end, it lasts as long as `like`. */
export function readWindow(
  given: { startsAt: string; endsAt?: string },
  zone: string,
  like: { startsAt: Date; endsAt: Date },
): { startsAt: Date; endsAt: Date } {
  const startsAt = readTime(given.startsAt, zone, 'startsAt');
  const endsAt =
    given.endsAt === undefined
      ? new Date(startsAt.getTime() + like.endsAt.getTime() - like.startsAt.getTime())
      : readTime(given.endsAt, zone, 'endsAt');
  return { startsAt, endsAt };
}
