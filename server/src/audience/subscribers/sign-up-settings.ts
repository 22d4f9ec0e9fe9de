import { z } from 'zod';
import { MailAudience, type Project, type SignUpSettings } from '../../generated/prisma/client.ts';
import { mailSetup } from '../../ledger/mail-setup.ts';
import type { Transaction } from '../../platform/database.ts';
import { ifGiven, parseInput, wholeNumber } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import type { Settings } from '../../platform/settings.ts';
import { linksUrl } from '../../platform/urls.ts';
import { whyMailClosed } from '../obstacles.ts';

const defaults = {
  allowWebhooks: false,
  showAlreadySubscribed: false,
  ipLimit: 10,
  ipMinutes: 60,
  ipLockoutMinutes: 60,
  addressLimit: 1,
  addressMinutes: 10,
  sharedLimit: 100,
  sharedMinutes: 60,
};

const [limit, minutes] = [ifGiven(wholeNumber(1, 1_000_000)), ifGiven(wholeNumber(1, 7 * 24 * 60))];
const changes = z.object({
  mailAudience: ifGiven(z.enum(MailAudience)),
  allowWebhooks: ifGiven(z.boolean()),
  showAlreadySubscribed: ifGiven(z.boolean()),
  ipLimit: limit,
  ipMinutes: minutes,
  ipLockoutMinutes: minutes,
  addressLimit: limit,
  addressMinutes: minutes,
  sharedLimit: limit,
  sharedMinutes: minutes,
});

export async function signUpSettings(db: Transaction, projectId: string): Promise<SignUpSettings> {
  return (await db.signUpSettings.findUnique({ where: { projectId } })) ?? { projectId, ...defaults };
}

export async function updateSignUpSettings(
  { db }: Services,
  { id: projectId }: Project,
  input: unknown,
): Promise<Project> {
  const { mailAudience, ...settings } = parseInput(changes, input);
  return db.$transaction(async (tx) => {
    await tx.signUpSettings.createMany({ data: { projectId, ...defaults }, skipDuplicates: true });
    await tx.signUpSettings.update({ where: { projectId }, data: settings });
    return tx.project.update({ where: { id: projectId }, data: { mailAudience } });
  });
}

/** What visitors can sign up for. Both are confirmed by mail, for which the Mailbox will do. */
export async function signUpOffers(
  services: Services,
  project: Project,
): Promise<{ email: boolean; webhooks: boolean }> {
  const hasMail = (await mailSetup(services, project.id)).mode !== 'OFF';
  const { allowWebhooks } = await signUpSettings(services.db, project.id);
  return { email: hasMail && !whyMailClosed(project, 'SUBSCRIBER'), webhooks: hasMail && allowWebhooks };
}

export const publicForms = ['subscribe', 'webhook', 'unsubscribe', 'myData'] as const;

export type PublicForm = (typeof publicForms)[number];

export function isSignUp(form: PublicForm): form is 'subscribe' | 'webhook' {
  return form === 'subscribe' || form === 'webhook';
}

export function formUrls(settings: Settings, project: Project): Record<PublicForm, string> {
  const page = `${linksUrl(settings, project)}/status/${project.slug}`;
  return {
    subscribe: `${page}/subscribe`,
    webhook: `${page}/webhook`,
    unsubscribe: `${page}/unsubscribe`,
    myData: `${page}/my-data`,
  };
}
