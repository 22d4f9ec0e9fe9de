import { calendarOf } from '../../../messages/calendar.ts';
import type { FeedsContent, Thread } from '../../content/types.ts';
import { openFile, type RenderOptions, type SiteFile } from '../file.ts';
import { type Html, html, xml, xmlDocument } from '../html.ts';
import { Reader } from '../reader.ts';
import { changedAt, maintenanceView } from './threads.ts';

const ENTRIES = 50;

interface Feed {
  reader: Reader;
  title: string;
  description: string;
  updatedAt: string;
  entries: {
    id: string;
    /** Its imported id. */
    alias?: string;
    title: string;
    url: string;
    publishedAt: string;
    changedAt: string;
    content: string;
  }[];
}

/** Atom and RSS have an entry for each incident and maintenance, the one changed last first. */
export function feedFiles(
  { site, incidents, maintenance, statuspage }: FeedsContent,
  { notice, asOf }: RenderOptions,
): SiteFile[] {
  // A feed is read away from the site, so its links are whole.
  const reader = new Reader(site, `${site.hostedUrl}/`);
  const { pageWords } = reader;
  const entries = [...incidents, ...maintenance]
    .map((thread) => ({ thread, changedAt: changedAt(thread) }))
    .sort((one, other) => other.changedAt.localeCompare(one.changedAt))
    .slice(0, ENTRIES)
    .map(({ thread, changedAt }) => ({
      id: thread.id,
      alias: statuspage.aliases[thread.id],
      title: thread.title,
      url: thread.url,
      publishedAt:
        thread.kind === 'incident' ? thread.startedAt : (thread.updates.at(-1)?.createdAt ?? changedAt),
      changedAt,
      content: story(reader, thread).markup,
    }));
  const warnings = [notice, asOf && `${pageWords.asOf} ${reader.moment(asOf)}. ${pageWords.stale}`];
  const feed = {
    reader,
    title: pageWords.title(site.name),
    description: warnings.filter(Boolean).join(' ') || pageWords.historyOf(site.name),
    updatedAt: entries[0]?.changedAt ?? site.createdAt,
    entries,
  };

  const atom = xmlDocument(atomFeed(feed));
  return [
    openFile('feed.atom', 'application/atom+xml', atom),
    openFile('history.atom', 'application/atom+xml', atom),
    openFile('history.rss', 'application/rss+xml', xmlDocument(rssFeed(feed))),
    // Cancelled maintenance stays in, so that a calendar strikes out the entry that it has.
    openFile('maintenance.ics', 'text/calendar', calendarOf(maintenance.map(maintenanceView), site.name)),
  ];
}

function story(reader: Reader, thread: Thread): Html {
  const { words, pageWords } = reader;
  const entry = (label: string, at: string | null, body: string): Html =>
    html`<p><strong>${label}</strong>${at && ` · ${reader.moment(at)}`}</p>
      ${body && reader.prose(body, 3)}`;
  const lead =
    thread.kind === 'incident'
      ? [
          thread.nextUpdateBy && html`<p>${words.nextUpdateBy} ${reader.moment(thread.nextUpdateBy)}</p>`,
          thread.postmortem && entry(words.postmortem, thread.postmortem.at, thread.postmortem.body),
        ]
      : [
          html`<p>
            ${words.maintenance}: ${reader.moment(thread.startedAt)} – ${reader.moment(thread.endedAt)}
          </p>`,
          thread.impact && entry(words.expectedImpact, null, thread.impact),
        ];
  const updates = thread.updates.map(({ status, createdAt, editedAt, body }) =>
    entry(words.statuses[status] + (editedAt ? ` (${pageWords.edited})` : ''), createdAt, body),
  );
  return html`${lead} ${updates}
  ${thread.components.length > 0 && html`<p>${words.affected}: ${reader.names(thread.components, 20)}</p>`}
  ${thread.isShortened && html`<p><a href="${reader.root}incidents/${thread.id}">${pageWords.readAll}</a></p>`}`;
}

/** RFC 4287. */
function atomFeed({ reader: { site, language }, title, description, updatedAt, entries }: Feed): Html {
  const items = entries.map(
    (entry) => xml`
      <entry>
      <id>urn:uuid:${entry.id}</id>
      <title>${entry.title}</title>
      <link href="${entry.url}"/>
      <published>${entry.publishedAt}</published>
      <updated>${entry.changedAt}</updated>
      <content type="html">${entry.content}</content>
      </entry>`,
  );
  return xml`<?xml version="1.0" encoding="utf-8"?>
    <feed xmlns="http://www.w3.org/2005/Atom" xml:lang="${language}">
    <id>urn:uuid:${site.id}</id>
    <title>${title}</title>
    <subtitle>${description}</subtitle>
    <author><name>${site.name}</name></author>
    <link href="${site.url}"/>
    <link rel="self" href="${site.hostedUrl}/feed.atom"/>
    <updated>${updatedAt}</updated>${items}
    </feed>`;
}

/** RSS 2.0 has one date for an item. It is the latest change, by which chat programs notice an update. */
function rssFeed({ reader: { site, language }, title, description, updatedAt, entries }: Feed): Html {
  const date = (iso: string): string => new Date(iso).toUTCString();
  // An imported item is named by its old address, so that a feed reader does not take it for news.
  const guid = ({ id, alias }: Feed['entries'][number]): string =>
    alias ? `${site.hostedUrl}/incidents/${alias}` : `urn:uuid:${id}`;
  const items = entries.map(
    (entry) => xml`
      <item>
      <guid isPermaLink="false">${guid(entry)}</guid>
      <title>${entry.title}</title>
      <link>${entry.url}</link>
      <pubDate>${date(entry.changedAt)}</pubDate>
      <description>${entry.content}</description>
      </item>`,
  );
  return xml`<?xml version="1.0" encoding="utf-8"?>
    <rss version="2.0" xmlns:atom="http://www.w3.org/2005/Atom"><channel>
    <title>${title}</title>
    <link>${site.url}</link>
    <description>${description}</description>
    <language>${language}</language>
    <atom:link rel="self" type="application/rss+xml" href="${site.hostedUrl}/history.rss"/>
    <lastBuildDate>${date(updatedAt)}</lastBuildDate>${items}
    </channel></rss>`;
}
