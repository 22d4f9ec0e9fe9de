import { Ctx, Field, FieldResolver, InputType, ObjectType, Resolver, Root } from 'type-graphql';
import type { Incident as IncidentRow } from '../../generated/prisma/client.ts';
import { type DraftKind, draftWithModel, tryModel } from '../../model/drafts.ts';
import { standingSummary } from '../../status/incidents/model-summary.ts';
import type { Context } from '../context.ts';
import { describeEnum, doc, optional } from '../describe.ts';
import { IncidentStatus } from '../enums.ts';
import { projectGuard } from '../guards.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { InProject, Project } from '../projects/project.ts';
import { Incident, incidentGuard } from '../status/incident.ts';
import { IncidentInput } from '../status/incident-inputs.ts';

const ModelDraftKind: { [Kind in DraftKind]: Kind } = {
  UPDATE: 'UPDATE',
  POSTMORTEM: 'POSTMORTEM',
  TEAM_POSTMORTEM: 'TEAM_POSTMORTEM',
};

describeEnum(ModelDraftKind, 'ModelDraftKind', 'What the model drafts, which decides what it reads.', {
  UPDATE: 'The next public update, from public text only.',
  POSTMORTEM: 'The postmortem for the status page, from public text only.',
  TEAM_POSTMORTEM: 'A postmortem for the team, also from alerts, deployments, notes and comments.',
});

@InputType(doc('A text for the model to draft.'))
class IncidentDraftWithModelInput extends IncidentInput {
  @Field(() => ModelDraftKind, doc('What to draft.'))
  kind!: DraftKind;

  @Field(
    () => IncidentStatus,
    optional('The status that an update announces. The present one, unless given.'),
  )
  status?: IncidentStatus | null;
}

@InputType(doc('The project from which to try the model.'))
class ModelTestInput extends InProject {}

@ObjectType(doc("The model's answer."))
class ModelTextPayload extends Payload {
  @Field(() => String, optional('Markdown without links, images or mentions. It may be wrong.'))
  text?: string;
}

@ObjectType(doc('A summary for the team that a model wrote. It may be wrong.'))
class ModelSummary {
  @Field(() => String, doc('Markdown without links, images or mentions.'))
  text!: string;

  @Field(() => Date, doc('When it was written.'))
  writtenAt!: Date;
}

@Resolver(() => Incident)
export class IncidentModelResolver {
  @FieldResolver(
    () => ModelSummary,
    optional("The model's summary, while the incident is open and has no summary by a person."),
  )
  async modelSummary(
    @Root() incident: IncidentRow,
    @Ctx() { services }: Context,
  ): Promise<ModelSummary | null> {
    const summary = await standingSummary(services.db, incident);
    return summary ? { text: summary.text, writtenAt: new Date(summary.writtenAt) } : null;
  }

  @PayloadMutation(
    () => ModelTextPayload,
    'Asks the model for a draft, which is neither stored nor sent. Needs the responder role.',
  )
  async incidentDraftWithModel(
    @Input(() => IncidentDraftWithModelInput) input: IncidentDraftWithModelInput,
    @Ctx() context: Context,
  ): Promise<ModelTextPayload> {
    const incident = await incidentGuard.require(context, input.incident, 'RESPONDER');
    return { text: await draftWithModel(context.services, incident, input) };
  }
}

@Resolver(() => Project)
export class ProjectModelResolver {
  @FieldResolver(() => String, optional("The name of the installation's model, if one is set up."))
  model(@Ctx() { services }: Context): string | null {
    return services.settings.model?.name ?? null;
  }

  @PayloadMutation(
    () => ModelTextPayload,
    'Asks the model for a greeting, to see that it answers. Needs the admin role.',
  )
  async modelTest(
    @Input(() => ModelTestInput) input: ModelTestInput,
    @Ctx() context: Context,
  ): Promise<ModelTextPayload> {
    return {
      text: await tryModel(context.services, await projectGuard.require(context, input.project, 'ADMIN')),
    };
  }
}
