import {
  Args,
  ArgsType,
  Ctx,
  Field,
  FieldResolver,
  ID,
  InputType,
  ObjectType,
  Resolver,
  Root,
} from 'type-graphql';
import type { Project as ProjectRow, Viewer as ViewerRow } from '../../generated/prisma/client.ts';
import { revokeFeedToken } from '../../page/access/tokens.ts';
import { eraseViewer } from '../../page/access/viewers.ts';
import { line, parseInput } from '../../platform/input.ts';
import { literally } from '../../platform/like.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { guard, requireRole } from '../guards.ts';
import { uuidId } from '../ids.ts';
import { loadMany } from '../loaders.ts';
import { Connection, type Page, PageArgs, paginate } from '../paging.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { Project } from '../projects/project.ts';

@ObjectType(doc("A viewer's token for feeds and pollers. The token itself is never shown."))
class FeedToken {
  @Field(() => ID, doc('Its id.'))
  id!: string;

  @Field(() => String, doc('What its viewer says it is for.'))
  name!: string;

  @Field(() => Date, doc('When it was made.'))
  createdAt!: Date;

  @Field(() => Date, optional('When it was last used, to within 10 minutes.'))
  lastUsedAt!: Date | null;
}

@ObjectType(doc("Someone who has signed in to a project's page."))
class PageViewer {
  @Field(() => ID, doc('Their id.'))
  id!: string;

  @Field(() => String, doc('The e-mail address that they proved.'))
  address!: string;

  @Field(() => Date, doc('When they last signed in.'))
  signedInAt!: Date;
}

@ObjectType(doc('A page of viewers.'))
class PageViewerConnection extends Connection(PageViewer) {}

@ArgsType()
class ViewersArgs extends PageArgs {
  @Field(() => String, optional('A part of an address.'))
  search?: string | null;
}

@InputType(doc('The viewer to erase.'))
class ViewerEraseInput {
  @Field(() => ID, doc('Their id.'))
  viewer!: string;
}

@InputType(doc('The feed token to revoke.'))
class FeedTokenRevokeInput {
  @Field(() => ID, doc('Its id.'))
  feedToken!: string;
}

const viewerGuard = guard('viewer', uuidId, (db, id) => db.viewer.findUnique({ where: { id } }));

// Without its name, which its viewer typed and the audit log must not keep.
const feedTokenGuard = guard('feedToken', uuidId, async (db, id) => {
  const token = await db.viewerToken.findUnique({ where: { id, kind: 'FEED' }, include: { viewer: true } });
  return token && { id, viewerId: token.viewerId, projectId: token.viewer.projectId };
});

const loadFeedTokens = loadMany(
  ({ db }, ids: string[]) =>
    db.viewerToken.findMany({ where: { viewerId: { in: ids }, kind: 'FEED' }, orderBy: { id: 'asc' } }),
  (token) => token.viewerId,
);

@Resolver(() => Project)
export class ProjectViewersResolver {
  @FieldResolver(() => PageViewerConnection, doc('Who has signed in to its page, newest first. For admins.'))
  viewers(
    @Root() { id: projectId }: ProjectRow,
    @Args(() => ViewersArgs) args: ViewersArgs,
    @Ctx() context: Context,
  ): Promise<Page<ViewerRow>> {
    requireRole(context, projectId, 'ADMIN');
    const search = parseInput(line(254), args.search ?? '', ['search']).toLowerCase();
    const address = { contains: literally(search) };
    return paginate(args, uuidId, ({ id, ...page }) =>
      context.services.db.viewer.findMany({ where: { projectId, id, address }, ...page }),
    );
  }
}

@Resolver(() => PageViewer)
export class PageViewerResolver {
  @FieldResolver(() => [FeedToken], doc('Their feed tokens.'))
  feedTokens(@Root() { id }: ViewerRow, @Ctx() context: Context): Promise<FeedToken[]> {
    return loadFeedTokens(context, id);
  }

  @PayloadMutation(
    () => Payload,
    'Erases a viewer, which ends their sessions and feed tokens. If the rules let them in, they can sign in again.',
  )
  async viewerErase(
    @Input(() => ViewerEraseInput) input: ViewerEraseInput,
    @Ctx() context: Context,
  ): Promise<Payload> {
    await eraseViewer(context.services, await viewerGuard.require(context, input.viewer, 'ADMIN'));
    return {};
  }

  @PayloadMutation(() => Payload, "Revokes a viewer's feed token.")
  async feedTokenRevoke(
    @Input(() => FeedTokenRevokeInput) input: FeedTokenRevokeInput,
    @Ctx() context: Context,
  ): Promise<Payload> {
    const { viewerId, id } = await feedTokenGuard.require(context, input.feedToken, 'ADMIN');
    await revokeFeedToken(context.services, viewerId, id);
    return {};
  }
}
