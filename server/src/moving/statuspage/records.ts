// What Statuspage says of each thing. Its API and its public files differ in what they leave out.
import { z } from 'zod';
import { couldBeAlias } from '../../events/aliases.ts';
import { ComponentStatus } from '../../generated/prisma/enums.ts';
import { cut } from '../../platform/cut.ts';
import { line, required, text } from '../../platform/input.ts';
import { day } from '../../status/days.ts';

const id = z.string().refine(couldBeAlias, 'This is not an id.');
const time = z.iso
  .datetime({ offset: true })
  .transform((given) => new Date(given))
  .pipe(z.date().min(new Date(0)));
const title = required(line(2000));
const name = required(line(2000)).transform((given) => cut(given, 200));

/** Longer than what the console takes, since refusing a text would lose its whole incident. */
const body = text(1_000_000)
  .nullish()
  .transform((given) => given ?? '');

function listOf<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
}

const componentStatus = z
  .string()
  .nullish()
  .transform((given) => (given || 'operational').toUpperCase())
  .pipe(z.enum(ComponentStatus));

const identified = z.object({ id });

export const page = z.object({
  id,
  viewers_must_be_team_members: z.boolean().nullish(),
  ip_restrictions: z.string().nullish(),
});

/** A group is a component too. */
export const component = z.object({
  id,
  name,
  description: line(100_000)
    .nullish()
    .transform((given) => (given ? cut(given, 1000) : null)),
  group: z.boolean().nullish(),
  group_id: z.string().nullish(),
  position: z.coerce.number().catch(0),
  status: componentStatus,
  start_date: day.nullish().catch(null),
  only_show_if_degraded: z.boolean().nullish(),
  created_at: time.nullish(),
  updated_at: time.nullish(),
});

const threadStatus = z.enum([
  'investigating',
  'identified',
  'monitoring',
  'resolved',
  'postmortem',
  'scheduled',
  'in_progress',
  'verifying',
  'completed',
]);

const update = z
  .object({
    id,
    status: threadStatus,
    body,
    created_at: time,
    display_at: time.nullish(),
    affected_components: listOf(z.object({ code: z.string(), new_status: componentStatus })),
  })
  .transform(({ created_at, display_at, ...rest }) => ({ ...rest, at: display_at ?? created_at }));

/** An incident, or with `scheduled_for` a maintenance. */
export const thread = z.object({
  id,
  name: title,
  status: threadStatus,
  impact: z.string().nullish(),
  impact_override: z.string().nullish(),
  created_at: time,
  started_at: time.nullish(),
  resolved_at: time.nullish(),
  scheduled_for: time.nullish(),
  scheduled_until: time.nullish(),
  scheduled_auto_completed: z.boolean().nullish(),
  postmortem_body: body,
  postmortem_body_last_updated_at: time.nullish(),
  // Described as a boolean, and as a timestamp.
  postmortem_published_at: z.union([time, z.boolean()]).nullish(),
  components: listOf(identified),
  // They come newest first, which decides between two of the same time.
  incident_updates: listOf(update).transform((updates) =>
    updates.toReversed().sort((one, other) => Number(one.at) - Number(other.at)),
  ),
});

export const template = z.object({
  id,
  name,
  title: line(2000).nullish(),
  body,
  components: listOf(identified),
});

/** The list import checks these, so that no fault in one can cost an opt-out. */
const cell = z
  .union([line(100_000), z.array(line(200)).transform((items) => items.join(','))])
  .nullish()
  .transform((given) => given ?? '');

export const subscriber = z.object({
  id,
  mode: cell,
  email: cell,
  endpoint: cell,
  phone_number: cell,
  phone_country: cell,
  workspace_name: cell,
  obfuscated_channel_name: cell,
  components: cell,
  page_access_user_id: cell,
  quarantined_at: cell,
  created_at: cell,
});

export type PageRecord = z.infer<typeof page>;
export type ComponentRecord = z.infer<typeof component>;
export type ThreadRecord = z.infer<typeof thread>;
export type SubscriberRecord = z.infer<typeof subscriber>;
