import { DateTime } from 'luxon';
import { z } from 'zod';
import { ComponentStatus } from '../../generated/prisma/client.ts';
import { list, wholeNumber } from '../../platform/input.ts';
import { MAX_COMPONENTS } from '../../status/layout.ts';
import { type Call, parameters } from './call.ts';

// A form sends every value as text, and an unset one as empty text.

export function optional<Value>(schema: z.ZodType<Value>): z.ZodType<Value | undefined> {
  return z
    .preprocess((value) => (value === '' || value === null ? undefined : value), schema.optional())
    .optional();
}

export const flag = optional(z.union([z.boolean(), z.stringbool()], 'Use true or false.'));

export const words = optional(z.string());

export const componentStatus = optional(
  z
    .enum(Object.values(ComponentStatus).map((status) => status.toLowerCase()))
    .transform((status) => status.toUpperCase() as ComponentStatus),
);

/** A form says "none" with one empty item, and may give a single id without brackets. */
export const ids = z.preprocess(
  (value) => (typeof value === 'string' ? [value] : value),
  list(z.string(), MAX_COMPONENTS).transform((given) => [...new Set(given.filter(Boolean))]),
);

/** A time or a date. Without an offset, it is in the project's zone. */
export function moment(zone: string): z.ZodType<Date | undefined> {
  return optional(
    z.string().transform((text, context) => {
      // A form turns an offset's unescaped "+" into a space.
      const iso = text
        .replace(/^(.{10}) /, '$1T')
        .replace(/ ?UTC$/, 'Z')
        .replace(/ \+?(?=\d)/, '+')
        .replace(' -', '-');
      const time = DateTime.fromISO(iso, { zone });
      if (time.isValid && /^\d{4}-/.test(iso)) return time.toJSDate();
      context.addIssue({ code: 'custom', message: 'Use a time such as 2027-03-06T22:00:00Z.' });
      return z.NEVER;
    }),
  );
}

export interface Slice {
  skip: number;
  take: number;
}

/** Each of Statuspage's lists has its own word for the size of a page, and its own first page. */
export function sliceOf(call: Call, sizeName: 'limit' | 'per_page', firstPage = 1, largest = 100): Slice {
  const count = (least: number): z.ZodType<number | undefined> =>
    optional(z.preprocess(Number, wholeNumber(least, 1_000_000)));
  const given = parameters(call, z.object({ page: count(0), [sizeName]: count(1) }));
  const take = Math.min(given[sizeName] ?? 100, largest);
  return { skip: Math.max(0, (given.page ?? firstPage) - firstPage) * take, take };
}

export function sliced<Item>(items: Item[], { skip, take }: Slice): Item[] {
  return items.slice(skip, skip + take);
}
