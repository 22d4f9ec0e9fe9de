import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { takeTry } from '../../../access/throttle.ts';
import { sms } from '../../../channels/sms/sms.ts';
import type { Project, SignUpSettings } from '../../../generated/prisma/client.ts';
import { noteApplied } from '../../../ledger/journal.ts';
import { lockRecipients } from '../../../ledger/recipient-locks.ts';
import { fingerprintOf, hexOf, recipientIdsFor } from '../../../ledger/recipients.ts';
import { type InputError, inputError, line, parseInput } from '../../../platform/input.ts';
import type { Services } from '../../../platform/services.ts';
import { DAY_MS } from '../../../platform/time.ts';
import { textCode } from '../../personal.ts';
import { type ChosenFilters, chosenFilters, signUpChoices, widened } from '../choices.ts';
import { startSubscription } from '../confirm.ts';
import { type LinkedSubscriber, subscriberByFingerprint } from '../links.ts';
import { recogniseOptOuts } from '../opt-outs.ts';
import { requireOffer, signUpSettings } from '../sign-up-settings.ts';
import { addressMayBeSentTo, clientMayAsk, countDropped, type Waits, waitsOf } from '../throttles.ts';
import { requireAccess, type Visitor, visibleToVisitor } from '../visible.ts';
import { CODE_LIFETIME_MS, isRightCode, wrongCode } from './code.ts';
import { codesSentToday, countCode } from './codes-today.ts';
import { visitorsPhone } from './phone.ts';

const codesForNumber = { name: 'sms codes', limit: 3, windowMs: DAY_MS };

/** What a visitor asked for. It applies once they enter the code. */
interface SmsChoices extends ChosenFilters {
  language: string | null;
  timeZone: string | null;
  contact?: string;
  signedUpAs?: string;
}

interface Texter extends Visitor {
  /** An e-mail address that they have shown to be theirs. Its preferences page will list the number. */
  contact?: string;
}

/** Texts a code to a visitor's number. A request that is throttled, or for a number that said STOP, looks like any other. */
export async function requestCode(
  services: Services,
  project: Project,
  input: unknown,
  { ip, viewer, contact }: Texter,
): Promise<Waits> {
  const settings = await signUpSettings(services.db, project.id);
  const isClientAllowed = await clientMayAsk(services, settings, ip);
  await requireOffer(services, project, 'sms');
  const schema = signUpChoices.extend({
    phone: visitorsPhone(settings.smsCountries),
    website: z.string().nullish(),
  });
  const { phone, website, language, timeZone, ...filters } = parseInput(schema, input);
  await requireAccess(services.db, project, viewer ?? contact ?? null);
  const visible = await visibleToVisitor(services.db, project, viewer);
  const choices = {
    language,
    timeZone,
    contact,
    signedUpAs: viewer ?? undefined,
    ...(await chosenFilters(services.db, project, filters, visible)),
  };
  if ((await codesSentToday(services, project.id)) >= settings.smsDailyCodes) throw capReached();

  if (website) await countDropped(services, project.id, 'HONEYPOT');
  else if (isClientAllowed && (await numberMayBeTexted(services, settings, phone)))
    await sendCode(services, project, settings, phone, choices);
  return waitsOf(settings);
}

function capReached(): InputError {
  return inputError('THROTTLED', null, 'No more codes can be sent today. Please try again tomorrow.');
}

async function numberMayBeTexted(
  services: Services,
  settings: SignUpSettings,
  phone: string,
): Promise<boolean> {
  if (!(await addressMayBeSentTo(services, settings, 'sms', phone))) return false;
  const isAllowed = await takeTry(services, codesForNumber, `${settings.projectId} ${phone}`);
  if (!isAllowed) await countDropped(services, settings.projectId, 'ADDRESS');
  return isAllowed;
}

/** The new code takes the place of any earlier one. */
async function sendCode(
  services: Services,
  project: Project,
  settings: SignUpSettings,
  phone: string,
  choices: SmsChoices,
): Promise<void> {
  const { db, vault, clock } = services;
  const lane = { projectId: project.id, channel: sms.kind, key: '' };
  const fingerprint = fingerprintOf(vault, project.id, sms.kind, phone);
  await db.$transaction(async (tx) => {
    if (await tx.recipient.count({ where: { fingerprint, suppression: 'OPT_OUT' } })) return;
    if (!(await countCode(tx, settings, clock.now()))) throw capReached();
    await recogniseOptOuts(vault, tx, project.id, [{ channel: sms.kind, identity: phone }]);
    const ids = await recipientIdsFor(vault, tx, lane, [phone], { evenIfUnsubscribed: true });
    const recipientId = ids.get(phone)!;
    await lockRecipients(tx, [recipientId]);

    const id = randomUUID();
    const purgeAt = new Date(clock.now().getTime() + CODE_LIFETIME_MS);
    await tx.signUp.deleteMany({ where: { recipientId } });
    await tx.signUp.create({ data: { id, recipientId, signUpChoices: vault.seal(choices), purgeAt } });
    const { language, timeZone } = choices;
    await textCode(services, tx, project, recipientId, { signUpId: id, language, timeZone });
  });
}

/**
 * Starts the subscription that a code was sent for, or widens a running one. The right code works until it expires,
 * since the first answer may never have been seen.
 */
export async function confirmCode(
  services: Services,
  project: Project,
  input: unknown,
): Promise<LinkedSubscriber> {
  const { db, vault, clock } = services;
  await requireOffer(services, project, 'sms');
  const { smsCountries } = await signUpSettings(db, project.id);
  const { phone, code } = parseInput(z.object({ phone: visitorsPhone(smsCountries), code: line(20) }), input);
  const fingerprint = fingerprintOf(vault, project.id, sms.kind, phone);

  const asked = await db.signUp.findFirst({
    where: { recipient: { fingerprint }, purgeAt: { gt: clock.now() } },
  });
  if (!asked || !(await isRightCode(services, asked.id, code))) throw wrongCode();

  await db.$transaction(async (tx) => {
    const id = asked.recipientId;
    await lockRecipients(tx, [id]);
    const signUp = await tx.signUp.findUnique({ where: { id: asked.id }, include: { recipient: true } });
    // Only START, sent from the phone itself, takes back a STOP.
    if (!signUp || signUp.recipient.suppression === 'OPT_OUT') throw wrongCode();
    if (!signUp.signUpChoices) return;

    const { language, timeZone, contact, signedUpAs, ...filters } = vault.unseal(
      signUp.signUpChoices,
    ) as SmsChoices;
    const running = signUp.recipient.suppression
      ? null
      : await tx.subscriber.findUnique({ where: { id, state: 'ACTIVE' } });
    if (!running) {
      const newcomer = { id, projectId: project.id, channel: sms.kind, address: phone, language, timeZone };
      await startSubscription(services, tx, newcomer);
    }
    await tx.subscriber.update({
      where: { id },
      data: { ...(running ? widened(running, filters) : filters), contact, signedUpAs },
    });
    await tx.signUp.update({ where: { id: asked.id }, data: { signUpChoices: null, subscriberId: id } });
  });
  await noteApplied(services, { kind: 'subscribe', fingerprints: [hexOf(fingerprint)] });
  return (await subscriberByFingerprint(db, fingerprint))!;
}
