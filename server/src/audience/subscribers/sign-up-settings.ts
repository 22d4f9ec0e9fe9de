import { z } from 'zod';
import { MailAudience, type Project, type SignUpSettings } from '../../generated/prisma/client.ts';
import { mailSetup } from '../../ledger/mail-setup.ts';
import type { Transaction } from '../../platform/database.ts';
import { refuseIfDeclared } from '../../platform/declared.ts';
import { ifGiven, inputError, list, parseInput, wholeNumber } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import type { Settings } from '../../platform/settings.ts';
import { linksUrl } from '../../platform/urls.ts';
import type { SignUpForm } from './kind.ts';
import { subscriberKinds } from './kinds.ts';
import { smsAccountOf } from './sms/account.ts';
import { countryCode } from './sms/phone.ts';

export const signUpDefaults = {
  allowWebhooks: false,
  allowChat: false,
  allowSms: false,
  smsCountries: [],
  smsDailyCodes: 50,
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
export const signUpFields = z.object({
  mailAudience: ifGiven(z.enum(MailAudience)),
  allowWebhooks: ifGiven(z.boolean()),
  allowChat: ifGiven(z.boolean()),
  allowSms: ifGiven(z.boolean()),
  smsCountries: ifGiven(list(countryCode, 300).transform((codes) => [...new Set(codes)])),
  smsDailyCodes: limit,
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
  return (await db.signUpSettings.findUnique({ where: { projectId } })) ?? { projectId, ...signUpDefaults };
}

/** Names the settings among what the configuration file declares. */
export function signUpSubject(projectId: string): string {
  return `${projectId} sign-up`;
}

export function requireCountries({ allowSms, smsCountries }: Partial<SignUpSettings>): void {
  if (allowSms && !smsCountries?.length)
    throw inputError('REQUIRED', ['smsCountries'], 'Choose the countries whose numbers may sign up.');
}

export async function updateSignUpSettings(
  { db }: Services,
  { id: projectId }: Project,
  input: unknown,
): Promise<Project> {
  const { mailAudience, ...settings } = parseInput(signUpFields, input);
  await refuseIfDeclared(db, signUpSubject(projectId));
  return db.$transaction(async (tx) => {
    await tx.signUpSettings.createMany({ data: { projectId, ...signUpDefaults }, skipDuplicates: true });
    requireCountries(await tx.signUpSettings.update({ where: { projectId }, data: settings }));
    return tx.project.update({ where: { id: projectId }, data: { mailAudience } });
  });
}

/** In the order in which they are offered, with what the API calls them. */
const signUpNames: Record<SignUpForm, string> = {
  subscribe: 'E-mail',
  sms: 'SMS',
  chat: 'Chat',
  webhook: 'Webhook',
};

export const signUpForms = Object.keys(signUpNames) as SignUpForm[];

export const publicForms = [...signUpForms, 'unsubscribe', 'myData'] as const;

export type PublicForm = (typeof publicForms)[number];

export function isSignUp(form: PublicForm): form is SignUpForm {
  return form in signUpNames;
}

/** Which forms visitors can sign up in. */
export async function signUpOffers(
  services: Services,
  project: Project,
): Promise<Record<SignUpForm, boolean>> {
  const circumstances = {
    ...(await signUpSettings(services.db, project.id)),
    hasMail: (await mailSetup(services, project.id)).mode !== 'OFF',
    hasSms: (await smsAccountOf(services, project.id)) !== null,
  };
  const open = subscriberKinds.flatMap(({ signUp }) =>
    signUp?.isOpen(project, circumstances) ? signUp.form : [],
  );
  return Object.fromEntries(signUpForms.map((form) => [form, open.includes(form)])) as Record<
    SignUpForm,
    boolean
  >;
}

export async function requireOffer(services: Services, project: Project, form: SignUpForm): Promise<void> {
  if (!(await signUpOffers(services, project))[form])
    throw inputError('NOT_ALLOWED', ['project'], `${signUpNames[form]} subscriptions are off.`);
}

export function formUrls(settings: Settings, project: Project): Record<PublicForm, string> {
  const page = `${linksUrl(settings, project)}/status/${project.slug}`;
  return {
    subscribe: `${page}/subscribe`,
    sms: `${page}/sms`,
    chat: `${page}/chat`,
    webhook: `${page}/webhook`,
    unsubscribe: `${page}/unsubscribe`,
    myData: `${page}/my-data`,
  };
}
