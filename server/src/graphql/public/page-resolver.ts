import { Arg, Ctx, Query, Resolver } from 'type-graphql';
import { currentFront } from '../../page/current-front.ts';
import { widgetPage } from '../../page/render/feeds/widget.ts';
import { doc, optional } from '../describe.ts';
import type { PublicContext } from './context.ts';
import { Page } from './page.ts';

@Resolver()
export class PageResolver {
  @Query(() => Page, optional("A project's status page, or null if there is no such project."))
  async page(
    @Ctx() { services, onPage }: PublicContext,
    @Arg('project', () => String, doc("The project's slug.")) slug: string,
  ): Promise<Page | null> {
    const front = await currentFront(services, slug);
    if (!front) return null;
    onPage?.(front);
    return widgetPage(front);
  }
}
