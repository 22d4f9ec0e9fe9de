import { Arg, Ctx, Query, Resolver } from 'type-graphql';
import { widgetPage } from '../../page/render/feeds/widget.ts';
import { doc, optional } from '../describe.ts';
import type { PublicContext } from './context.ts';
import { frontFor } from './gate.ts';
import { Page } from './page.ts';

@Resolver()
export class PageResolver {
  @Query(
    () => Page,
    optional("A project's status page, or null if there is no such project or the caller may not see it."),
  )
  async page(
    @Ctx() context: PublicContext,
    @Arg('project', () => String, doc("The project's slug.")) slug: string,
  ): Promise<Page | null> {
    const front = await frontFor(context, slug);
    if (!front) return null;
    const { content, notice, asOf } = front;
    return { ...widgetPage(content), notice, asOf: asOf ? new Date(asOf) : null };
  }
}
