import { z } from 'zod';
import { type Prisma, Severity } from '../../generated/prisma/client.ts';
import { ifGiven, line, parseInput } from '../../platform/input.ts';
import { literally } from '../../platform/like.ts';
import { stillOpen } from '../shown.ts';

const MAX_WORDS = 20;

const incidentFilter = z.object({
  open: ifGiven(z.boolean()),
  acknowledged: ifGiven(z.boolean()),
  search: line(200)
    .transform((text) => text.split(' ').filter(Boolean))
    .refine((words) => words.length <= MAX_WORDS, `Search for at most ${MAX_WORDS} words.`)
    .nullish(),
  from: ifGiven(z.date()),
  to: ifGiven(z.date()),
  component: ifGiven(line(200)),
  severities: ifGiven(z.array(z.enum(Severity))),
});

/** The incidents that match all that is given. One is in a period if it was open at any time in it. */
export function incidentsMatching(input: unknown): Prisma.IncidentWhereInput {
  const { open, acknowledged, search, from, to, component, severities } = parseInput(incidentFilter, input);
  const conditions = (search ?? []).map(mentioning);
  if (open !== undefined) conditions.push(open ? stillOpen : { resolvedAt: { not: null } });
  if (acknowledged !== undefined) conditions.push({ acknowledgedAt: acknowledged ? { not: null } : null });
  if (from)
    conditions.push({
      OR: [stillOpen, { resolvedAt: null, retractedAt: { gte: from } }, { resolvedAt: { gte: from } }],
    });
  if (to) conditions.push({ startedAt: { lt: to } });
  if (component) conditions.push({ components: { some: { component: { key: component } } } });
  if (severities?.length) conditions.push({ severity: { in: severities } });
  return { AND: conditions };
}

function mentioning(word: string): Prisma.IncidentWhereInput {
  const text = { contains: literally(word), mode: 'insensitive' } as const;
  const columns = ['title', 'internalTitle', 'summary', 'impact', 'rootCause', 'postmortem'] as const;
  const number = /^#?(\d{1,9})$/.exec(word)?.[1];
  return {
    OR: [
      ...columns.map((column) => ({ [column]: text })),
      { updates: { some: { body: text } } },
      ...(number ? [{ number: Number(number) }] : []),
    ],
  };
}
