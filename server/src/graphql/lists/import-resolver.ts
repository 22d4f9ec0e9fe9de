import { Arg, Ctx, FieldResolver, ID, Resolver, Root } from 'type-graphql';
import type { Standing } from '../../audience/subscribers/segments.ts';
import type {
  ImportRefusal,
  Project as ProjectRow,
  SubscriberImport as Row,
} from '../../generated/prisma/client.ts';
import { importAtOnce } from '../../lists/import/at-once.ts';
import type { ImportChoices } from '../../lists/import/reader.ts';
import { checkImport, discardImport, findingsOf, startImport } from '../../lists/import/uploads.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { guard, projectGuard, requireRole } from '../guards.ts';
import { uuidId } from '../ids.ts';
import { loadMany } from '../loaders.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { Project } from '../projects/project.ts';
import { SubscriberState } from '../subscribers/subscriber.ts';
import { SubscribersPayload } from '../subscribers/subscribers-payload.ts';
import {
  ComponentMapping,
  DateOrder,
  SubscriberImport,
  SubscriberImportCheckInput,
  SubscriberImportIdInput,
  SubscriberImportPayload,
  SubscribersImportInput,
} from './import.ts';

const importGuard = guard('import', uuidId, (db, id) => db.subscriberImport.findUnique({ where: { id } }));

const loadFirstRefusals = loadMany(
  ({ db }, ids: string[]) => db.$queryRaw<ImportRefusal[]>`
    SELECT first.* FROM unnest(${ids}::uuid[]) id, LATERAL (
      SELECT * FROM "ImportRefusal" WHERE "importId" = id ORDER BY position LIMIT 50) first
    ORDER BY position`,
  (refusal) => refusal.importId,
);

@Resolver(() => SubscriberImport)
export class SubscriberImportFields {
  @FieldResolver(() => SubscribersPayload, doc('What the dry run or the import has found so far.'))
  async result(@Root() upload: Row, @Ctx() context: Context): Promise<SubscribersPayload> {
    const refusedRows = await loadFirstRefusals(context, upload.id);
    return Object.assign(new SubscribersPayload(), findingsOf(upload), { refusedRows });
  }

  @FieldResolver(() => [ComponentMapping], doc('The mapping of component ids that it is read with.'))
  components(@Root() upload: Row): ComponentMapping[] {
    return (upload.choices as ImportChoices).components ?? [];
  }

  @FieldResolver(() => SubscriberState, doc('The state that every row is taken to have.'))
  rowState(@Root() upload: Row): Standing {
    return (upload.choices as ImportChoices).state ?? 'ACTIVE';
  }

  @FieldResolver(() => DateOrder, optional('The order of day and month that was chosen for it.'))
  dateOrder(@Root() upload: Row): ImportChoices['dateOrder'] {
    return (upload.choices as ImportChoices).dateOrder;
  }
}

@Resolver(() => Project)
export class ImportResolver {
  @FieldResolver(() => [SubscriberImport], doc('Its 20 newest uploads. For admins.'))
  subscriberImports(@Root() project: ProjectRow, @Ctx() context: Context): Promise<Row[]> {
    requireRole(context, project.id, 'ADMIN');
    const where = { projectId: project.id };
    return context.services.db.subscriberImport.findMany({ where, orderBy: { id: 'desc' }, take: 20 });
  }

  @FieldResolver(() => SubscriberImport, optional('One of its uploads. For admins.'))
  async subscriberImport(
    @Root() project: ProjectRow,
    @Arg('id', () => ID, doc('Its id.')) id: string,
    @Ctx() context: Context,
  ): Promise<Row | null> {
    const upload = await importGuard.find(context, id, 'ADMIN');
    return upload?.projectId === project.id ? upload : null;
  }

  @PayloadMutation(
    () => SubscribersPayload,
    'Imports the good rows of a list, and reports the others. It sends nothing, and never revives an opt-out.',
  )
  async subscribersImport(
    @Input(() => SubscribersImportInput) input: SubscribersImportInput,
    @Ctx() context: Context,
  ): Promise<SubscribersPayload> {
    return importAtOnce(context.services, await projectGuard.require(context, input.project, 'ADMIN'), input);
  }

  @PayloadMutation(() => SubscriberImportPayload, "Makes an upload's dry run again, reading it another way.")
  async subscriberImportCheck(
    @Input(() => SubscriberImportCheckInput) input: SubscriberImportCheckInput,
    @Ctx() context: Context,
  ): Promise<SubscriberImportPayload> {
    const upload = await importGuard.require(context, input.import, 'ADMIN');
    return { import: await checkImport(context.services, upload, input) };
  }

  @PayloadMutation(
    () => SubscriberImportPayload,
    'Imports a checked upload in the background, read as in its last dry run.',
  )
  async subscriberImportStart(
    @Input(() => SubscriberImportIdInput) input: SubscriberImportIdInput,
    @Ctx() context: Context,
  ): Promise<SubscriberImportPayload> {
    const upload = await importGuard.require(context, input.import, 'ADMIN');
    return { import: await startImport(context.services, upload, input.pass) };
  }

  @PayloadMutation(
    () => Payload,
    'Deletes an upload and its report. A running import stops; those it has added stay.',
  )
  async subscriberImportDiscard(
    @Input(() => SubscriberImportIdInput) input: SubscriberImportIdInput,
    @Ctx() context: Context,
  ): Promise<void> {
    await discardImport(context.services, (await importGuard.require(context, input.import, 'ADMIN')).id);
  }
}
