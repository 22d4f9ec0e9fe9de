import { DateTime, Info } from 'luxon';
import { languages } from '../../messages/languages/index.ts';
import { DAY_MS } from '../../platform/time.ts';
import { lettersOf } from './columns.ts';

export const dateOrders = ['DAY_FIRST', 'MONTH_FIRST'] as const;

/** How a date such as 01/02/2026 is meant. */
export type DateOrder = (typeof dateOrders)[number];

const MAX_LENGTH = 80;
/** Spreadsheets count days from 1899-12-30. */
const SERIAL_OF_1970 = 25_569;

const TIME_OF_DAY =
  /(?:,? (?:at |um )?|T)(\d\d?):(\d\d)(?::(\d\d(?:[.,]\d+)?))? ?(?:([ap])\.?m\.?|Uhr)? ?(?:Z|UTC|GMT)?(?:([+-]\d\d(?::?\d\d)?)(?: \S+)?)?$/i;
const YEAR_FIRST = /^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)$/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d\d|\d{4})$/;
const WEEKDAY = /^\p{L}+\.?, /u;
const NAMED_MONTH = [
  /^(?<day>\d\d?)(?:st|nd|rd|th|\.)?[ -](?<month>\p{L}{3,})\.?,?[ -](?<year>\d\d|\d{4})$/u,
  /^(?<month>\p{L}{3,})\.?[ -](?<day>\d\d?)(?:st|nd|rd|th)?,?[ -](?<year>\d\d|\d{4})$/u,
];

const monthNames = [...languages.keys()].flatMap((locale) => Info.months('long', { locale }).map(lettersOf));

type Day = Record<'year' | 'month' | 'day', string>;

/** A time as programs and spreadsheets write it, in UTC unless it has an offset. */
export function timeOf(cell: string, order?: DateOrder): Date | undefined {
  if (cell.length > MAX_LENGTH) return undefined;
  const time =
    /^[\d.,]+$/.test(cell) && !/[.,].*[.,]/.test(cell) ? countedTime(cell) : writtenTime(cell, order);
  return time && time.getTime() >= 0 ? time : undefined;
}

/** The order that a date shows by itself, as 31/01/2026 does. Null if it leaves that open, and undefined for any other text. */
export function orderShownBy(cell: string): DateOrder | null | undefined {
  if (cell.length > MAX_LENGTH) return undefined;
  const [, first, separator, second] = YEAR_LAST.exec(split(cell).date) ?? [];
  if (!first) return undefined;
  if (Number(second) > 12) return 'MONTH_FIRST';
  return Number(first) > 12 || separator === '.' ? 'DAY_FIRST' : null;
}

/** A spreadsheet's serial number, 20260131, or Unix time in seconds or milliseconds. */
function countedTime(cell: string): Date | undefined {
  const count = Number(cell.replace(',', '.'));
  const digits = String(Math.trunc(count)).length;
  if (digits === 5) return new Date(Math.round(((count - SERIAL_OF_1970) * DAY_MS) / 1000) * 1000);
  if (digits === 8) return writtenTime(cell.replace(/^(\d{4})(\d\d)/, '$1-$2-'));
  if (digits === 10) return new Date(count * 1000);
  return digits === 13 ? new Date(count) : undefined;
}

function split(cell: string): { date: string; clock: (string | undefined)[] } {
  const spaced = cell.replace(/\s+/g, ' ');
  const clock = TIME_OF_DAY.exec(spaced);
  return { date: spaced.slice(0, clock?.index).replace(WEEKDAY, ''), clock: clock?.slice(1) ?? [] };
}

function writtenTime(cell: string, order?: DateOrder): Date | undefined {
  const { date, clock } = split(cell);
  const day = dayOf(date, order);
  if (!day) return undefined;
  const [hour = '0', minute = '00', second = '00', half, offset = ''] = clock;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : hour;
  const year = day.year.length === 4 ? day.year : `${Number(day.year) < 70 ? 20 : 19}${day.year}`;
  const two = (digits: string | number): string => String(digits).padStart(2, '0');
  const iso = `${year}-${two(day.month)}-${two(day.day)}T${two(hours)}:${minute}:${second}${offset}`;
  const time = DateTime.fromISO(iso, { zone: 'utc' });
  return time.isValid ? time.toJSDate() : undefined;
}

function dayOf(date: string, order?: DateOrder): Day | undefined {
  const yearFirst = YEAR_FIRST.exec(date)?.groups;
  if (yearFirst) return yearFirst as Day;

  const [, first, , second, year] = YEAR_LAST.exec(date) ?? [];
  if (first && second && year) {
    const meant = orderShownBy(date) ?? (Number(first) === Number(second) ? 'DAY_FIRST' : order);
    if (!meant) return undefined;
    return meant === 'DAY_FIRST' ? { year, month: second, day: first } : { year, month: first, day: second };
  }

  const named = NAMED_MONTH.map((form) => form.exec(date)?.groups).find(Boolean) as Day | undefined;
  const index = named ? monthNames.findIndex((name) => name.startsWith(lettersOf(named.month))) : -1;
  return named && index >= 0 ? { ...named, month: String((index % 12) + 1) } : undefined;
}
