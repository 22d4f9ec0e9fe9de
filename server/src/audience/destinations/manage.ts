import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { type DestinationKind, destinationKind, isListOfPeople } from '../../channels/registry.ts';
import { rotate, signingSecrets } from '../../channels/webhook/signing.ts';
import { type Destination, Prisma, type Project } from '../../generated/prisma/client.ts';
import { laneFor, type LaneName, resumeLanes } from '../../ledger/lanes.ts';
import { fingerprintOf, mailLane } from '../../ledger/recipients.ts';
import { takeLock, type Transaction } from '../../platform/database.ts';
import { refuseIfDeclared } from '../../platform/declared.ts';
import { ifGiven, inputError, name, parseInput } from '../../platform/input.ts';
import { inTransaction, type Services } from '../../platform/services.ts';
import { HOUR_MS } from '../../platform/time.ts';
import { checkEventTypes } from '../routing-fields.ts';
import { emailsOf, refuseStrangers } from './members.ts';
import { destinationOptions } from './options.ts';
import { forgetDeletedPagers, withFormerAccounts } from './pagers.ts';
import {
  type ChannelSettings,
  checkedSettings,
  chosenChannel,
  settingsOf,
  type WithSettings,
} from './settings.ts';

const MAX_DESTINATIONS = 500;

interface WithSecret {
  destination: Destination;
  /** Shown once, for a channel that signs what it sends. */
  signingSecret?: string;
}

export function createDestination(
  services: Services,
  project: Project,
  input: WithSettings,
): Promise<WithSecret> {
  return services.db.$transaction(async (tx) => {
    const made = await addDestination(inTransaction(services, tx), project, input, chosenChannel(input));
    await refuseSharedName(tx, made.destination);
    await refuseStrangers(tx, project.id, emailsOf(services, made.destination));
    return made;
  });
}

/** Call it in the transaction that gives a destination its name. Those that share one already may keep it. */
export async function refuseSharedName(tx: Transaction, { id, projectId, name }: Destination): Promise<void> {
  await takeLock(tx, `destination names ${projectId}`);
  const others = await tx.destination.findMany({
    where: { projectId, deleted: false, id: { not: id } },
    select: { name: true },
  });
  if (others.some((other) => other.name.toLowerCase() === name.toLowerCase()))
    throw inputError('TAKEN', ['name'], `Another destination is called "${name}".`);
}

/** For the configuration file too: it alone may choose a script, and it checks names once all are in place. */
export async function addDestination(
  services: Services,
  project: Project,
  input: WithSettings,
  channel: DestinationKind,
): Promise<WithSecret> {
  const { db, vault, http } = services;
  const details = parseInput(destinationOptions.extend({ name }), input);
  const settings = checkedSettings(http.team, channel, input);
  await checkEventTypes(db, project.id, details.eventTypes);
  if ((await db.destination.count({ where: { projectId: project.id, deleted: false } })) >= MAX_DESTINATIONS)
    throw inputError('TOO_MANY', ['project'], `A project has at most ${MAX_DESTINATIONS} destinations.`);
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
      data: {
        ...identity,
        ...details,
        retrySchedule: details.retrySchedule ?? undefined,
        recipientId: recipient.id,
        settings: vault.seal(settings),
      },
    });
  });
  return { destination, signingSecret: signingOf(settings)?.current };
}

export async function updateDestination(
  services: Services,
  destination: Destination,
  input: WithSettings,
): Promise<Destination> {
  const { db, http } = services;
  await refuseIfDeclared(db, destination.id);
  const changes = parseInput(destinationOptions.extend({ name: ifGiven(name) }), input);
  await checkEventTypes(db, destination.projectId, changes.eventTypes, destination.eventTypes);
  const channel = chosenChannel({ ...input, [destination.channel]: true });
  const settings = checkedSettings(http.team, channel, input, settingsOf(services, destination));
  const emails = (settings.emails ?? []) as string[];
  await refuseStrangers(db, destination.projectId, emails, emailsOf(services, destination));

  const { name: newName } = changes;
  if (newName !== undefined && newName !== destination.name) {
    await db.$transaction(async (tx) =>
      refuseSharedName(
        tx,
        await tx.destination.update({ where: { id: destination.id }, data: { name: newName } }),
      ),
    );
  }
  return saveChanges(services, destination, {
    ...changes,
    settings: input[channel.kind] ? settings : undefined,
  });
}

/** Stores changes that have been checked. */
export async function saveChanges(
  services: Services,
  destination: Destination,
  {
    retrySchedule,
    settings,
    ...changes
  }: z.infer<typeof destinationOptions> & { name?: string; settings?: ChannelSettings },
): Promise<Destination> {
  const updated = await services.db.destination.update({
    where: { id: destination.id },
    data: {
      ...changes,
      retrySchedule: retrySchedule === null ? Prisma.DbNull : retrySchedule,
      settings: settings && services.vault.seal(withFormerAccounts(services, destination, settings)),
    },
  });
  await tryAgain(services, updated);
  return updated;
}

/** Its deliveries stay in the history; those still waiting are skipped. A pager's open alerts are still resolved. */
export async function deleteDestination(services: Services, destination: Destination): Promise<void> {
  const { db } = services;
  const where = { id: destination.id };
  await refuseIfDeclared(db, destination.id);
  if (destinationKind(destination.channel).keepsAlerts) {
    const unused = { enabled: false, eventTypes: [], routes: { set: [] } };
    await db.destination.update({ where, data: { ...unused, deleted: true } });
    await forgetDeletedPagers(services);
  } else await db.destination.deleteMany({ where });
  await resumeLanes(services, laneOf(destination));
}

export async function rotateSigningSecret(
  services: Services,
  destination: Destination,
  input: unknown,
): Promise<WithSecret> {
  await refuseIfDeclared(services.db, destination.id);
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

/** Forgets that a destination was gone or failing, after it was edited or passed a test. */
export async function tryAgain(services: Services, destination: Destination): Promise<void> {
  await services.db.recipient.update({
    where: { id: destination.recipientId },
    data: { suppression: null, suppressedAt: null },
  });
  await resumeLanes(services, laneOf(destination));
}

function laneOf({ id, projectId, channel }: Pick<Destination, 'id' | 'projectId' | 'channel'>): LaneName {
  return isListOfPeople({ channel }) ? mailLane(projectId) : { projectId, channel, key: id };
}

function signingOf(settings: ChannelSettings): z.infer<typeof signingSecrets> | undefined {
  return signingSecrets.safeParse(settings.signing).data;
}
