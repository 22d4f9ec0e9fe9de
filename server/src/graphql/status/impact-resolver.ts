import { Ctx, Field, FieldResolver, ID, InputType, Resolver, Root } from 'type-graphql';
import { correctUpdateTime } from '../../status/incidents/time-corrections.ts';
import type { Context } from '../context.ts';
import { doc } from '../describe.ts';
import { loadMany } from '../loaders.ts';
import { Input, PayloadMutation } from '../payload.ts';
import { Impact } from './impact.ts';
import { Incident, incidentUpdateGuard } from './incident.ts';
import { IncidentPayload, report } from './incident-mutations.ts';

@InputType(doc("A correction to an update's time."))
class IncidentEditUpdateTimeInput {
  @Field(() => ID, doc("The update's id."))
  update!: string;

  @Field(() => Date, doc('Between the times of the updates before and after it.'))
  at!: Date;
}

const loadImpacts = loadMany(
  ({ db }, ids: string[]) =>
    db.statusSpan.findMany({
      where: { causeId: { in: ids } },
      include: { component: true },
      orderBy: [{ component: { position: 'asc' } }, { since: 'asc' }],
    }),
  (span) => span.causeId,
);

@Resolver(() => Incident)
export class ImpactResolver {
  @FieldResolver(() => [Impact], doc('What it did to each component, and when.'))
  async impacts(@Root() { id }: Incident, @Ctx() context: Context): Promise<Impact[]> {
    return (await loadImpacts(context, id)).filter(({ since, until }) => !until || since < until);
  }

  @PayloadMutation(
    () => IncidentPayload,
    "Corrects an update's time, and tells nobody. The start, end or statuses that it set move with it. Needs the responder role.",
  )
  async incidentEditUpdateTime(
    @Input(() => IncidentEditUpdateTimeInput) input: IncidentEditUpdateTimeInput,
    @Ctx() context: Context,
  ): Promise<IncidentPayload> {
    const { id, projectId } = await incidentUpdateGuard.require(context, input.update, 'RESPONDER');
    return report(context, projectId, (change) => correctUpdateTime(change, id, input));
  }
}
