import { type Html, html, layout } from '../page.ts';
import { refreshSource } from './refresh.ts';

const css = `
main { max-width: 52rem; }
main > header, article > header, .line { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 0.25rem 1rem; }
main > header { min-height: 2.75rem; margin-bottom: 1.5rem; row-gap: 0.75rem; }
main > header h1 { margin: 0; font-size: 1.75rem; letter-spacing: -0.02em; }
h2 { margin-top: 2.5rem; }
belfry-subscribe { --belfry-accent: var(--accent); }
main > header belfry-subscribe { margin-left: auto; }
main > header belfry-subscribe::part(status) { display: none; }
.operational { --tone: var(--good); }
.under_maintenance, .info { --tone: var(--accent); }
.degraded_performance, .incident, .minor { --tone: var(--warn); }
.partial_outage, .major_outage, .major, .critical { --tone: var(--bad); }
.state { display: inline-flex; align-items: center; gap: 0.5em; color: var(--tone); font-size: 0.9rem; font-weight: 600; }
.state::before { content: ''; flex: none; width: 0.65em; height: 0.65em; border-radius: 50%; background: currentColor; }
.banner { display: flex; margin: 0; padding: 1.25rem; font-size: 1.25rem; border-radius: 0.6rem;
  border: 1px solid color-mix(in srgb, var(--tone) 35%, var(--card)); background: color-mix(in srgb, var(--tone) 8%, var(--card)); }
.components { padding-block: 0.5rem; }
.components h3 { margin: 0; padding: 0.75rem 0; border-bottom: 1px solid var(--line); }
.components li { display: block; padding: 0.8rem 0; }
.uptime { display: block; width: 100%; height: 1.6rem; margin: 0.5rem 0 0.2rem; background: var(--line);
  mask: linear-gradient(90deg, #000 72%, transparent 0) 0 0 / calc(100% / 90); }
.uptime rect { fill: var(--tone); }
.uptime .operational { fill: #35b06b; }
.uptime .degraded_performance { fill: #eab030; }
.uptime + .line { font-size: 0.8rem; }
article { scroll-margin: 1rem; }
article.current { border-left: 4px solid var(--tone); }
article:target { box-shadow: 0 0 0 2px var(--accent); }
article h3 { margin: 0; font-size: 1.1rem; }
article h3 a { color: inherit; text-decoration: none; }
article > p { margin: 0.25rem 0 0; }
article > belfry-subscribe { margin-top: 1rem; }
.update { margin-top: 1rem; padding-left: 1rem; border-left: 2px solid var(--line); }
.update > * { margin: 0.35rem 0 0; }
.update :is(h1, h2, h3, h4) { margin-top: 0.75rem; font-size: 1rem; }
.update .muted strong { color: var(--text); }
.update pre { white-space: pre-wrap; }
.update :is(th, td) { padding-right: 1rem; text-align: left; }
summary { margin-top: 1rem; color: var(--accent); font-size: 0.9rem; cursor: pointer; }
footer { display: flex; flex-wrap: wrap; gap: 0.5rem 1.5rem; margin-top: 3rem; font-size: 0.9rem; }
@media (width <= 480px) { main { padding-top: 1.5rem; } }
`;

/** For the hosted pages that hold the widget. */
export const widgetLayout = layout(css, [
  `script-src 'self' ${refreshSource}`,
  "connect-src 'self'",
  "manifest-src 'self'",
]);

/** `base` is the path that Belfry is served below. */
export function widgetScript(base: string): Html {
  return html`<script src="${base}/widget.js" async></script>`;
}
