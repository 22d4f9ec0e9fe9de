import { Ctx, Field, FieldResolver, InputType, Resolver, Root } from 'type-graphql';
import { savePostmortemDraft } from '../../status/incidents/postmortem.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { loadOne } from '../loaders.ts';
import { Input, PayloadMutation } from '../payload.ts';
import { Incident } from './incident.ts';
import { IncidentInput } from './incident-inputs.ts';
import { changeIncident, IncidentPayload } from './incident-mutations.ts';

@InputType(doc('A postmortem that is still being written.'))
class IncidentSavePostmortemDraftInput extends IncidentInput {
  @Field(() => String, doc('Markdown. Empty discards the draft.'))
  body!: string;
}

const loadDraft = loadOne(
  ({ db }, ids: string[]) => db.postmortemDraft.findMany({ where: { incidentId: { in: ids } } }),
  (draft) => draft.incidentId,
);

@Resolver(() => Incident)
export class PostmortemDraftResolver {
  @FieldResolver(() => String, optional('The draft of its postmortem, in Markdown. For the team only.'))
  async postmortemDraft(@Root() { id }: Incident, @Ctx() context: Context): Promise<string | null> {
    return (await loadDraft(context, id))?.body ?? null;
  }

  @PayloadMutation(
    () => IncidentPayload,
    "Saves the draft of an incident's postmortem, which is neither public nor sent. Needs the responder role.",
  )
  incidentSavePostmortemDraft(
    @Input(() => IncidentSavePostmortemDraftInput) input: IncidentSavePostmortemDraftInput,
    @Ctx() context: Context,
  ): Promise<IncidentPayload> {
    return changeIncident(context, input, savePostmortemDraft);
  }
}
