import { Arg, Ctx, Field, FieldResolver, InputType, Int, Query, Resolver, Root } from 'type-graphql';
import { roleIn } from '../../access/actor.ts';
import type { Project as ProjectRow } from '../../generated/prisma/client.ts';
import { statusPageUrl } from '../../platform/urls.ts';
import { changeProject } from '../../status/change.ts';
import { createProject, projectsOf, updateProject } from '../../status/projects.ts';
import { setRehearsal } from '../../status/rehearsal.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { Notation, Role } from '../enums.ts';
import { projectGuard, requireActor } from '../guards.ts';
import { Input, PayloadMutation } from '../payload.ts';
import { InProject, Project, ProjectPayload } from './project.ts';

@InputType(doc('A new project.'))
class ProjectCreateInput {
  @Field(() => String, doc('Lower-case letters, digits, `-` and `_`. It cannot be changed later.'))
  slug!: string;

  @Field(() => String, doc('The name of the service, as readers know it.'))
  name!: string;

  @Field(() => String, optional('The time zone for readers who chose none. UTC unless given.'))
  timeZone?: string | null;
}

@InputType(doc("Changes to a project's settings. What is left out stays as it is."))
class ProjectUpdateInput extends InProject {
  @Field(() => String, optional('The name of the service.'))
  name?: string | null;

  @Field(() => String, optional('Where links point. Null or empty means the hosted status page.'))
  statusPageUrl?: string | null;

  @Field(() => String, optional('A language tag such as `en` or `pt-BR`.'))
  language?: string | null;

  @Field(() => String, optional('A time zone such as `Europe/Berlin`.'))
  timeZone?: string | null;

  @Field(() => Notation, optional('How to write a severity.'))
  notation?: Notation | null;

  @Field(() => Int, optional('How long subscribers wait to hear of a minor or info incident: 0 to 60.'))
  holdMinutes?: number | null;

  @Field(
    () => Int,
    optional('How long a flapping component must stay in trouble before that is told: 0 to 60.'),
  )
  flapMinutes?: number | null;

  @Field(() => Int, optional("How long subscribers' messages wait, so that they can be undone: 0 to 120."))
  sendDelaySeconds?: number | null;

  @Field(
    () => Int,
    optional(
      'How long an open public incident goes without an update before the team is reminded: up to 1,440. 0 is never.',
    ),
  )
  reminderMinutes?: number | null;

  @Field(() => Boolean, optional("False keeps all of the project's text from the installation's model."))
  useModel?: boolean | null;
}

@InputType(doc('The start or end of a rehearsal.'))
class ProjectSetRehearsalInput extends InProject {
  @Field(() => Boolean, doc('True captures messages in the Mailbox instead of sending them.'))
  rehearsal!: boolean;
}

@Resolver(() => Project)
export class ProjectResolver {
  @Query(() => Project, optional('A project. Null if there is none, or the caller has no role in it.'))
  project(
    @Arg('slug', () => String, doc('Its slug.')) slug: string,
    @Ctx() context: Context,
  ): Promise<Project | null> {
    return projectGuard.find(context, slug, 'VIEWER');
  }

  @Query(() => [Project], doc('The projects in which the caller has a role, by name.'))
  projects(@Ctx() context: Context): Promise<Project[]> {
    return projectsOf(context.services, requireActor(context));
  }

  @FieldResolver(() => Role, doc("The caller's role in it."))
  role(@Root() project: ProjectRow, @Ctx() context: Context): Role | null {
    return roleIn(requireActor(context), project.id);
  }

  @FieldResolver(() => String, doc('Where links in messages point: `statusPageUrl`, or the hosted page.'))
  url(@Root() project: ProjectRow, @Ctx() { services }: Context): string {
    return statusPageUrl(services.settings, project);
  }

  @PayloadMutation(() => ProjectPayload, 'Creates a project. A member who does so becomes its admin.')
  async projectCreate(
    @Input(() => ProjectCreateInput) input: ProjectCreateInput,
    @Ctx() context: Context,
  ): Promise<ProjectPayload> {
    return { project: await createProject(context.services, requireActor(context), input) };
  }

  @PayloadMutation(() => ProjectPayload, "Changes a project's settings. Needs the admin role.")
  async projectUpdate(
    @Input(() => ProjectUpdateInput) input: ProjectUpdateInput,
    @Ctx() context: Context,
  ): Promise<ProjectPayload> {
    const project = await projectGuard.require(context, input.project, 'ADMIN');
    return { project: await updateProject(context.services, project, input) };
  }

  @PayloadMutation(
    () => ProjectPayload,
    'Starts or ends a rehearsal. Held messages go first. Needs the admin role.',
  )
  async projectSetRehearsal(
    @Input(() => ProjectSetRehearsalInput) input: ProjectSetRehearsalInput,
    @Ctx() context: Context,
  ): Promise<ProjectPayload> {
    const { id } = await projectGuard.require(context, input.project, 'ADMIN');
    return {
      project: await changeProject(context.services, id, (change) => setRehearsal(change, input.rehearsal)),
    };
  }
}
