import { Ctx, Field, FieldResolver, ID, Int, ObjectType, Resolver, Root } from 'type-graphql';
import type { Project as ProjectRow } from '../../generated/prisma/client.ts';
import { subscribersWithoutAccess } from '../../insight/without-access.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { requireRole } from '../guards.ts';
import { Project } from '../projects/project.ts';

@ObjectType(doc('A subscriber whom a private page does not let in.'))
class SubscriberWithoutAccess {
  @Field(() => ID, doc("The subscriber's id."))
  id!: number;

  @Field(() => String, doc("The name of the subscriber's channel."))
  label!: string;

  @Field(
    () => String,
    optional('The e-mail address that they are judged by. Null for a browser or number that has none.'),
  )
  address!: string | null;
}

@ObjectType(doc('The active subscribers who get no messages while a page is private.'))
class SubscribersWithoutAccess {
  @Field(() => Int, doc('How many they are.'))
  count!: number;

  @Field(() => [SubscriberWithoutAccess], doc('The first 100 of them.'))
  subscribers!: SubscriberWithoutAccess[];
}

@Resolver(() => Project)
export class WithoutAccessResolver {
  @FieldResolver(() => SubscribersWithoutAccess, {
    ...doc('Who loses their messages if the page goes private, or has lost them. Needs the admin role.'),
    complexity: 10_000,
  })
  subscribersWithoutAccess(
    @Root() { id }: ProjectRow,
    @Ctx() context: Context,
  ): Promise<SubscribersWithoutAccess> {
    requireRole(context, id, 'ADMIN');
    return subscribersWithoutAccess(context.services.db, id);
  }
}
