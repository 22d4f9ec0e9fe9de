import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { takeTry } from '../../access/throttle.ts';
import { sms } from '../../channels/sms/sms.ts';
import type { Project } from '../../generated/prisma/client.ts';
import { liftSuppression } from '../../ledger/suppress.ts';
import { deviceFingerprint } from '../../ledger/recipients.ts';
import { inputError, line, parseInput } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import { HOUR_MS } from '../../platform/time.ts';
import { codeOf } from '../personal.ts';
import { sendTest } from '../send-test.ts';
import { smsAccountOf } from '../subscribers/sms/account.ts';
import { CODE_LIFETIME_MS, isRightCode, wrongCode } from '../subscribers/sms/code.ts';
import { mobileNumber } from '../subscribers/sms/phone.ts';
import { type Owner, recipientAt } from './devices.ts';

/** Each is billed. */
const ownTexts = { name: 'member texts', limit: 6, windowMs: HOUR_MS };

/** Counts a code or a test that a member asks for. */
export async function countOwnText(services: Services, { memberId }: Owner): Promise<void> {
  if (!(await takeTry(services, ownTexts, memberId)))
    throw inputError(
      'THROTTLED',
      null,
      `You can ask for ${ownTexts.limit} text messages an hour. Try again later.`,
    );
}

/** Texts a code at once, so that the member sees what the provider says. Their present phone stays until it is entered. */
export async function requestPhoneCode(
  services: Services,
  project: Project,
  memberId: string,
  input: unknown,
): Promise<void> {
  const { db, vault, clock } = services;
  const { phone } = parseInput(z.object({ phone: mobileNumber }), input);
  const owner = { projectId: project.id, memberId };
  const settings = await smsAccountOf(services, project.id);
  if (!settings) throw inputError('NOT_ALLOWED', ['phone'], 'This project has no Twilio account.');
  const fingerprint = deviceFingerprint(vault, project.id, sms.kind, phone);
  if (await db.recipient.count({ where: { fingerprint, suppression: 'OPT_OUT' } }))
    throw inputError(
      'NOT_ALLOWED',
      ['phone'],
      `This number replied STOP. Text START to ${settings.from} first.`,
    );
  await countOwnText(services, owner);

  const id = randomUUID();
  const { ok, detail } = await sendTest(services, project, {
    channel: sms.kind,
    settings,
    address: phone,
    code: codeOf(vault, id),
  });
  if (!ok) throw inputError('INVALID', ['phone'], `The code could not be sent. ${detail}`);
  await db.$transaction(async (tx) => {
    await tx.memberDevice.deleteMany({ where: { ...owner, confirmed: false } });
    const recipientId = await recipientAt(
      services,
      tx,
      { projectId: project.id, channel: sms.kind, key: '' },
      phone,
    );
    await tx.memberDevice.create({
      data: { id, ...owner, recipientId, confirmed: false, createdAt: clock.now() },
    });
  });
}

/** The number takes the place of the member's earlier one. */
export async function confirmPhone(services: Services, owner: Owner, input: unknown): Promise<void> {
  const { db, clock } = services;
  const { code } = parseInput(z.object({ code: line(20) }), input);
  const createdAt = { gt: new Date(clock.now().getTime() - CODE_LIFETIME_MS) };
  const asked = await db.memberDevice.findFirst({ where: { ...owner, confirmed: false, createdAt } });
  if (!asked || !(await isRightCode(services, asked.id, code))) throw wrongCode();

  await db.memberDevice.deleteMany({
    where: { ...owner, id: { not: asked.id }, recipient: { channel: sms.kind } },
  });
  await db.memberDevice.updateMany({ where: { id: asked.id }, data: { confirmed: true } });
  await liftSuppression(services, { id: asked.recipientId }, ['GONE']);
}
