import { Arg, Args, ArgsType, Ctx, Field, FieldResolver, ID, Resolver, Root } from 'type-graphql';
import { incidentsMatching } from '../../status/incidents/search.ts';
import { inOrder } from '../../status/layout.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { Severity } from '../enums.ts';
import { uuidId } from '../ids.ts';
import { loadMany } from '../loaders.ts';
import { type Page, PageArgs, paginate } from '../paging.ts';
import { Project } from '../projects/project.ts';
import { Component, ComponentGroup } from './component.ts';
import { Incident, IncidentConnection, incidentGuard } from './incident.ts';

@ArgsType()
class IncidentsArgs extends PageArgs {
  @Field(
    () => Boolean,
    optional('True for open incidents only, false for resolved ones only. A retracted one is not open.'),
  )
  open?: boolean | null;

  @Field(() => Boolean, optional('True for acknowledged incidents only, false for the others only.'))
  acknowledged?: boolean | null;

  @Field(
    () => String,
    optional(
      "Words that must all occur in its title, updates, team's details or postmortem. `#12` finds it by number.",
    ),
  )
  search?: string | null;

  @Field(() => Date, optional('Only those that were still open at this time, or began later.'))
  from?: Date | null;

  @Field(() => Date, optional('Only those that began before this time.'))
  to?: Date | null;

  @Field(() => String, optional('Only those that have affected the component with this key.'))
  component?: string | null;

  @Field(() => [Severity], optional('Only those with one of these severities.'))
  severities?: Severity[] | null;
}

export const loadComponents = loadMany(
  ({ db }, ids: string[]) =>
    db.component.findMany({ where: { projectId: { in: ids }, archivedAt: null }, orderBy: inOrder }),
  (component) => component.projectId,
);

const loadGroups = loadMany(
  ({ db }, ids: string[]) =>
    db.componentGroup.findMany({ where: { projectId: { in: ids } }, orderBy: inOrder }),
  (group) => group.projectId,
);

@Resolver(() => Project)
export class ProjectStatusResolver {
  @FieldResolver(() => [Component], doc('Its components, in order.'))
  components(@Root() project: Project, @Ctx() context: Context): Promise<Component[]> {
    return loadComponents(context, project.id);
  }

  @FieldResolver(() => [Component], doc('Its archived components, the latest first.'))
  archivedComponents(@Root() project: Project, @Ctx() { services }: Context): Promise<Component[]> {
    return services.db.component.findMany({
      where: { projectId: project.id, archivedAt: { not: null } },
      orderBy: { archivedAt: 'desc' },
    });
  }

  @FieldResolver(() => [ComponentGroup], doc('Its groups of components, in order.'))
  componentGroups(@Root() project: Project, @Ctx() context: Context): Promise<ComponentGroup[]> {
    return loadGroups(context, project.id);
  }

  @FieldResolver(() => Incident, optional('One of its incidents.'))
  async incident(
    @Root() project: Project,
    @Arg('id', () => ID, doc("The incident's id.")) id: string,
    @Ctx() context: Context,
  ): Promise<Incident | null> {
    const incident = await incidentGuard.find(context, id, 'VIEWER');
    return incident?.projectId === project.id ? incident : null;
  }

  @FieldResolver(() => IncidentConnection, doc('Its incidents, newest first.'))
  incidents(
    @Root() project: Project,
    @Args(() => IncidentsArgs) args: IncidentsArgs,
    @Ctx() { services }: Context,
  ): Promise<Page<Incident>> {
    const filter = incidentsMatching(args);
    return paginate(args, uuidId, ({ id, ...rest }) =>
      services.db.incident.findMany({ where: { projectId: project.id, id, ...filter }, ...rest }),
    );
  }
}
