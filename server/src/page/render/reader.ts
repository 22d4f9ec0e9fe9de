import { severityView } from '../../events/views.ts';
import type { Severity } from '../../generated/prisma/client.ts';
import { severityIn } from '../../messages/families/incident.ts';
import type { Words } from '../../messages/languages/en/messages.ts';
import type { StatusPageWords } from '../../messages/languages/en/status-page.ts';
import { nearestLanguage } from '../../messages/languages/index.ts';
import { listNames } from '../../messages/names.ts';
import { formatDuration } from '../../messages/time.ts';
import type { Site } from '../content/types.ts';
import { type Html, html } from './html.ts';
import { markdown } from './markdown.ts';

/** The page's script rewrites each `<time>` in this style, in the visitor's zone. */
export const timeStyle = {
  day: 'numeric',
  month: 'short',
  year: 'numeric',
  hour: '2-digit',
  minute: '2-digit',
  timeZoneName: 'short',
} satisfies Intl.DateTimeFormatOptions;

/** How one file speaks and links: in its language, and from its place in the site. */
export class Reader {
  readonly language: string;
  /** The words of messages, which the page shares. */
  readonly words: Words;
  readonly pageWords: StatusPageWords;
  readonly #moments: Intl.DateTimeFormat;
  readonly #percents: Intl.NumberFormat;
  readonly #calendar: Record<'day' | 'month' | 'shortMonth' | 'monthAlone', Intl.DateTimeFormat>;

  /** `root` leads from the file to the top of the site, as `../` does. */
  constructor(
    readonly site: Site,
    readonly root = '',
    tag = site.language,
  ) {
    ({ language: this.language, words: this.words, statusPage: this.pageWords } = nearestLanguage(tag));
    const { locale } = this.words;
    const calendar = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
      new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC' });
    this.#moments = new Intl.DateTimeFormat(locale, { ...timeStyle, timeZone: site.timeZone });
    this.#percents = new Intl.NumberFormat(locale, { style: 'percent', maximumFractionDigits: 2 });
    this.#calendar = {
      day: calendar({ day: 'numeric', month: 'short', year: 'numeric' }),
      month: calendar({ month: 'long', year: 'numeric' }),
      shortMonth: calendar({ month: 'short', year: 'numeric' }),
      monthAlone: calendar({ month: 'short' }),
    };
  }

  /** The file of a page such as `history`. The project's own language needs no tag. */
  fileOf(name: string, language = this.language, ending = 'html'): string {
    return this.#isOwn(language) ? `${name}.${ending}` : `${name}.${language}.${ending}`;
  }

  link(name: string, language = this.language): string {
    return this.root + this.fileOf(name, language);
  }

  /** Forms are Belfry's to answer, wherever this file is served from. */
  form(name: keyof Site['forms'], query: Record<string, string> = {}): string {
    const url = new URL(this.site.forms[name]);
    url.search = String(
      new URLSearchParams(this.#isOwn(this.language) ? query : { ...query, lang: this.language }),
    );
    return url.href;
  }

  #isOwn(language: string): boolean {
    return language === nearestLanguage(this.site.language).language;
  }

  moment(iso: string): string {
    return this.#moments.format(new Date(iso));
  }

  time(iso: string): Html {
    return html`<time datetime="${iso}">${this.moment(iso)}</time>`;
  }

  /** A day (2027-03-06) or a month (2027-03) of the project's calendar, which is the same for every visitor. */
  date(date: string, style: 'day' | 'month' | 'shortMonth' | 'monthAlone'): string {
    return this.#calendar[style].format(new Date(date));
  }

  duration(seconds: number): string {
    return formatDuration(seconds * 1000, this.words.locale);
  }

  milliseconds(count: number): string {
    return `${count.toLocaleString(this.words.locale)}\u00a0ms`;
  }

  /** Rounded down, so that only a flawless time reads 100. */
  percent(value: number): string {
    return this.#percents.format(Math.floor(Math.round(value * 10_000) / 100) / 10_000);
  }

  severity(severity: Severity): string {
    return severityIn(this.words, severityView(severity, this.site.notation).severityLabel);
  }

  /** "API, Web and 3 more". */
  names(items: { name: string }[], most = Infinity): string {
    return listNames(
      this.words,
      items.map(({ name }) => name),
      most,
    );
  }

  /** Users' Markdown, whose headings begin at this level. */
  prose(text: string, heading: number): Html {
    return html`<div class="prose">
      ${markdown(text, { root: this.root, heading, tableLabel: this.pageWords.table })}
    </div>`;
  }
}
