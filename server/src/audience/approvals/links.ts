import type { Project } from '../../generated/prisma/client.ts';
import type { Services } from '../../platform/services.ts';
import { linksUrl } from '../../platform/urls.ts';
import type { PersonalMail } from '../personal.ts';

const PURPOSE = 'approval';

/** A contact has one link for a request, so the one in an older mail shows the present window too. */
export function approvalLink(
  { settings }: Services,
  project: Project,
  contactId: string,
): PersonalMail['link'] {
  return { url: `${linksUrl(settings, project)}/hooks/approval/`, purpose: PURPOSE, subject: contactId };
}

/** Null if we did not sign it. */
export function contactIdOfToken({ vault }: Services, token: string): string | null {
  return vault.verify(PURPOSE, token);
}
