import { Arg, Ctx, Query, Resolver } from 'type-graphql';
import { offersOf } from '../../audience/offers.ts';
import { statusPageUrl } from '../../platform/urls.ts';
import { conditionOf, isFollowable, publicStatus } from '../../status/public-status.ts';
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
    const status = await publicStatus(services, slug);
    if (!status) return null;
    onPage?.(status);

    const { project, groups, components, open, maintenance, uptime } = status;
    const { email, webhooks, pushKey } = await offersOf(status, services);
    const groupKeys = new Map<string | null, string>(groups.map(({ id, key }) => [id, key]));
    return {
      name: project.name,
      url: statusPageUrl(services.settings, project),
      language: project.language,
      status: conditionOf(status),
      groups,
      components: components.map((component) => ({
        ...component,
        group: groupKeys.get(component.groupId) ?? null,
        uptime: uptime.get(component.id)?.uptime ?? null,
      })),
      incidents: open.map((incident) => ({ ...incident, followable: isFollowable(incident) })),
      maintenance: maintenance.current.map(({ title, startsAt, endsAt, status }) => ({
        title,
        startsAt: new Date(startsAt),
        endsAt: new Date(endsAt),
        inProgress: status === 'in_progress',
      })),
      emailEnabled: email,
      webhookEnabled: webhooks,
      pushEnabled: pushKey !== null,
      pushKey,
    };
  }
}
