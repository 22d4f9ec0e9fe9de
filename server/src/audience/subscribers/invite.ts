import { randomUUID } from 'node:crypto';
import type { Project } from '../../generated/prisma/client.ts';
import { emailAddress } from '../../platform/email-address.ts';
import { inputError, parseInput } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import { standingAt } from '../customers/standing.ts';
import { chosenFilters, signUpChoices } from './choices.ts';
import { requireOffer } from './sign-up-settings.ts';
import { askToConfirm } from './sign-up.ts';
import { visibleToAddress } from './visible.ts';

const invitation = signUpChoices.extend({ email: emailAddress });

/** Mails someone the link that subscribes them, as if they had used the public form. */
export async function inviteSubscriber(services: Services, project: Project, input: unknown): Promise<void> {
  const { email, language, timeZone, ...filters } = parseInput(invitation, input);
  await requireOffer(services, project, 'subscribe');
  if (!(await standingAt(services.db, project, email)).hasAccess)
    throw inputError('NOT_ALLOWED', ['email'], 'The page is private, and this address has no access to it.');
  const visible = await visibleToAddress(services.db, project, email);
  await askToConfirm(services, project, {
    id: randomUUID(),
    signUpChoices: {
      email,
      language,
      timeZone,
      ...(await chosenFilters(services.db, project, filters, visible)),
    },
    askedAt: services.clock.now(),
  });
}
