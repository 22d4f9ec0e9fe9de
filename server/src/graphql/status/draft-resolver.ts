import { Ctx, Field, FieldResolver, ID, InputType, ObjectType, Resolver, Root } from 'type-graphql';
import { changeProject } from '../../status/change.ts';
import { deleteDraft, readDraft, saveDraft } from '../../status/incidents/drafts.ts';
import type { Context } from '../context.ts';
import { doc, forGroups, optional } from '../describe.ts';
import { ComponentStatus, Severity } from '../enums.ts';
import { guard, projectGuard } from '../guards.ts';
import { uuidId } from '../ids.ts';
import { loadMany } from '../loaders.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { Project } from '../projects/project.ts';
import { TeamDetails } from './incident.ts';
import { AffectedComponentInput } from './incident-inputs.ts';
import { loadComponents } from './project-status-resolver.ts';

@ObjectType()
@InputType('DraftContentInput')
class DraftContent extends TeamDetails {
  @Field(
    () => String,
    doc('What the team knows it by, such as "Database failover". Unique within the project.'),
  )
  name!: string;

  @Field(() => String, optional("The incident's title."))
  title?: string | null;

  @Field(() => String, optional('Its first update, in Markdown.'))
  body?: string | null;

  @Field(() => Severity, optional('Its severity.'))
  severity?: Severity | null;

  @Field(() => Boolean, optional('Whether it opens as internal.'))
  internal?: boolean | null;

  @Field(() => [String], forGroups)
  onlyFor?: string[] | null;
}

@ObjectType(doc('A component that a draft names.'))
class DraftComponent {
  @Field(() => String, doc("The component's key."))
  component!: string;

  @Field(() => ComponentStatus, doc('The status to give it.'))
  status!: ComponentStatus;
}

@ObjectType(doc('An incident written ahead of time. Its fields are named as in `IncidentOpenInput`.'))
class IncidentDraft extends DraftContent {
  @Field(() => ID, doc('Its id.'))
  id!: string;

  @Field(() => [DraftComponent], optional('The affected components, without any that have been deleted.'))
  components?: DraftComponent[];
}

@InputType(doc('A draft. It replaces one of the same name.'))
class IncidentDraftSaveInput extends DraftContent {
  @Field(() => String, doc("The project's slug."))
  project!: string;

  @Field(() => [AffectedComponentInput], optional('The affected components.'))
  components?: AffectedComponentInput[] | null;
}

@InputType(doc('One draft.'))
class IncidentDraftDeleteInput {
  @Field(() => ID, doc("The draft's id."))
  draft!: string;
}

@ObjectType(doc('The result of saving a draft.'))
class IncidentDraftPayload extends Payload {
  @Field(() => IncidentDraft, optional('The draft as it now is.'))
  draft?: IncidentDraft;
}

const draftGuard = guard('draft', uuidId, (db, id) => db.incidentDraft.findUnique({ where: { id } }));

const loadDrafts = loadMany(
  ({ db }, ids: string[]) =>
    db.incidentDraft.findMany({ where: { projectId: { in: ids } }, orderBy: { name: 'asc' } }),
  (draft) => draft.projectId,
);

@Resolver(() => Project)
export class DraftResolver {
  @FieldResolver(() => [IncidentDraft], doc('Its saved incident drafts, by name.'))
  async incidentDrafts(@Root() { id }: Project, @Ctx() context: Context): Promise<IncidentDraft[]> {
    const [drafts, components] = await Promise.all([loadDrafts(context, id), loadComponents(context, id)]);
    const keys = new Set(components.map(({ key }) => key));
    return drafts.map((draft) => readDraft(draft, keys));
  }

  @PayloadMutation(
    () => IncidentDraftPayload,
    'Saves an incident for later, and tells nobody. Needs the responder role.',
  )
  async incidentDraftSave(
    @Input(() => IncidentDraftSaveInput) input: IncidentDraftSaveInput,
    @Ctx() context: Context,
  ): Promise<IncidentDraftPayload> {
    const { id } = await projectGuard.require(context, input.project, 'RESPONDER');
    return { draft: await changeProject(context.services, id, (change) => saveDraft(change, input)) };
  }

  @PayloadMutation(() => Payload, 'Deletes a draft. Needs the responder role.')
  async incidentDraftDelete(
    @Input(() => IncidentDraftDeleteInput) input: IncidentDraftDeleteInput,
    @Ctx() context: Context,
  ): Promise<Payload> {
    const { id, projectId } = await draftGuard.require(context, input.draft, 'RESPONDER');
    await changeProject(context.services, projectId, (change) => deleteDraft(change, id));
    return {};
  }
}
