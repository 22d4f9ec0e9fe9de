import { sms } from '../../channels/sms/sms.ts';
import type { Destination, Project } from '../../generated/prisma/client.ts';
import { inputError } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import { consoleUrl } from '../../platform/urls.ts';
import { sendTest, testMail, type TestResult } from '../send-test.ts';
import { vapidOf } from '../subscribers/push/keys.ts';
import { smsAccountOf } from '../subscribers/sms/account.ts';
import { type Device, requireDevice } from './devices.ts';
import { countOwnText } from './phones.ts';
import { canBePaged, rosterOf, whyUnusable } from './roster.ts';

export async function testOwnDevice(
  services: Services,
  project: Project,
  memberId: string,
  id: string,
): Promise<TestResult> {
  const owner = { projectId: project.id, memberId };
  const device = await requireDevice(services.db, owner, id);
  const why = whyUnusable(device, (await smsAccountOf(services, project.id)) !== null);
  if (why) throw inputError('NOT_ALLOWED', ['device'], why);
  if (device.recipient.channel === sms.kind) await countOwnText(services, owner);
  return testDevice(services, project, device);
}

/** Sends a test wherever a real page would go, and names those whom it did not reach. */
export async function testPaging(services: Services, destination: Destination): Promise<TestResult> {
  const project = await services.db.project.findUniqueOrThrow({ where: { id: destination.projectId } });
  const roster = await rosterOf(services, services.db, destination);
  const links = { consoleUrl: consoleUrl(services.settings, project) };
  const tried = await Promise.all(
    roster.flatMap(({ email, devices, takesMail }) =>
      [
        ...devices.map((device) => testDevice(services, project, device)),
        ...(takesMail ? [testMail(services, project, { to: email }, links)] : []),
      ].map(async (result) => ({ email, ...(await result) })),
    ),
  );
  const failures = tried.filter(({ ok }) => !ok).map(({ email, detail }) => `${email}: ${detail}`);
  const accepted = `${tried.length - failures.length} of ${tried.length} messages were accepted.`;
  const problems = roster.flatMap(({ problem }) => problem ?? []);
  return {
    ok: failures.length === 0 && roster.every(canBePaged),
    captured: tried.length > 0 && tried.every(({ captured }) => captured),
    detail: [accepted, ...failures, ...problems].join(' '),
  };
}

async function testDevice(
  services: Services,
  project: Project,
  { recipient, credentials }: Device,
): Promise<TestResult> {
  const { channel, address } = recipient;
  const way =
    channel === sms.kind
      ? { settings: await smsAccountOf(services, project.id) }
      : {
          settings: await vapidOf(services, project.id),
          credentials: services.vault.unseal(credentials!),
          client: 'subscribers' as const,
        };
  return sendTest(services, project, {
    channel,
    address: address!,
    consoleUrl: consoleUrl(services.settings, project),
    ...way,
  });
}
