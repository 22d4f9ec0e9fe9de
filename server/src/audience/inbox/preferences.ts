import { z } from 'zod';
import { type MailPreferences, NotificationKind, Pace } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import { ifGiven, parseInput, wholeNumber } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import { projectSettings } from '../../status/projects.ts';
import { lowerCase } from '../../status/views.ts';

export type Preferences = Omit<MailPreferences, 'memberId'>;

export const defaultPreferences: Preferences = {
  assigned: 'IMMEDIATE',
  mentioned: 'IMMEDIATE',
  comment: 'IMMEDIATE',
  watched: 'IMMEDIATE',
  status: 'IMMEDIATE',
  trouble: 'IMMEDIATE',
  reminder: 'IMMEDIATE',
  proposal: 'IMMEDIATE',
  batchMinutes: 2,
  digestHour: 8,
  timeZone: 'UTC',
  paused: false,
};

const pace = ifGiven(z.enum(Pace));

const changes = z.object({
  assigned: pace,
  mentioned: pace,
  comment: pace,
  watched: pace,
  status: pace,
  trouble: pace,
  reminder: pace,
  proposal: pace,
  batchMinutes: ifGiven(wholeNumber(0, 60)),
  digestHour: ifGiven(wholeNumber(0, 23)),
  timeZone: projectSettings.shape.timeZone,
  paused: ifGiven(z.boolean()),
});

export function paceOf(preferences: Preferences, kind: NotificationKind): Pace {
  return preferences[lowerCase(kind)];
}

export function kindsAt(preferences: Preferences, wanted: Pace): NotificationKind[] {
  return Object.values(NotificationKind).filter((kind) => paceOf(preferences, kind) === wanted);
}

export async function preferencesOf(db: Transaction, memberId: string): Promise<Preferences> {
  return (await db.mailPreferences.findUnique({ where: { memberId } })) ?? defaultPreferences;
}

/** The preferences that hold in one project: their own, less what they turned off by a link in its mail. */
export async function withPreferences<Person extends { id: string }>(
  db: Transaction,
  projectId: string,
  people: Person[],
): Promise<(Person & { preferences: Preferences })[]> {
  const memberId = { in: people.map(({ id }) => id) };
  const rows = await db.mailPreferences.findMany({ where: { memberId } });
  const stored = new Map<string, Preferences>(rows.map((row) => [row.memberId, row]));
  for (const { memberId: id, kind } of await db.mailOptOut.findMany({ where: { memberId, projectId } }))
    stored.set(id, { ...(stored.get(id) ?? defaultPreferences), [lowerCase(kind)]: 'OFF' });
  return people.map((person) => ({ ...person, preferences: stored.get(person.id) ?? defaultPreferences }));
}

/** Changes what is given, and leaves the rest. */
export async function changePreferences(
  { db }: Services,
  memberId: string,
  input: unknown,
): Promise<Preferences> {
  const data = parseInput(changes, input);
  await db.mailPreferences.createMany({ data: { ...defaultPreferences, memberId }, skipDuplicates: true });
  return db.mailPreferences.update({ where: { memberId }, data: { ...data, memberId } });
}
