import { Arg, Ctx, Field, ObjectType, Query, Resolver } from 'type-graphql';
import { publicStatus } from '../../status/public-status.ts';
import { doc, optional } from '../describe.ts';
import type { PublicContext } from './context.ts';

@ObjectType(doc('What anyone may see of a project.'))
class Page {
  @Field(() => String, doc("The project's name."))
  name!: string;
}

@Resolver()
export class PageResolver {
  @Query(() => Page, optional("A project's status page, or null if there is no such project."))
  async page(
    @Ctx() { services }: PublicContext,
    @Arg('project', () => String, doc("The project's slug.")) slug: string,
  ): Promise<Page | null> {
    return (await publicStatus(services, slug))?.project ?? null;
  }
}
