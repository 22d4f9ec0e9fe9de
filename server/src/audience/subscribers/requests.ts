import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Project } from '../../generated/prisma/client.ts';
import { emailAddress } from '../../platform/email-address.ts';
import { inputError, line, parseInput } from '../../platform/input.ts';
import { enqueue } from '../../platform/jobs.ts';
import type { Services } from '../../platform/services.ts';
import { chosenFilters, signUpChoices } from './choices.ts';
import type { SignUpForm, SubscriberKind } from './kind.ts';
import { kindsInForm } from './kinds.ts';
import { mailOwnLink } from './own-data.ts';
import { isSignUp, type PublicForm, requireOffer, signUpSettings } from './sign-up-settings.ts';
import { askToConfirm, isAlreadySubscribed, type SignUpChoices } from './sign-up.ts';
import {
  addressMayBeSentTo,
  clientMayAsk,
  countDropped,
  returnUnusedMail,
  type Waits,
  waitsOf,
} from './throttles.ts';
import { type Visitor, visibleToVisitor } from './visible.ts';

/** `website` is the honeypot: people never see the field, and robots fill it in. */
const sender = z.object({ email: emailAddress, website: z.string().nullish() });

/** The forms that are answered by mail. */
export type MailForm = Exclude<PublicForm, 'sms'>;

interface FormRequest {
  id: string;
  projectId: string;
  form: MailForm;
  email: string;
  /** Waiting jobs are stored, so this keeps the name of `SignUp`'s column. */
  wishes?: SignUpChoices;
  /** Jobs run in any order. */
  askedAt?: string;
}

/**
 * Takes what a visitor entered in a public form. Whatever depends on who the address belongs to is left to a job,
 * so that neither the answer nor its timing tells. A dropped request looks like any other.
 */
export async function submitForm(
  services: Services,
  project: Project,
  form: MailForm,
  input: unknown,
  { ip, viewer }: Visitor,
): Promise<Waits> {
  const { db, vault, clock } = services;
  const settings = await signUpSettings(db, project.id);
  const isClientAllowed = await clientMayAsk(services, settings, ip);
  const chosen = isSignUp(form) ? await readChoices(services, project, form, input, viewer) : undefined;
  const { email, website } = parseInput(sender, input);

  const waits = waitsOf(settings);
  if (!isClientAllowed) return waits;
  if (website) return countDropped(services, project.id, 'HONEYPOT').then(() => waits);
  if (chosen && settings.showAlreadySubscribed && (await isAlreadySubscribed(services, project.id, chosen)))
    throw inputError('TAKEN', ['email'], 'This address is already subscribed.');
  const mayBeMailed = await addressMayBeSentTo(services, settings, form, email);
  if (!mayBeMailed && !chosen) return waits;

  const request: FormRequest = {
    id: randomUUID(),
    projectId: project.id,
    form,
    email,
    wishes: chosen && { ...chosen, isCorrection: !mayBeMailed },
    askedAt: clock.now().toISOString(),
  };
  await enqueue(db, 'answerForm', { sealed: vault.seal(request) });
  return waits;
}

async function readChoices(
  services: Services,
  project: Project,
  form: SignUpForm,
  input: unknown,
  viewer: string | null,
): Promise<SignUpChoices> {
  await requireOffer(services, project, form);
  const kind = kindAskedFor(form, input);
  const schema = signUpChoices.extend({
    email: emailAddress,
    name: line(200).nullish(),
    url: kind.endpoint ? kind.typed!.schema(services) : z.undefined().optional(),
  });
  const { email, url, name, language, timeZone, ...filters } = parseInput(schema, input);
  return {
    kind: kind.name,
    email,
    url,
    name: name || null,
    language,
    timeZone,
    ...(await chosenFilters(
      services.db,
      project,
      filters,
      await visibleToVisitor(services.db, project, viewer),
    )),
  };
}

/** A form that several kinds share asks for the `service`. */
function kindAskedFor(form: SignUpForm, input: unknown): SubscriberKind {
  const kinds = kindsInForm(form);
  if (kinds.length === 1) return kinds[0]!;
  const { service } = parseInput(z.object({ service: z.enum(kinds.map(({ name }) => name)) }), input);
  return kinds.find(({ name }) => name === service)!;
}

export async function answerForm(services: Services, { sealed }: { sealed: string }): Promise<void> {
  const {
    id,
    projectId,
    form,
    email,
    wishes: signUpChoices,
    askedAt,
  } = services.vault.unseal(sealed) as FormRequest;
  const project = await services.db.project.findUnique({ where: { id: projectId } });
  if (!project) return;
  const isAnswered = signUpChoices
    ? await askToConfirm(services, project, {
        id,
        signUpChoices,
        askedAt: new Date(askedAt ?? services.clock.now()),
      })
    : await mailOwnLink(services, project, form === 'myData' ? 'my-data' : 'unsubscribe', email);
  if (!isAnswered && !signUpChoices?.isCorrection) await returnUnusedMail(services, projectId, form, email);
}
