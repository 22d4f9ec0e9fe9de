// What Statuspage says of each thing. Its API and its public files differ in what they leave out.
import { z } from 'zod';
import { couldBeAlias } from '../../events/aliases.ts';
import { ComponentStatus } from '../../generated/prisma/enums.ts';
import { cut } from '../../platform/cut.ts';
import { line, required, text } from '../../platform/input.ts';
import { itemsOf } from '../../lists/import/values.ts';
import { day } from '../../status/days.ts';
import { asMarkdown } from './html.ts';

const id = z.string().refine(couldBeAlias, 'This is not an id.');
const time = z
  .string()
  .overwrite((given) => given.replace(/([+-]\d\d)(\d\d)$/, '$1:$2'))
  .pipe(z.iso.datetime({ offset: true }))
  .transform((given) => new Date(given))
  .pipe(z.date().min(new Date(0)));
/** Null whether it is null, empty or left out. */
const timeIfAny = z.preprocess((given) => given || null, time.nullable());
const title = required(line(2000));
const name = required(line(2000)).transform((given) => cut(given, 200));

/** Longer than what the console takes, since refusing a text would lose its whole incident. */
const body = text(1_000_000)
  .nullish()
  .transform((given) => asMarkdown(given ?? ''));

function listOf<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
}

const statusIfAny = z
  .string()
  .nullish()
  .transform((given) => given?.toUpperCase() || null)
  .pipe(z.enum(ComponentStatus).nullable());

/** A list of components or of their ids, or a string that holds the ids. */
const componentIds = z
  .union([
    listOf(z.union([line(200), z.object({ id }).transform((one) => one.id)])),
    line(100_000).transform(itemsOf),
  ])
  .default([]);

/** One that was deleted may have lost its `code`. */
const affectedComponents = listOf(
  z.object({ code: z.string().nullish(), new_status: statusIfAny }),
).transform((all) => all.flatMap(({ code, new_status }) => (code ? { code, new_status } : [])));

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
  status: statusIfAny.transform((given) => given ?? 'OPERATIONAL'),
  // It may come with a time.
  start_date: z
    .string()
    .transform((given) => given.slice(0, 10))
    .pipe(day)
    .nullish()
    .catch(null),
  only_show_if_degraded: z.boolean().nullish(),
  created_at: timeIfAny,
  updated_at: timeIfAny,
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
    display_at: timeIfAny,
    affected_components: affectedComponents,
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
  started_at: timeIfAny,
  resolved_at: timeIfAny,
  scheduled_for: timeIfAny,
  scheduled_until: timeIfAny,
  scheduled_auto_completed: z.boolean().nullish(),
  scheduled_auto_in_progress: z.boolean().nullish(),
  scheduled_remind_prior: z.boolean().nullish(),
  auto_transition_deliver_notifications_at_start: z.boolean().nullish(),
  auto_transition_deliver_notifications_at_end: z.boolean().nullish(),
  postmortem_body: body,
  postmortem_body_last_updated_at: timeIfAny,
  // Described as a boolean, and as a timestamp.
  postmortem_published_at: z.union([timeIfAny, z.boolean()]).optional(),
  components: componentIds,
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
  components: componentIds,
});

/** The list import checks these, so that no fault in one can cost an opt-out. */
const cell = z
  .union([line(100_000), z.number().transform(String), componentIds.transform((ids) => ids.join(','))])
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
