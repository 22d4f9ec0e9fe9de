import { z } from 'zod';
import { signUpOffers } from '../../audience/subscribers/sign-up-settings.ts';
import { aliasesOf } from '../../events/aliases.ts';
import type { Project } from '../../generated/prisma/client.ts';
import { perform } from '../../graphql/perform.ts';
import type { Services } from '../../platform/services.ts';
import { statusPageUrl } from '../../platform/urls.ts';
import { Refusal } from '../refusal.ts';
import { type Endpoints, parameters } from './call.ts';
import { flag, words } from './fields.ts';

const changes = z.object({ name: words, time_zone: words, viewers_must_be_team_members: flag });

export const pageEndpoints: Endpoints = {
  GET: ({ services, project }) => pageShape(services, project),

  async PUT(call) {
    const { name, time_zone: timeZone, ...given } = parameters(call, changes, 'page');
    // To pass over this one would leave open a page that the caller takes for closed.
    if (given.viewers_must_be_team_members)
      throw new Refusal(422, 'viewers_must_be_team_members: This API cannot make a page private.');
    const input = { project: call.project.slug, name, timeZone };
    return pageShape(
      call.services,
      (await perform<{ project: Project }>(call, 'projectUpdate', input)).project,
    );
  },
};

export async function pageShape(services: Services, project: Project): Promise<object> {
  const { db, settings } = services;
  const { id, slug, name, createdAt } = project;
  const offers = await signUpOffers(services, project);
  return {
    id: (await aliasesOf(db, id, [id]))(id),
    name,
    subdomain: slug,
    domain: project.linkHostname,
    url: statusPageUrl(settings, project),
    time_zone: project.timeZone,
    allow_page_subscribers: Object.values(offers).includes(true),
    allow_incident_subscribers: offers.subscribe || offers.sms,
    allow_email_subscribers: offers.subscribe,
    allow_sms_subscribers: offers.sms,
    allow_webhook_subscribers: offers.webhook,
    allow_rss_atom_feeds: true,
    viewers_must_be_team_members: false,
    created_at: createdAt,
    updated_at: await changedAt(services, project),
  };
}

/** When a component's status last changed. */
export async function changedAt({ db }: Services, project: Project): Promise<string> {
  const { _max: last } = await db.statusSpan.aggregate({
    where: { component: { projectId: project.id } },
    _max: { since: true, until: true },
  });
  return new Date(Math.max(...[project.createdAt, last.since, last.until].map(Number))).toISOString();
}
