import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { rotate, signingSecrets } from '../../channels/webhook/signing.ts';
import { laneFor, type LaneName, resumeLanes } from '../../delivery/lanes/lanes.ts';
import { channelOf } from '../../delivery/channels.ts';
import { sendTest, type TestResult } from '../../delivery/send-test.ts';
import type { Destination, Project } from '../../generated/prisma/client.ts';
import { inputError, line, parseInput, required } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import { fingerprintOf } from '../recipients.ts';
import {
  type ChannelSettings,
  checkedSettings,
  chosenChannel,
  settingsOf,
  type WithSettings,
} from './settings.ts';

const HOUR_MS = 3_600_000;

const name = required(line(200));

interface WithSecret {
  destination: Destination;
  /** Shown once, for a channel that signs what it sends. */
  signingSecret?: string;
}

export async function createDestination(
  services: Services,
  project: Project,
  input: WithSettings,
): Promise<WithSecret> {
  const { db, vault } = services;
  const details = parseInput(z.object({ name }), input);
  const channel = chosenChannel(input);
  const settings = checkedSettings(services, channel, input);
  const identity = { id: randomUUID(), projectId: project.id, channel: channel.kind };

  const destination = await db.$transaction(async (tx) => {
    const recipient = await tx.recipient.create({
      data: {
        projectId: project.id,
        channel: channel.kind,
        fingerprint: fingerprintOf(vault, project.id, channel.kind, identity.id),
        laneId: await laneFor(tx, laneOf(identity)),
      },
    });
    return tx.destination.create({
      data: { ...identity, ...details, recipientId: recipient.id, settings: vault.seal(settings) },
    });
  });
  return { destination, signingSecret: signingOf(settings)?.current };
}

export async function updateDestination(
  services: Services,
  destination: Destination,
  input: WithSettings,
): Promise<Destination> {
  const changes = parseInput(z.object({ name: name.nullish(), enabled: z.boolean().nullish() }), input);
  const channel = channelOf(destination.channel);
  const given = chosenChannel({ ...input, [channel.kind]: true });
  const settings = checkedSettings(services, given, input, settingsOf(services, destination));

  const updated = await services.db.destination.update({
    where: { id: destination.id },
    data: {
      name: changes.name ?? undefined,
      enabled: changes.enabled ?? undefined,
      settings: input[channel.kind] ? services.vault.seal(settings) : undefined,
    },
  });
  await tryAgain(services, updated);
  return updated;
}

/** Its deliveries stay in the history; those still waiting are skipped. */
export async function deleteDestination(services: Services, destination: Destination): Promise<void> {
  await services.db.destination.deleteMany({ where: { id: destination.id } });
  await resumeLanes(services, laneOf(destination));
}

export async function rotateSigningSecret(
  services: Services,
  destination: Destination,
  input: unknown,
): Promise<WithSecret> {
  const { overlapHours } = parseInput(
    z.object({
      overlapHours: z
        .number()
        .min(0)
        .max(24 * 30),
    }),
    input,
  );
  const settings = settingsOf(services, destination);
  const before = signingOf(settings);
  if (!before) throw inputError('NOT_ALLOWED', ['destination'], 'This destination signs nothing.');

  const signing = rotate(before, services.clock.now(), overlapHours * HOUR_MS);
  const [rotated] = await services.db.destination.updateManyAndReturn({
    where: { id: destination.id, settings: destination.settings },
    data: { settings: services.vault.seal({ ...settings, signing }) },
  });
  if (!rotated) throw inputError('NOT_ALLOWED', ['destination'], 'It was changed just now. Try again.');
  return { destination: rotated, signingSecret: signing.current };
}

export async function testDestination(services: Services, destination: Destination): Promise<TestResult> {
  const project = await services.db.project.findUniqueOrThrow({ where: { id: destination.projectId } });
  const settings = settingsOf(services, destination);
  const result = await sendTest(services, project, { channel: destination.channel, settings });
  if (result.ok) await tryAgain(services, destination);
  return result;
}

/** Forgets that a destination was gone or failing, after it was edited or passed a test. */
async function tryAgain(services: Services, destination: Destination): Promise<void> {
  await services.db.recipient.update({
    where: { id: destination.recipientId },
    data: { suppression: null, suppressedAt: null },
  });
  await resumeLanes(services, laneOf(destination));
}

function laneOf({ id, projectId, channel }: Pick<Destination, 'id' | 'projectId' | 'channel'>): LaneName {
  return { projectId, channel, key: id };
}

function signingOf(settings: ChannelSettings): z.infer<typeof signingSecrets> | undefined {
  return signingSecrets.safeParse(settings.signing).data;
}
