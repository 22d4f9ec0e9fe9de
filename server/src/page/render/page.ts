import type { Html } from './html.ts';

/** What one page adds to the frame that all of a site's pages share. */
export interface Page {
  /** Null on the front page, which goes by the site's title alone. */
  title: string | null;
  /** For link previews and search engines. */
  description: string;
  /** The tab that it is under. */
  tab: 'index' | 'history' | 'uptime';
  isUnlisted?: true;
  body: Html;
}
