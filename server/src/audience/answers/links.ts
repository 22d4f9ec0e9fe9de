import { acknowledgePageUrl } from '../../messages/team-links.ts';
import type { Services } from '../../platform/services.ts';
import { consoleUrl } from '../../platform/urls.ts';
import type { Sending } from '../audience.ts';
import { wayOut } from '../obstacles.ts';

const PURPOSE = 'acknowledge';
const ID_BYTES = 16;

interface AcknowledgeLink {
  memberId: string;
  incidentId: string;
}

/**
 * With it, one member can acknowledge one incident without signing in, for as long as they are a responder. It belongs
 * only in a message that goes to them alone. The ids are packed, so that it fits a text message.
 */
function personalAcknowledgeUrl(
  { vault, settings }: Pick<Services, 'vault' | 'settings'>,
  { memberId, incidentId }: AcknowledgeLink,
): string {
  const ids = Buffer.from(`${memberId}${incidentId}`.replaceAll('-', ''), 'hex').toString('base64url');
  return `${settings.hooksUrl}/hooks/ack/${vault.sign(PURPOSE, ids)}`;
}

/** The link for a member's message. Every admin can read the Mailbox, so a message that is kept there needs a sign-in. */
export function acknowledgeUrlIn(
  services: Services,
  { event, lane }: Sending,
  link: AcknowledgeLink,
): string {
  return wayOut(event, lane, true) === 'CAPTURED'
    ? acknowledgePageUrl(consoleUrl(services.settings, lane.project), link.incidentId)
    : personalAcknowledgeUrl(services, link);
}

/** Null if we did not sign it. */
export function readAcknowledgeLink({ vault }: Services, token: string): AcknowledgeLink | null {
  const ids = vault.verify(PURPOSE, token);
  if (!ids) return null;
  const bytes = Buffer.from(ids, 'base64url');
  return { memberId: asId(bytes.subarray(0, ID_BYTES)), incidentId: asId(bytes.subarray(ID_BYTES)) };
}

function asId(bytes: Buffer): string {
  return bytes.toString('hex').replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}
