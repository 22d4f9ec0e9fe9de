// What the planner decided for a recipient, stored with the delivery. Rows of every release must fit these shapes, so a
// new field is optional.
import { z } from 'zod';
import { type DeliveryReason, NotificationKind } from '../generated/prisma/enums.ts';

const common = z.object({
  /** Why they were chosen, in words that stay true when routes and settings change. */
  why: z.string(),
  /** It came in a flood, and so was left for a bundle. */
  flood: z.literal(true).optional(),
});

// A stored rendering is named by a hash of its items, so their fields keep the order in which PostgreSQL returns them.
const memberItem = z.object({ kind: z.enum(NotificationKind), eventId: z.string() });
const bundleItem = z.object({ type: z.string(), eventId: z.string() });

const shapes = {
  ROUTE: common.extend({
    /** By the id of each destination that the delivery is for: the closings that it is owed. */
    closings: z.record(z.string(), z.array(z.string())),
    includeSummary: z.boolean(),
    asOpening: z.boolean(),
    /** An e-mail list's own, in place of those of the mail lane that it shares. */
    timeoutSeconds: z.number().nullish(),
    retrySchedule: z.array(z.number()).nullish(),
    /** It is a page for this member. */
    memberId: z.string().optional(),
    /** Its destination was failing, and the default route has had its turn. */
    routedAgain: z.literal(true).optional(),
    /** Only on a bundle: the events that it carries, oldest first. */
    items: z.array(bundleItem).optional(),
  }),

  MEMBER: common.extend({
    memberId: z.string(),
    pace: z.enum(['IMMEDIATE', 'DIGEST']),
    /** Oldest first. Just its own event, until it comes to carry a batch or a digest. */
    items: z.array(memberItem),
  }),

  COPY: common.extend({
    /** The ids of the components whose extra address it is. */
    components: z.array(z.string()),
  }),

  CONTACT: common,

  /** Only a digest has any, which keeps the rows of a fan-out narrow. */
  SUBSCRIBER: common
    .extend({
      /** The customer groups for whose eyes it was put together. */
      groupIds: z.array(z.string()).optional(),
      /** The events that it only counted when it was queued, and then showed after all. */
      promoted: z.array(z.string()).optional(),
    })
    .nullable(),

  PERSONAL: common.extend({
    /** The link is `${url}${token}`, signed at sending, so that its token is in no row. */
    link: z.object({ url: z.string(), purpose: z.string(), subject: z.string() }).optional(),
    /** The sign-up whose code it carries. That too is worked out at sending. */
    signUpId: z.string().optional(),
    language: z.string().nullish(),
    timeZone: z.string().nullish(),
  }),
} satisfies Record<DeliveryReason, z.ZodType>;

type GroundsByReason = { [Reason in DeliveryReason]: z.infer<(typeof shapes)[Reason]> };

/** The grounds of one audience, or of any. */
export type Grounds<Reason extends DeliveryReason = DeliveryReason> = GroundsByReason[Reason];

/** One event that a member's mail tells of. */
export type Item = z.infer<typeof memberItem>;

export interface Choice<Reason extends DeliveryReason = DeliveryReason> {
  recipientId: number;
  grounds: Grounds<Reason>;
  /** It waits for a digest, a batch or a bundle instead of being sent. */
  deferred?: boolean;
}

/** The one way to read a row's grounds. It throws if they are not what that audience stores. */
export function groundsOf<Reason extends DeliveryReason>(
  reason: Reason,
  row: { grounds: unknown },
): Grounds<Reason> {
  const { data, error } = shapes[reason].safeParse(row.grounds);
  if (error) throw new Error(`The grounds of a ${reason} delivery are damaged. ${z.prettifyError(error)}`);
  return data as Grounds<Reason>;
}

/** The timeout and retries that a delivery has in place of its lane's. Subscribers' rows cost no check here. */
export function ownLimitsOf(row: {
  reason: DeliveryReason;
  grounds: unknown;
}): Pick<Grounds<'ROUTE'>, 'timeoutSeconds' | 'retrySchedule'> | null {
  return row.reason === 'ROUTE' ? groundsOf('ROUTE', row) : null;
}
