import type { FastifyReply } from 'fastify';
import { type LinkedSubscriber, urlsOf } from '../../audience/subscribers/links.ts';
import { ownData, subscriptionsOfToken } from '../../audience/subscribers/own-data.ts';
import { resetAddressThrottle } from '../../audience/subscribers/throttles.ts';
import { nearestLanguage } from '../../messages/languages/index.ts';
import { formatTime } from '../../messages/time.ts';
import { html, type Html } from '../../page/render/html.ts';
import { posted } from './fields.ts';
import {
  facts,
  isSubmitted,
  languageName,
  type ProjectVisit,
  say,
  severityName,
  show,
  visitOf,
} from './frame.ts';
import { kindName } from './overview.ts';
import { askAgain } from './request-forms.ts';

export async function myDataPage(opened: ProjectVisit, token: string): Promise<FastifyReply> {
  const { services, project, reply } = opened;
  const subscriptions = await subscriptionsOfToken(services, project, 'my-data', token);
  if (typeof subscriptions === 'string') return askAgain(opened, 'myData', subscriptions);

  const visit = visitOf(opened, project, subscriptions[0]?.language);
  const { words } = visit;
  const { title } = words.forms.myData;
  if (subscriptions.length === 0) return say(visit, words.ended, words.useNewestLink);
  if (!isSubmitted(visit))
    return show(
      visit,
      title,
      html`<p>${words.dataLead}</p>
        <form method="post"><button>${words.showData}</button></form>`,
    );

  await resetAddressThrottle(services, subscriptions[0]!);
  if (posted(visit).one('format') === 'json') {
    const data = await Promise.all(subscriptions.map((subscriber) => ownData(services, subscriber)));
    return reply
      .type('application/json; charset=utf-8')
      .header('content-disposition', `attachment; filename="${project.slug}-my-data.json"`)
      .header('cache-control', 'no-store')
      .send(JSON.stringify({ project: project.name, subscriptions: data }, null, 2));
  }
  const sections = await Promise.all(subscriptions.map((subscriber) => describe(visit, subscriber)));
  return show(
    visit,
    title,
    html`${sections}
      <form method="post"><button name="format" value="json">${words.download}</button></form>`,
  );
}

async function describe(visit: ProjectVisit, subscriber: LinkedSubscriber): Promise<Html> {
  const { services, project, words, language } = visit;
  const { filters, approvals, tracking, viewer, ...data } = await ownData(services, subscriber);
  const { locale } = nearestLanguage(language).words;
  const time = (date?: Date | null): string | null | undefined =>
    date && formatTime(date.toISOString(), data.timeZone ?? project.timeZone, locale);
  const readings = (wanted: 'OPENED' | 'CLICKED'): string | undefined =>
    tracking?.readings.flatMap(({ measure, at }) => (measure === wanted ? [time(at)] : [])).join('; ');
  const claims = Object.entries(viewer?.claims ?? {}).map(
    ([name, value]) => `${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`,
  );
  const followed =
    subscriber.follows.length > 0 && ([...filters.groups, ...filters.components].join(', ') || words.none);
  const { preferencesUrl, unsubscribeUrl } = urlsOf(services, subscriber);

  return html`${facts([
      [kindName(visit, subscriber.recipient), data.address],
      [words.contact, data.contact],
      [words.name, data.name ?? words.none],
      [words.customerGroups, data.customerGroups.join(', ')],
      [words.viewer.signedIn, time(viewer?.signedInAt)],
      [words.viewer.issuer, viewer?.issuer],
      [words.viewer.claims, claims.join('; ')],
      [words.source, words.sources[data.source]],
      [words.created, time(data.createdAt)],
      [words.confirmed, time(data.confirmedAt)],
      [words.stopped, time(data.suppressedAt)],
      [words.components, filters.onlyIncidents ? words.scopes.incidents : followed || words.scopes.all],
      [words.followedIncidents, filters.incidents.join(', ')],
      [words.minSeverity, severityName(visit, filters.minSeverity)],
      [words.messages, filters.topics.map((topic) => words.topics[topic]).join(', ') || words.none],
      [words.delivery, filters.digestHour === null ? words.atOnce : words.digestAt(filters.digestHour)],
      [words.criticalAtOnce, filters.digestHour !== null && (filters.criticalAtOnce ? words.yes : words.no)],
      [words.language, data.language ? languageName(data.language) : words.asStatusPage],
      [words.timeZone, data.timeZone ?? words.asStatusPage],
      ...approvals.map(({ verdict, answeredAt, maintenance, comment }): [string, string] => [
        words.answers[verdict],
        [time(answeredAt), maintenance, comment].filter(Boolean).join(' · '),
      ]),
      [words.tracking.firstMailed, time(tracking?.firstMailedAt)],
      [words.tracking.lastMailed, time(tracking?.lastMailedAt)],
      [words.tracking.lastActive, time(tracking?.lastActiveAt)],
      [words.tracking.opened, readings('OPENED')],
      [words.tracking.clicked, readings('CLICKED')],
    ])}
    <p class="actions">
      <a href="${preferencesUrl}">${words.preferences}</a>
      <a href="${unsubscribeUrl}">${words.unsubscribe}</a>
    </p>`;
}
