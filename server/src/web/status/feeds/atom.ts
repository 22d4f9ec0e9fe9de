import type { Settings } from '../../../platform/settings.ts';
import { statusPageUrl } from '../../../platform/urls.ts';
import type { PublicIncident, PublicStatus } from '../../../status/public-status.ts';
import { html as xml } from '../../page.ts';
import { timeline } from '../incident.ts';
import { localeOf } from '../locale.ts';

/** An Atom feed (RFC 4287) with an entry for each incident, the one changed last first. */
export function atomFeed({ project, open, resolved }: PublicStatus, settings: Settings): string {
  const locale = localeOf(project);
  const pageUrl = statusPageUrl(settings, project);
  const incidents = [...open, ...resolved]
    .map((incident) => ({ ...incident, changedAt: changedAt(incident) }))
    .sort((a, b) => b.changedAt.getTime() - a.changedAt.getTime());

  const entries = incidents.map(
    (incident) => xml`
  <entry>
    <id>urn:uuid:${incident.id}</id>
    <title>${incident.title}</title>
    <link href="${new URL(`#incident-${incident.id}`, pageUrl).href}"/>
    <published>${incident.startedAt.toISOString()}</published>
    <updated>${incident.changedAt.toISOString()}</updated>
    <content type="html">${timeline(locale, incident).map(({ markup }) => markup)}</content>
  </entry>`,
  );
  const feed = xml`<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="${locale.language}">
  <id>urn:uuid:${project.id}</id>
  <title>${locale.pageWords.title(project.name)}</title>
  <author><name>${project.name}</name></author>
  <link href="${pageUrl}"/>
  <link rel="self" href="${settings.hooksUrl}/status/${project.slug}/feed.atom"/>
  <updated>${(incidents[0]?.changedAt ?? project.createdAt).toISOString()}</updated>${entries}
</feed>
`;
  // The only characters that can be stored, but that XML forbids.
  return feed.markup.replace(/[\uFFFE\uFFFF]/g, '\uFFFD');
}

function changedAt({ startedAt, postmortemAt, updates }: PublicIncident): Date {
  const times = [startedAt, postmortemAt, ...updates.map((update) => update.editedAt ?? update.createdAt)];
  return new Date(Math.max(...times.map((time) => time?.getTime() ?? 0)));
}
