import { Args, ArgsType, Ctx, Field, FieldResolver, ID, ObjectType, Resolver, Root } from 'type-graphql';
import type { Project as ProjectRow } from '../../generated/prisma/client.ts';
import { canonicalEmail } from '../../platform/email-address.ts';
import { line, parseInput } from '../../platform/input.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { requireRole } from '../guards.ts';
import { intId } from '../ids.ts';
import { Connection, type Page, PageArgs, paginate } from '../paging.ts';
import { Project } from '../projects/project.ts';

@ObjectType(doc('A message that was kept in the Mailbox instead of being sent.'))
class CapturedMessage {
  @Field(() => ID, doc('Its id.'))
  id!: number;

  @Field(() => String, doc('How it would have travelled.'))
  channel!: string;

  @Field(() => String, doc('Who it was for.'))
  address!: string;

  @Field(() => String, doc('Its subject or title.'))
  subject!: string;

  @Field(() => String, doc('Its plain text.'))
  text!: string;

  @Field(() => String, optional("A mail's HTML part."))
  html!: string | null;

  @Field(() => Date, doc('When it would have been sent.'))
  capturedAt!: Date;
}

@ObjectType(doc('A page of captured messages.'))
class CapturedMessageConnection extends Connection(CapturedMessage) {}

@ArgsType()
class MailboxArgs extends PageArgs {
  @Field(() => String, optional('Only those for this address. Case makes no difference.'))
  address?: string | null;
}

@Resolver(() => Project)
export class MailboxResolver {
  @FieldResolver(
    () => CapturedMessageConnection,
    doc('The messages captured instead of sent, newest first. For admins.'),
  )
  mailbox(
    @Root() project: ProjectRow,
    @Args(() => MailboxArgs) args: MailboxArgs,
    @Ctx() context: Context,
  ): Promise<Page<CapturedMessage>> {
    requireRole(context, project.id, 'ADMIN');
    const typed = parseInput(line(2000), args.address ?? '', ['address']);
    const address = canonicalEmail(typed) ?? (typed || undefined);
    return paginate(args, intId, ({ id, ...page }) =>
      context.services.db.capturedMessage.findMany({
        where: { projectId: project.id, id, address },
        ...page,
      }),
    );
  }
}
