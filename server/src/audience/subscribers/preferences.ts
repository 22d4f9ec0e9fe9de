import { z } from 'zod';
import { Severity, Topic } from '../../generated/prisma/client.ts';
import { inputError, line, list, parseInput } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import { followable, signUpChoices } from './choices.ts';
import { followsReader } from './follows.ts';
import type { LinkedSubscriber } from './links.ts';
import { visibleToSubscriber } from './visible.ts';

const preferences = signUpChoices.omit({ incident: true }).extend({
  name: line(200).optional(),
  /** Every component, the chosen ones, or none: only the followed incidents. */
  scope: z.enum(['all', 'chosen', 'incidents']),
  incidents: list(z.guid(), 1000),
  minSeverity: z.enum(Severity),
  topics: list(z.enum(Topic), 100),
  digestHour: z.int().min(0).max(23).nullable(),
  criticalAtOnce: z.boolean(),
});

export type Preferences = z.input<typeof preferences>;

/** Replaces a subscriber's own choices, and never changes their state. */
export async function savePreferences(
  { db }: Services,
  subscriber: LinkedSubscriber,
  input: unknown,
): Promise<void> {
  const { scope, components, groups, incidents, name, topics, ...plain } = parseInput(preferences, input);
  const { id, projectId } = subscriber;
  const visible = await visibleToSubscriber(db, subscriber);
  // What they cannot see for now is not on the form, and stays followed.
  const unseen = subscriber.follows.filter((followed) => !visible.has(followed));
  const follows =
    scope === 'chosen'
      ? [...unseen, ...(await followsReader(db, projectId, visible))({ components, groups }, [])]
      : [];
  // Stored, an empty choice would mean everything.
  if (scope === 'chosen' && follows.length === 0)
    throw inputError('REQUIRED', ['components'], 'Choose at least one component.');

  const open = (await followable(db, projectId, visible)).map((incident) => incident.id);
  // One that has ended is not on the form. It stays followed, since its resolution or postmortem may be on its way.
  const ended = subscriber.incidents.filter((incident) => !open.includes(incident));
  await db.subscriber.updateMany({
    where: { id, state: 'ACTIVE' },
    data: {
      ...plain,
      name: name === '' ? null : name,
      topics: Object.values(Topic).filter((topic) => topics.includes(topic)),
      follows,
      incidents: [...ended, ...open.filter((incident) => incidents.includes(incident))],
      onlyIncidents: scope === 'incidents',
    },
  });
}
