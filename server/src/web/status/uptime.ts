import type { RecentUptime, UptimeDay } from '../../status/uptime/recent.ts';
import { lowerCase } from '../../status/views.ts';
import { type Html, html } from '../page.ts';
import type { PageLocale } from './locale.ts';

/** A bar with a stripe for each day. The stylesheet cuts the stripes, so that untroubled days need no markup. */
export function uptimeBar(locale: PageLocale, { uptime, days }: RecentUptime): Html {
  const { words, pageWords } = locale;
  const percent = (value: number): string =>
    // Rounded down, so that only a flawless time reads 100.
    (Math.floor(Math.round(value * 10_000) / 100) / 10_000).toLocaleString(words.locale, {
      style: 'percent',
      maximumFractionDigits: 2,
    });

  function troubledDay({ date, status, uptime }: UptimeDay, index: number): Html | null {
    if (status === null || status === 'OPERATIONAL') return null;
    const name = lowerCase(status);
    const label = `${date}: ${words.componentStatuses[name]}, ${pageWords.uptime(percent(uptime ?? 100))}`;
    return html`<rect class="${name}" x="${index}" width="1" height="1"><title>${label}</title></rect>`;
  }

  const daysBefore = days.filter(({ status }) => status === null).length;
  const summary = uptime === null ? '' : pageWords.uptime(percent(uptime));
  return html`<svg
      class="uptime"
      viewBox="0 0 ${days.length} 1"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <rect class="operational" x="${daysBefore}" width="${days.length - daysBefore}" height="1" />
      ${days.map(troubledDay)}
    </svg>
    <div class="line muted"><span>${pageWords.lastDays(days.length)}</span><span>${summary}</span></div>`;
}
