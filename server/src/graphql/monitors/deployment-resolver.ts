import { Args, Ctx, Field, FieldResolver, ID, InputType, ObjectType, Resolver, Root } from 'type-graphql';
import type { Incident as IncidentRow } from '../../generated/prisma/client.ts';
import { changeProject } from '../../status/change.ts';
import { hourBefore, recordDeployment } from '../../status/deployments.ts';
import type { Context } from '../context.ts';
import { doc, idempotency, optional } from '../describe.ts';
import { projectGuard } from '../guards.ts';
import { uuidId } from '../ids.ts';
import { loadOne } from '../loaders.ts';
import { Connection, type Page, PageArgs, paginate } from '../paging.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { InProject, Project } from '../projects/project.ts';
import { Incident } from '../status/incident.ts';

@ObjectType(doc('A release, recorded so that an incident can show what changed shortly before.'))
class Deployment {
  @Field(() => ID, doc('Its id.'))
  id!: string;

  @Field(() => String, doc('What was released.'))
  name!: string;

  @Field(() => String, optional('Where to read about it.'))
  url!: string | null;

  @Field(() => String, optional('Where it was released.'))
  environment!: string | null;

  @Field(() => Date, doc('When.'))
  at!: Date;
}

@ObjectType(doc('A page of deployments.'))
class DeploymentConnection extends Connection(Deployment) {}

@InputType(doc('A release.'))
class DeploymentRecordInput extends InProject {
  @Field(() => String, doc('What was released, such as `api 2.4.1`.'))
  name!: string;

  @Field(() => String, optional('Where to read about it.'))
  url?: string | null;

  @Field(() => String, optional('Where it was released.'))
  environment?: string | null;

  @Field(() => Date, optional('When, if not now.'))
  at?: Date | null;

  @Field(() => String, idempotency)
  idempotencyKey?: string | null;
}

@ObjectType(doc('The result of recording a deployment.'))
class DeploymentPayload extends Payload {
  @Field(() => Deployment, optional('The record.'))
  deployment?: Deployment | null;
}

const loadBefore = loadOne(
  async ({ db }, incidents: IncidentRow[]) => {
    const hours = incidents.map(({ projectId, startedAt }) => ({ projectId, at: hourBefore(startedAt) }));
    const all = await db.deployment.findMany({ where: { OR: hours }, orderBy: { at: 'desc' } });
    return incidents.map((incident) => {
      const { gte, lte } = hourBefore(incident.startedAt);
      return {
        incident,
        deployments: all.filter(
          ({ projectId, at }) => projectId === incident.projectId && at >= gte && at <= lte,
        ),
      };
    });
  },
  ({ incident }) => incident,
);

@Resolver(() => Project)
export class DeploymentResolver {
  @FieldResolver(
    () => DeploymentConnection,
    doc('Its deployments of the last year, the last recorded first.'),
  )
  deployments(
    @Root() project: Project,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { services }: Context,
  ): Promise<Page<Deployment>> {
    return paginate(page, uuidId, ({ id, ...rest }) =>
      services.db.deployment.findMany({ where: { projectId: project.id, id }, ...rest }),
    );
  }

  @PayloadMutation(
    () => DeploymentPayload,
    'Records a deployment, and tells nobody. Needs the responder role.',
  )
  async deploymentRecord(
    @Input(() => DeploymentRecordInput) input: DeploymentRecordInput,
    @Ctx() context: Context,
  ): Promise<DeploymentPayload> {
    const { id } = await projectGuard.require(context, input.project, 'RESPONDER');
    return {
      deployment: await changeProject(context.services, id, (change) => recordDeployment(change, input)),
    };
  }
}

@Resolver(() => Incident)
export class IncidentDeploymentsResolver {
  @FieldResolver(() => [Deployment], doc('The deployments of the hour before it started, newest first.'))
  async deployments(@Root() incident: IncidentRow, @Ctx() context: Context): Promise<Deployment[]> {
    return (await loadBefore(context, incident))!.deployments;
  }
}
