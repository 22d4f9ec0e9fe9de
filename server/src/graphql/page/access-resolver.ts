import { Ctx, Field, FieldResolver, InputType, ObjectType, Resolver, Root } from 'type-graphql';
import { PageAccess, type Project as ProjectRow } from '../../generated/prisma/client.ts';
import { foldersLeftPublic } from '../../insight/left-public.ts';
import { accessSubject, rulesOf, setPageAccess } from '../../page/access/settings.ts';
import { signOnRedirectUrl } from '../../page/access/sign-on.ts';
import { isDeclared } from '../../platform/declared.ts';
import type { Context } from '../context.ts';
import { describeEnum, doc, optional } from '../describe.ts';
import { projectGuard, requireRole } from '../guards.ts';
import { Input, PayloadMutation } from '../payload.ts';
import { InProject, Project, ProjectPayload } from '../projects/project.ts';

describeEnum(PageAccess, 'PageAccess', "Who may open a project's page.", {
  PUBLIC: 'Anyone.',
  PRIVATE: 'Members, customer groups, and whoever the rules for viewers let in.',
});

const ADDRESSES = 'E-mail addresses that are let in.';
const DOMAINS = 'Domains whose addresses are let in. A domain does not cover its subdomains.';
const NETWORKS = 'IP addresses and CIDR ranges, from which nobody has to sign in.';
const ISSUER = "The provider's issuer URL.";
const CLIENT_ID = 'The client that is registered for this page.';
const ADMITS_ALL = 'Whoever it signs in is let in, listed or not.';

@ObjectType(doc('The OpenID Connect provider that viewers sign in with. Its secret is never shown.'))
class ViewerSignOn {
  @Field(() => String, doc(ISSUER))
  issuer!: string;

  @Field(() => String, doc(CLIENT_ID))
  clientId!: string;

  @Field(() => Boolean, doc(ADMITS_ALL))
  admitsAll!: boolean;
}

@ObjectType(doc('Who is let into a private page, besides members and customer groups.'))
class ViewerRules {
  @Field(() => [String], doc(ADDRESSES))
  addresses!: string[];

  @Field(() => [String], doc(DOMAINS))
  domains!: string[];

  @Field(() => [String], doc(NETWORKS))
  networks!: string[];

  @Field(() => ViewerSignOn, optional("The viewers' provider."))
  signOn!: ViewerSignOn | null;

  @Field(() => String, doc('The redirect URL to register with the provider.'))
  redirectUrl!: string;

  @Field(
    () => Boolean,
    doc("Whether the configuration file declares the page's access, which makes it read-only."),
  )
  declared!: boolean;
}

@InputType(doc('An OpenID Connect provider for viewers.'))
class ViewerSignOnInput {
  @Field(() => String, doc(ISSUER))
  issuer!: string;

  @Field(() => String, doc(CLIENT_ID))
  clientId!: string;

  @Field(() => String, optional('Leave it out to keep the one that this client has.'))
  clientSecret?: string | null;

  @Field(() => Boolean, optional(`${ADMITS_ALL} False unless given.`))
  admitsAll?: boolean | null;
}

@InputType(doc("Who may open a project's page. What is left out stays as it is."))
class PageAccessSetInput extends InProject {
  @Field(() => PageAccess, optional('Whether it is public.'))
  access?: PageAccess | null;

  @Field(() => [String], optional(ADDRESSES))
  addresses?: string[] | null;

  @Field(() => [String], optional(DOMAINS))
  domains?: string[] | null;

  @Field(() => [String], optional(NETWORKS))
  networks?: string[] | null;

  @Field(() => ViewerSignOnInput, optional("The viewers' provider. Null removes it."))
  signOn?: ViewerSignOnInput | null;
}

@Resolver(() => Project)
export class PageAccessResolver {
  @FieldResolver(() => PageAccess, doc('Who may open its page.'))
  pageAccess(@Root() { access }: ProjectRow): PageAccess {
    return access;
  }

  @FieldResolver(
    () => [String],
    doc(
      'The machines that have not yet confirmed that they removed its public page. Going private is complete when there are none. For admins.',
    ),
  )
  async stillPublicOn(@Root() project: ProjectRow, @Ctx() context: Context): Promise<string[]> {
    requireRole(context, project.id, 'ADMIN');
    return (await foldersLeftPublic(context.services, project)).map(({ machine }) => machine);
  }

  @FieldResolver(() => ViewerRules, doc('Who is let into its page while that is private. For admins.'))
  async viewerRules(@Root() project: ProjectRow, @Ctx() context: Context): Promise<ViewerRules> {
    requireRole(context, project.id, 'ADMIN');
    const { db, settings } = context.services;
    const { addresses, domains, networks, issuer, clientId, admitsAllSignedOn } = await rulesOf(
      db,
      project.id,
    );
    return {
      addresses,
      domains,
      networks,
      signOn: issuer && clientId ? { issuer, clientId, admitsAll: admitsAllSignedOn } : null,
      redirectUrl: signOnRedirectUrl(settings, project),
      declared: await isDeclared(db, accessSubject(project.id)),
    };
  }

  @PayloadMutation(
    () => ProjectPayload,
    "Makes a project's page public or private. Going private ends its mirror, and stops the messages of subscribers without access. It is complete when `stillPublicOn` is empty.",
  )
  async pageAccessSet(
    @Input(() => PageAccessSetInput) input: PageAccessSetInput,
    @Ctx() context: Context,
  ): Promise<ProjectPayload> {
    const project = await projectGuard.require(context, input.project, 'ADMIN');
    return { project: await setPageAccess(context.services, project, input) };
  }
}
