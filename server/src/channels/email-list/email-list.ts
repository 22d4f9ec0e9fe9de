import { z } from 'zod';
import { emailAddress } from '../../platform/email-address.ts';
import type { DestinationKind } from '../registry.ts';
import { setting } from '../settings.ts';

const MAX_ADDRESSES = 20;

const settings = z.object({
  addresses: setting(
    z
      .array(emailAddress)
      .min(1, 'Give at least one address.')
      .max(MAX_ADDRESSES, `A list has at most ${MAX_ADDRESSES} addresses.`)
      .overwrite((addresses) => [...new Set(addresses)]),
    { label: 'Addresses', help: `Up to ${MAX_ADDRESSES}. They see internal incidents too.` },
  ),
});
export type EmailListSettings = z.infer<typeof settings>;

/** It sends nothing itself: each of its addresses is a recipient of the project's mail. */
export const emailList: DestinationKind = {
  kind: 'emailList',
  label: 'E-mail list',
  description: "Mails each event to a few addresses, through the project's mail provider.",
  medium: 'mail',
  settings,
};
