import type { Content } from '../content/types.ts';
import { badgeFiles } from './badge.ts';
import { feedFiles } from './feeds/feeds.ts';
import { currentJsonFiles, pastJsonFiles } from './feeds/statuspage.ts';
import { manifestFile, widgetFile } from './feeds/widget.ts';
import { forAnySite, type RenderOptions, type SiteFile } from './file.ts';
import { pageFiles } from './page-files.ts';
import { frontPage } from './pages/front.ts';
import { historyPage, monthPage } from './pages/history.ts';
import { reportPage } from './pages/report.ts';
import { threadPage, withdrawnPage } from './pages/thread.ts';
import { uptimePage } from './pages/uptime.ts';

/**
 * A part's files, in every language. The same content gives the same bytes. Links within the site are relative,
 * so the files work below `/status/SLUG`, at the top of a domain, and on any static host.
 */
export function renderPart(content: Content, options: RenderOptions = {}): SiteFile[] {
  switch (content.kind) {
    case 'front':
      return [
        ...pageFiles('index', content, frontPage, options),
        ...currentJsonFiles(content, options),
        ...badgeFiles(content, options),
        widgetFile(content, options),
        manifestFile(content.site),
      ];
    case 'feeds':
      return [...feedFiles(content, options), ...pastJsonFiles(content, options)];
    case 'thread':
      return alsoUnder(
        content.aliases,
        content.thread.id,
        pageFiles(`incidents/${content.thread.id}`, content, threadPage, options),
      );
    case 'withdrawn':
      return alsoUnder(
        content.aliases,
        content.id,
        pageFiles(`incidents/${content.id}`, content, withdrawnPage, options),
      );
    case 'alias':
      return [];
    case 'history':
      return pageFiles('history', content, historyPage, options);
    case 'month':
      return pageFiles(`history/${content.month}`, content, monthPage, options);
    case 'uptime':
      return pageFiles(content.year ? `uptime/${content.year}` : 'uptime', content, uptimePage, options);
    case 'report':
      return pageFiles(`reports/${content.id}`, content, reportPage, options);
    case 'upload':
      return [
        {
          path: content.path,
          type: content.type,
          body: Buffer.from(content.base64, 'base64'),
          headers: forAnySite,
        },
      ];
  }
}

/** Copies, since a static host cannot redirect. */
function alsoUnder(aliases: string[], id: string, files: SiteFile[]): SiteFile[] {
  return [id, ...aliases].flatMap((name) =>
    files.map((file) => ({ ...file, path: file.path.replace(id, name) })),
  );
}
