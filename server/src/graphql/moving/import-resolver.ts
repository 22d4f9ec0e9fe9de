import {
  Ctx,
  Field,
  FieldResolver,
  InputType,
  Int,
  ObjectType,
  registerEnumType,
  Resolver,
  Root,
} from 'type-graphql';
import { type Project as ProjectRow, StatuspageImportState } from '../../generated/prisma/client.ts';
import { reportOf, startImport, stopImport } from '../../moving/imports.ts';
import { countsIn, omissionsIn } from '../../moving/report.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { projectGuard, requireRole } from '../guards.ts';
import { Input, PayloadMutation } from '../payload.ts';
import { InProject, Project, ProjectPayload } from '../projects/project.ts';

registerEnumType(StatuspageImportState, {
  name: 'StatuspageImportState',
  description: 'How far an import from Statuspage is.',
  valuesConfig: {
    RUNNING: doc('It is under way, or waits for a worker.'),
    DONE: doc('It has read everything.'),
    FAILED: doc('It failed or was stopped. What it has brought stays.'),
  },
});

@ObjectType(doc('What an import did with one kind of thing, or a dry run would do.'))
class StatuspageImportCount {
  @Field(() => String, doc('The kind, in words, such as "Incidents".'))
  subject!: string;

  @Field(() => Int, doc('How many are new here.'))
  added!: number;

  @Field(() => Int, doc('How many were here, and now follow a change on Statuspage.'))
  changed!: number;

  @Field(() => Int, doc('How many stay as they are.'))
  unchanged!: number;

  @Field(() => Int, doc('How many could not come, or were changed on both sides.'))
  skipped!: number;
}

@ObjectType(doc('Something that could not come, or not as it was.'))
class StatuspageOmission {
  @Field(() => String, doc('What it is, with its id on Statuspage.'))
  subject!: string;

  @Field(() => String, doc('Why, in words for a person.'))
  reason!: string;
}

@ObjectType(doc('An import from Statuspage. Its key is never shown.'))
class StatuspageImport {
  @Field(() => StatuspageImportState, doc('How far it is.'))
  state!: StatuspageImportState;

  @Field(() => Boolean, doc('Whether it changes nothing.'))
  dryRun!: boolean;

  @Field(() => String, doc("The API's URL, or the public page's."))
  url!: string;

  @Field(() => String, optional("The page's id. Null if it reads a public page."))
  pageId!: string | null;

  @Field(() => Date, doc('When it was started.'))
  startedAt!: Date;

  @Field(() => String, doc('What it is doing, or did last, in words.'))
  step!: string;

  @Field(() => String, optional('Why it failed.'))
  problem!: string | null;

  @Field(() => [StatuspageImportCount], doc('What it has done so far.'))
  counts!: StatuspageImportCount[];

  @Field(() => [StatuspageOmission], doc('The first 5,000 things that could not come.'))
  omissions!: StatuspageOmission[];

  @Field(() => Int, doc('How many more there are.'))
  unlisted!: number;
}

@InputType(doc('What to import. Give `page` and `apiKey`, or `url`.'))
class StatuspageImportStartInput extends InProject {
  @Field(() => String, optional("The page's id on Statuspage."))
  page?: string | null;

  @Field(() => String, optional('It is stored encrypted while the import runs, and then forgotten.'))
  apiKey?: string | null;

  @Field(() => String, optional('`https://api.statuspage.io/v1` unless given.'))
  apiUrl?: string | null;

  @Field(() => String, optional("A public page's URL, which shows the components and the newest history."))
  url?: string | null;

  @Field(() => Boolean, optional('Only report what it would do.'))
  dryRun?: boolean | null;

  @Field(() => Boolean, optional('Import even a page that only some people may see.'))
  publish?: boolean | null;

  @Field(
    () => Boolean,
    optional('For the switch: from now on, Belfry sends the notices of imported maintenance.'),
  )
  takeOver?: boolean | null;
}

@InputType(doc('The project whose import stops.'))
class StatuspageImportStopInput extends InProject {}

@Resolver(() => Project)
export class StatuspageImportResolver {
  @FieldResolver(
    () => StatuspageImport,
    optional('Its latest import from Statuspage, for 30 days. For admins.'),
  )
  async statuspageImport(
    @Root() { id }: ProjectRow,
    @Ctx() context: Context,
  ): Promise<StatuspageImport | null> {
    requireRole(context, id, 'ADMIN');
    const stored = await context.services.db.statuspageImport.findUnique({ where: { projectId: id } });
    if (!stored) return null;
    const report = reportOf(stored);
    return { ...stored, ...report, counts: countsIn(report), omissions: omissionsIn(report) };
  }

  @PayloadMutation(
    () => ProjectPayload,
    'Imports a page from Statuspage in the background, and tells nobody. It replaces an import that is running.',
  )
  async statuspageImportStart(
    @Input(() => StatuspageImportStartInput) input: StatuspageImportStartInput,
    @Ctx() context: Context,
  ): Promise<ProjectPayload> {
    const project = await projectGuard.require(context, input.project, 'ADMIN');
    await startImport(context.services, project, input);
    return { project };
  }

  @PayloadMutation(() => ProjectPayload, 'Stops an import from Statuspage. What it has brought stays.')
  async statuspageImportStop(
    @Input(() => StatuspageImportStopInput) input: StatuspageImportStopInput,
    @Ctx() context: Context,
  ): Promise<ProjectPayload> {
    const project = await projectGuard.require(context, input.project, 'ADMIN');
    await stopImport(context.services, project);
    return { project };
  }
}
