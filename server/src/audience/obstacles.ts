// What stops a message that its reader wants. Planning, the check at sending and the preview all ask here.
import type { DeliveryReason, MailAudience, NotificationKind } from '../generated/prisma/enums.ts';
import { isStatusMail } from './inbox/kinds.ts';

const getsStatusMail: Record<MailAudience, DeliveryReason[]> = {
  NONE: [],
  USERS: ['ROUTE', 'MEMBER', 'COPY'],
  USERS_PUBLIC: ['ROUTE', 'MEMBER', 'COPY', 'CONTACT', 'SUBSCRIBER'],
};

/**
 * Whether "Who gets status mail" leaves an audience out: as a project has it now, or as an event had it when it was
 * planned. A member's mail gives its `kind`, since not all of it is status mail.
 */
export function whyMailClosed(
  { mailAudience }: { mailAudience: MailAudience },
  audience: DeliveryReason,
  kind: NotificationKind = 'STATUS',
): 'MAIL_CLOSED' | null {
  if (audience === 'PERSONAL' || !isStatusMail(kind)) return null;
  return getsStatusMail[mailAudience].includes(audience) ? null : 'MAIL_CLOSED';
}

/** Mail that its reader asked for is the one way back for an address that once bounced. */
export function whySuppressed(audience: DeliveryReason, isSuppressed: boolean): 'SUPPRESSED' | null {
  return isSuppressed && audience !== 'PERSONAL' ? 'SUPPRESSED' : null;
}

/** Where a lane's message goes: to the Mailbox, to a provider, or nowhere. */
export function wayOut(
  { rehearsal }: { rehearsal: boolean },
  { captured }: { captured?: boolean },
  hasProvider: boolean,
): 'CAPTURED' | 'SENT' | 'CHANNEL_OFF' {
  if (rehearsal || captured) return 'CAPTURED';
  return hasProvider ? 'SENT' : 'CHANNEL_OFF';
}
