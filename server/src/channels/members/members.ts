import { z } from 'zod';
import { emailAddress } from '../../platform/email-address.ts';
import { pagerDuty } from '../pagerduty/pagerduty.ts';
import type { DestinationKind } from '../registry.ts';
import { setting } from '../settings.ts';

const MAX_MEMBERS = 50;

const settings = z.object({
  emails: setting(
    z
      .array(emailAddress)
      .min(1, 'Choose at least one member.')
      .max(MAX_MEMBERS, `Choose at most ${MAX_MEMBERS} members.`)
      .overwrite((emails) => [...new Set(emails)]),
    { label: 'Members', help: 'The addresses with which they sign in.' },
  ),
});
export type MembersSettings = z.infer<typeof settings>;

/** It sends nothing itself: each member's browsers, phone and mail address are recipients of the project's own lanes. */
export const pagedMembers: DestinationKind = {
  kind: 'members',
  label: 'Members',
  description: 'Pages chosen members on their own browsers and phones, and by mail.',
  // It goes by the switches of pagers, so that muting subscribers' texts silences no page.
  medium: 'chat',
  keepsAlerts: true,
  accepts: (eventType) => pagerDuty.accepts!(eventType),
  settings,
};
