import { GraphQLJSON } from 'graphql-scalars';
import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { addressesOf, whoLeft } from '../../audience/destinations/lists.ts';
import {
  createDestination,
  deleteDestination,
  rotateSigningSecret,
  updateDestination,
} from '../../audience/destinations/manage.ts';
import { testDestination } from '../../audience/destinations/send-test.ts';
import { readableSettings, settingsOf } from '../../audience/destinations/settings.ts';
import { testPaging } from '../../audience/paging/send-test.ts';
import { idleDestinations } from '../../audience/routes/idle.ts';
import { pagedMembers } from '../../channels/members/members.ts';
import { destinationKind } from '../../channels/registry.ts';
import type { Destination as Row, Project as ProjectRow } from '../../generated/prisma/client.ts';
import { troubleWith } from '../../ledger/trouble.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { guard, projectGuard, requireRole } from '../guards.ts';
import { uuidId } from '../ids.ts';
import { loadMany, loadOne } from '../loaders.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { Project } from '../projects/project.ts';
import {
  Destination,
  DestinationCreateInput,
  DestinationIdInput,
  DestinationPayload,
  DestinationRotateSecretInput,
  DestinationUpdateInput,
  TestPayload,
} from './destination.ts';

const destinationGuard = guard('destination', uuidId, (db, id) =>
  db.destination.findUnique({ where: { id, deleted: false } }),
);

export const loadDestinations = loadMany(
  ({ db }, ids: string[]) =>
    db.destination.findMany({
      where: { projectId: { in: ids }, deleted: false },
      orderBy: { createdAt: 'asc' },
    }),
  (destination) => destination.projectId,
);
const loadWhoLeft = loadMany(
  (services, lists: Row[]) => {
    const entries = lists.flatMap((list) =>
      addressesOf(services, list).map((address) => ({ list, projectId: list.projectId, address })),
    );
    return whoLeft(services, services.db, entries);
  },
  (entry) => entry.list,
);
const loadTrouble = loadOne(
  ({ db }, ids: string[]) => troubleWith(db, { id: { in: ids } }),
  (trouble) => trouble.destination.id,
);
const loadIdle = loadMany(
  async (services, ids: string[]) =>
    (await Promise.all(ids.map((id) => idleDestinations(services, id)))).flat(),
  (idle) => idle.destination.projectId,
);

@Resolver(() => Destination)
export class DestinationFields {
  @FieldResolver(() => GraphQLJSON, doc('Its settings by name, without the secret ones. For admins.'))
  settings(@Root() destination: Row, @Ctx() context: Context): object {
    requireRole(context, destination.projectId, 'ADMIN');
    return readableSettings(context.services, destination);
  }

  @FieldResolver(() => Boolean, doc('Whether it has a signing secret, which can be rotated.'))
  signs(@Root() destination: Row, @Ctx() context: Context): boolean {
    return 'signing' in settingsOf(context.services, destination);
  }

  @FieldResolver(() => String, doc('What its channel is called.'))
  channelLabel(@Root() destination: Row): string {
    return destinationKind(destination.channel).label;
  }

  @FieldResolver(
    () => [String],
    doc("Those of an e-mail list's addresses that have unsubscribed. For admins."),
  )
  async unsubscribed(@Root() destination: Row, @Ctx() context: Context): Promise<string[]> {
    requireRole(context, destination.projectId, 'ADMIN');
    return (await loadWhoLeft(context, destination)).map(({ address }) => address);
  }

  @FieldResolver(
    () => String,
    optional('Why nothing reaches it now. Editing it, or a test that passes, clears this.'),
  )
  async trouble(@Root() destination: Row, @Ctx() context: Context): Promise<string | undefined> {
    return (await loadTrouble(context, destination.id))?.cause;
  }

  @FieldResolver(
    () => String,
    optional('Why no event could reach it, although it is on. Null if some event could.'),
  )
  async idle(@Root() { id, projectId }: Row, @Ctx() context: Context): Promise<string | undefined> {
    return (await loadIdle(context, projectId)).find(({ destination }) => destination.id === id)?.why;
  }
}

@Resolver(() => Project)
export class DestinationResolver {
  @FieldResolver(() => [Destination], doc('Its destinations, oldest first.'))
  destinations(@Root() project: ProjectRow, @Ctx() context: Context): Promise<Row[]> {
    return loadDestinations(context, project.id);
  }

  @PayloadMutation(() => DestinationPayload, 'Adds a destination. It gets nothing until a route names it.')
  async destinationCreate(
    @Input(() => DestinationCreateInput) input: DestinationCreateInput,
    @Ctx() context: Context,
  ): Promise<DestinationPayload> {
    const project = await projectGuard.require(context, input.project, 'ADMIN');
    return createDestination(context.services, project, { ...input });
  }

  @PayloadMutation(() => DestinationPayload, 'Changes a destination, and tries it again if it was failing.')
  async destinationUpdate(
    @Input(() => DestinationUpdateInput) input: DestinationUpdateInput,
    @Ctx() context: Context,
  ): Promise<DestinationPayload> {
    const destination = await destinationGuard.require(context, input.destination, 'ADMIN');
    return { destination: await updateDestination(context.services, destination, { ...input }) };
  }

  @PayloadMutation(
    () => DestinationPayload,
    "Replaces a webhook's signing secret. Both sign during the overlap.",
  )
  async destinationRotateSecret(
    @Input(() => DestinationRotateSecretInput) input: DestinationRotateSecretInput,
    @Ctx() context: Context,
  ): Promise<DestinationPayload> {
    const destination = await destinationGuard.require(context, input.destination, 'ADMIN');
    return rotateSigningSecret(context.services, destination, input);
  }

  @PayloadMutation(() => TestPayload, "Sends a test message now, and answers with the provider's reply.")
  async destinationTest(
    @Input(() => DestinationIdInput) input: DestinationIdInput,
    @Ctx() context: Context,
  ): Promise<TestPayload> {
    const destination = await destinationGuard.require(context, input.destination, 'ADMIN');
    return (destination.channel === pagedMembers.kind ? testPaging : testDestination)(
      context.services,
      destination,
    );
  }

  @PayloadMutation(
    () => Payload,
    "Removes a destination. What is still waiting for it is skipped, but a pager's open alerts are resolved with their incidents.",
  )
  async destinationDelete(
    @Input(() => DestinationIdInput) input: DestinationIdInput,
    @Ctx() context: Context,
  ): Promise<void> {
    await deleteDestination(
      context.services,
      await destinationGuard.require(context, input.destination, 'ADMIN'),
    );
  }
}
