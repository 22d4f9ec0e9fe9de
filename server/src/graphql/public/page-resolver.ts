import { Arg, Ctx, Query, Resolver } from 'type-graphql';
import { editionsOf } from '../../page/editions/editions.ts';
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
    const front = await editionsOf(services).front(slug);
    if (!front) return null;
    onPage?.(front);
    const { content, notice, asOf } = front;
    return { ...widgetPage(content), notice, asOf: asOf ? new Date(asOf) : null };
  }
}
