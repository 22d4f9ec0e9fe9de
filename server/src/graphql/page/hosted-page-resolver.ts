import { Ctx, Field, FieldResolver, InputType, Resolver, Root } from 'type-graphql';
import type { Project as ProjectRow } from '../../generated/prisma/client.ts';
import { hostedPageUrl } from '../../platform/urls.ts';
import { setHostname } from '../../status/hostnames.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { projectGuard } from '../guards.ts';
import { loadOne } from '../loaders.ts';
import { Input, PayloadMutation } from '../payload.ts';
import { InProject, Project, ProjectPayload } from '../projects/project.ts';

const hostnameOf = loadOne(
  ({ db }, ids: string[]) => db.hostname.findMany({ where: { projectId: { in: ids } } }),
  (hostname) => hostname.projectId,
);

@InputType(doc("A project's own host name."))
class HostnameSetInput extends InProject {
  @Field(() => String, optional('Such as `status.example.com`. Null or empty removes it.'))
  hostname?: string | null;
}

@Resolver(() => Project)
export class HostedPageResolver {
  @FieldResolver(() => String, doc('The status page that Belfry hosts for it.'))
  hostedPageUrl(@Root() project: ProjectRow, @Ctx() { services }: Context): string {
    return hostedPageUrl(services.settings, project);
  }

  @FieldResolver(() => String, doc("Where a site loads the widget's script from."))
  widgetUrl(@Ctx() { services }: Context): string {
    return `${services.settings.hooksUrl}/widget.js`;
  }

  @FieldResolver(() => String, optional('The host name that serves its status page at `/`.'))
  async hostname(@Root() { id }: ProjectRow, @Ctx() context: Context): Promise<string | null> {
    return (await hostnameOf(context, id))?.name ?? null;
  }

  @PayloadMutation(
    () => ProjectPayload,
    "Moves a project's page and public links to a host name. The console and this API do not answer on it.",
  )
  async hostnameSet(
    @Input(() => HostnameSetInput) input: HostnameSetInput,
    @Ctx() context: Context,
  ): Promise<ProjectPayload> {
    const project = await projectGuard.require(context, input.project, 'ADMIN');
    return { project: await setHostname(context.services, project, input) };
  }
}
