/** A white sign to lay over a colour, so that a status also differs in shape. */
function sign(path: string): string {
  const style =
    "fill='none' stroke='white' stroke-width='2.6' stroke-linecap='round' stroke-linejoin='round'";
  return `url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'%3E%3Cpath ${style} d='${path}'/%3E%3C/svg%3E")`;
}

/** Each status and severity sets `--tone` for words, `--fill` for shapes, and `--sign`. */
const tones = `
.operational, .none, .resolved, .completed { --tone: var(--good); --fill: #27a867; --sign: ${sign('M7 12.5l3.5 3.5L17 9')}; }
.under_maintenance, .maintenance, .info { --tone: var(--calm); --fill: #4285f0; --sign: ${sign('M12 6.5V12l3.5 2.5')}; }
.degraded_performance, .minor { --tone: var(--warn); --fill: #e5a812; --sign: ${sign('M7.5 12h9')}; }
.partial_outage, .major { --tone: var(--poor); --fill: #ef7424; --sign: ${sign('M12 6.5v6.5m0 4.3v.1')}; }
.major_outage, .critical { --tone: var(--bad); --fill: #df3b3b; --sign: ${sign('M8 8l8 8m0-8l-8 8')}; }
.unknown, .plain, .cancelled { --tone: var(--muted); --fill: #8891a0; --sign: ${sign('M7 12h.1m4.9 0h.1m4.9 0h.1')}; }
.state { display: inline-flex; flex: none; align-items: center; gap: 0.45em; color: var(--tone); font-size: 0.875rem; font-weight: 550; }
.state::before, .banner::before { content: ''; flex: none; width: 1.15em; height: 1.15em; border-radius: 50%; background: var(--sign) var(--fill); }
.tags { display: flex; flex: none; gap: 0.4rem; }
.tag { flex: none; padding: 0.1rem 0.6rem; border-radius: 1rem; background: color-mix(in srgb, var(--fill) 13%, var(--card));
  color: var(--tone); font-size: 0.78rem; font-weight: 600; white-space: nowrap; }
`;

const frame = `
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.tabs { display: flex; gap: 0.15rem; }
.tabs a { padding: 0.4rem 0.8rem; border-radius: 0.5rem; color: var(--muted); font-size: 0.95rem; font-weight: 550; text-align: center; text-decoration: none; }
.tabs a:hover { color: var(--text); }
.tabs a:not([aria-current=false]) { background: var(--card); color: var(--text); box-shadow: 0 0 0 1px var(--line), var(--shadow); }
belfry-subscribe { flex: none; }
.masthead belfry-subscribe::part(status), article belfry-subscribe::part(status) { display: none; }
.notice { margin: 0 0 1rem; padding: 0.9rem 1.25rem; border-radius: var(--radius); background: var(--text); color: var(--page); }
.notice strong { display: block; }
.notice span { white-space: pre-line; }
.notice.stale { border: 1px dashed var(--warn); background: color-mix(in srgb, #e5a812 12%, var(--card)); color: var(--text); }
.title { margin: 1rem 0 1.5rem; }
.title.line, .title .line { flex-wrap: wrap; align-items: center; row-gap: 0.75rem; }
.title h1 { margin: 0; font-size: clamp(1.5rem, 4vw, 1.9rem); }
.title .tags { margin: 0 0 0.75rem; }
.title + h2 { margin-top: 0; }
.more { font-size: 0.9rem; font-weight: 550; text-decoration: none; }
.more::after, [rel=next]::after { content: '\\a0→' / ''; }
[rel=prev]::before { content: '←\\a0' / ''; }
.more:hover { text-decoration: underline; }
.empty { color: var(--muted); text-align: center; }
.card.empty > h1 { margin: 1.5rem 0 0; color: var(--text); }
.card.empty > .button { margin: 0.5rem 0 1.5rem; }
.pills { display: flex; flex-wrap: wrap; gap: 0.4rem; margin: 0; }
.pills a { padding: 0.3rem 0.75rem; border: 1px solid var(--line); border-radius: 0.5rem; background: var(--card); color: inherit;
  font-size: 0.875rem; font-weight: 500; text-align: center; text-decoration: none; white-space: nowrap; }
.pills a:is(:hover, [aria-current=true]) { border-color: var(--accent); color: var(--accent); }
.banner { display: flex; align-items: center; gap: 1.1rem; padding: 1.5rem; border: 1px solid color-mix(in srgb, var(--fill) 35%, var(--card));
  border-radius: var(--radius); background: color-mix(in srgb, var(--fill) 9%, var(--card)); }
.banner::before { width: 2.75rem; height: 2.75rem; box-shadow: 0 0 0 0.35rem color-mix(in srgb, var(--fill) 18%, transparent); }
.banner p { margin: 0; color: var(--muted); }
.banner .headline { color: var(--text); font-size: clamp(1.2rem, 4vw, 1.5rem); font-weight: 650; line-height: 1.3; letter-spacing: -0.02em; }
.introduction { margin-top: 1.5rem; color: var(--muted); }
`;

const threads = `
article, .threads li { scroll-margin: 1rem; }
.thread { --pad: 1.5rem; padding: 0 var(--pad) 1rem; }
.thread > header { margin: 0 calc(-1 * var(--pad)); padding: 1.1rem var(--pad) 1rem; border-bottom: 1px solid var(--line);
  border-radius: calc(var(--radius) - 1px) calc(var(--radius) - 1px) 0 0; box-shadow: inset 0 3px var(--fill); }
.thread h3 { margin: 0; font-size: 1.125rem; }
.thread h3 a, .threads a { color: inherit; text-decoration: none; }
.thread h3 a:hover, .threads a:hover { text-decoration: underline; }
.thread > :is(.timeline, .impact) { margin-top: 1.25rem; }
.thread > .line { flex-wrap: wrap; align-items: center; margin-top: 1rem; row-gap: 0.75rem; }
.thread:target { outline: 2px solid var(--accent); }
.meta { display: flex; flex-wrap: wrap; gap: 0 1.1rem; margin: 0.3rem 0 0; color: var(--muted); font-size: 0.85rem; }
.meta strong { color: var(--tone); font-weight: 600; }
.impact > strong { font-size: 0.9rem; }
.timeline { margin: 0; padding: 0; list-style: none; }
.timeline > li { position: relative; padding: 0 0 1.35rem 1.6rem; }
.timeline > li:last-child { padding-bottom: 0; }
.timeline > li::before { content: ''; position: absolute; top: 0.4rem; left: 0; width: 0.7rem; height: 0.7rem; border: 2px solid #8891a0; border-radius: 50%; box-sizing: border-box; }
.timeline > li:first-child::before { border: 0; background: var(--fill); box-shadow: 0 0 0 3px color-mix(in srgb, var(--fill) 22%, transparent); }
.timeline > li:not(:last-child)::after { content: ''; position: absolute; inset: 1.45rem auto -0.1rem calc(0.35rem - 1px); border-left: 2px solid var(--line); }
.when { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 0.65rem; margin: 0 0 0.15rem; color: var(--muted); font-size: 0.85rem; }
.when strong { color: var(--text); font-size: 0.95rem; font-weight: 600; }
.edited { font-style: italic; }
.card:is(.threads, .archive, .components) { padding: 0; list-style: none; }
:is(.threads, .archive, .components) > li + li { border-top: 1px solid var(--line); }
:is(.threads, .archive) > li { padding: 1rem 1.5rem; }
.threads a { font-weight: 600; }
.said { display: -webkit-box; margin: 0.15rem 0 0; overflow: hidden; font-size: 0.925rem; -webkit-box-orient: vertical; -webkit-line-clamp: 2; }
.promise { margin: 0.75rem 0; font-weight: 600; }
.facts { display: flex; flex-wrap: wrap; gap: 1rem 2rem; }
.facts > div { flex: 1 1 12rem; }
.facts > .wide { flex-basis: 100%; }
.facts dt { color: var(--muted); font-size: 0.85rem; }
.facts dd { margin: 0; font-weight: 550; }
.facts summary { cursor: pointer; }
.facts details p { margin: 0.5rem 0 0; font-weight: 400; }
.archive > li { display: flex; gap: 1.25rem; }
.archive strong { flex: none; line-height: 2.1rem; }
.archive .pills { display: grid; flex: 1; grid-template-columns: repeat(auto-fit, minmax(3.1rem, 1fr)); }
.archive .pills a { padding-inline: 0; }
`;

/** A troubled day takes taps from 28 pixels around its middle (`::before`), but none from another's stripe (`::after`). */
const components = `
.component { display: block; padding: 1.1rem 1.5rem 0.9rem; }
.component .line { align-items: center; font-weight: 600; }
.about { margin: 0; font-weight: 400; color: var(--muted); font-size: 0.85rem; }
.figure { display: block; color: var(--muted); font-size: 0.8rem; font-variant-numeric: tabular-nums; }
.bar { --fill: #3fba7c; position: relative; display: flex; gap: 3px; height: 2rem; margin: 0.6rem 0 0.4rem; }
.bar > * { flex: 1; min-width: 0; border-radius: 2px; background: var(--fill); print-color-adjust: exact; }
.bar > .absent { background: var(--line); }
.day > summary { position: relative; display: block; height: 100%; border-radius: inherit; cursor: pointer; }
.day > summary::before { content: ''; position: absolute; inset: min(0px, 50% - 14px); }
.day > summary::after { content: ''; position: absolute; z-index: 1; inset: 0; }
summary::-webkit-details-marker { display: none; }
.day > summary:hover, .day[open] > summary { outline: 2px solid var(--text); outline-offset: 1px; }
.day > div { position: absolute; z-index: 2; top: calc(100% + 0.5rem); left: calc(var(--at) * 100%); translate: calc(var(--at) * -100%);
  width: min(19rem, 100%); padding: 0.85rem 1rem; border: 1px solid var(--line); border-radius: 0.6rem; background: var(--card);
  box-shadow: 0 8px 28px #0003; box-sizing: border-box; font-size: 0.9rem; }
.day .state { float: right; font-size: 0.8rem; }
.day :is(.muted, a) { display: block; clear: both; }
.day a { margin-top: 0.55rem; padding-top: 0.55rem; border-top: 1px solid var(--line); font-weight: 550; text-decoration: none; }
.day a:hover { text-decoration: underline; }
.group > summary { border-radius: var(--radius); outline-offset: -2px; cursor: pointer; }
.group > summary:hover .name { color: var(--accent); }
.name::before { content: ''; display: inline-block; width: 0.45rem; height: 0.45rem; margin: 0 0.6rem 0.12rem 0; border: solid var(--muted);
  border-width: 0 2px 2px 0; box-sizing: border-box; rotate: -45deg; transition: rotate 0.15s; }
.group[open] .name::before { rotate: 45deg; }
.count { margin-left: 0.2rem; padding: 0.05rem 0.45rem; border-radius: 1rem; background: var(--soft); color: var(--muted); font-size: 0.75rem; white-space: nowrap; }
.group > ul { margin: 0; padding: 0 0 0.5rem; list-style: none; }
.group li { padding: 0.6rem 1.5rem 0.5rem 2.55rem; }
.group li .line { font-weight: 450; }
.group li .bar { height: 1.4rem; }
.components:not(.dense) .group li :is(.bar, .figure, .response) { margin-left: -1.05rem; }
.response { grid-column: 1 / -1; margin: 0.75rem 0 0.2rem; color: var(--muted); font-size: 0.8rem; font-variant-numeric: tabular-nums; }
.component .response .line { display: flex; flex-wrap: wrap; font-weight: 400; }
.response time { font-size: 0.7rem; }
.response time + time { margin-left: auto; }
.response svg { display: block; width: 100%; height: 3rem; margin: 0.5rem 0 0.2rem; overflow: visible; border-bottom: 1px solid var(--line); }
.response path { fill: none; stroke: var(--accent); stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; vector-effect: non-scaling-stroke; }
.response .area { fill: var(--accent); stroke: none; opacity: 0.1; }
.below { flex-wrap: wrap; padding: 0 0.25rem; }
.legend { display: flex; flex-wrap: wrap; gap: 0.2rem 1.1rem; margin: 0; padding: 0; color: var(--muted); font-size: 0.78rem; list-style: none; }
.legend li::before { content: ''; display: inline-block; width: 0.55rem; height: 0.55rem; margin-right: 0.4rem; border-radius: 2px; background: var(--fill); }
.on-narrow { display: none; }
@media (prefers-color-scheme: dark) { .bar { --fill: #26955d; } .day > div { border-color: #454c59; background: var(--soft); } }
.dense .figure { line-height: 1.2; text-align: right; }
.figure small { font-size: 0.7rem; }
.figure small:not(.on-narrow) { display: block; }
@media (width < 56rem) {
  .dense .component, .dense .group li { display: grid; grid-template-columns: minmax(0, 1fr) 4.25rem; align-items: center; padding-block: 0.65rem 0.4rem; }
  .dense :is(.line, .about) { grid-column: 1 / -1; }
  .dense .bar, .dense .group li .bar { gap: 2px; height: 1.1rem; margin-block: 0.35rem; }
}
@media (width >= 56rem) {
  .dense .component { display: grid; grid-template-columns: minmax(0, 1fr) 359px 4.25rem 12.75rem; align-items: center; column-gap: 0.5rem; padding-block: 0.75rem; }
  .dense .group li { padding-block: 0.4rem; }
  .dense .line { display: grid; grid-area: 1 / 1 / 2 / -1; grid-template-columns: subgrid; column-gap: inherit; }
  .dense .bar, .dense .group li .bar { grid-area: 1 / 2; gap: 1px; height: 1.4rem; margin: 0; }
  .dense .bar > * { border-radius: 1px; }
  .dense .figure { grid-area: 1 / 3; }
  .dense .line > .state { grid-area: 1 / 4; justify-self: end; white-space: nowrap; }
  .dense .about { grid-area: 2 / 1 / 3 / -1; }
}
`;

const figures = `
.card.figures { padding: 0; }
.figures table { width: 100%; }
.figures :is(th, td) { padding: 0.55rem 0.5rem; text-align: right; white-space: nowrap; }
.figures tbody tr { border-top: 1px solid var(--line); }
.figures thead th { padding-block: 0.75rem; color: var(--muted); font-size: 0.8rem; font-weight: 550; }
.figures thead a { color: inherit; text-decoration-color: var(--line); }
.figures tr > :first-child { position: sticky; left: 0; min-width: 8.5rem; padding-left: 1.5rem; background: var(--card); text-align: left; white-space: normal; }
.figures tr > :last-child { padding-right: 1.5rem; }
.figures tbody th { font-weight: 500; }
.figures .total > * { font-weight: 650; }
.figures .member > th:first-child { padding-left: 2.5rem; font-weight: 400; }
.figures.months tr > :not(:first-child) { padding-inline: 0.1rem; font-size: 0.78rem; text-align: center; white-space: normal; }
.figures.months tr > :last-child { padding-right: 0.75rem; }
.months thead a { display: inline-block; width: min-content; line-height: 1.3; }
.score { display: block; min-width: 3.3rem; padding: 0.3rem 0.2rem; border-radius: 0.35rem; white-space: nowrap; background: color-mix(in srgb, var(--fill) 13%, var(--card)); color: var(--tone); }
.score.flawless { background: color-mix(in srgb, #27a867 7%, var(--card)); color: var(--muted); }
`;

const narrow = `
@media (width < 40rem) {
  .tabs { order: 1; width: 100%; padding: 0.2rem; border-radius: 0.65rem; background: color-mix(in srgb, var(--line) 60%, transparent); }
  .tabs a { flex: 1 1 auto; padding-inline: 0.2rem; }
  .tabs a:not([aria-current=false]) { background: light-dark(var(--card), #363c48); }
  .banner { gap: 0.9rem; padding: 1.1rem; }
  .banner::before { width: 2.1rem; height: 2.1rem; }
  .thread { --pad: 1rem; }
  .component, :is(.threads, .archive) > li { padding-inline: 1rem; }
  .group li { padding-inline: 2.05rem 1rem; }
  .threads .line { flex-wrap: wrap; }
  .bar > :nth-last-child(n + 31), .on-wide, .archive span { display: none; }
  .component .line { flex-wrap: wrap; row-gap: 0; }
  .on-narrow { display: block; }
  .day > div { left: 0; width: 100%; translate: none; }
  .figures tr > :first-child { padding-left: 1rem; }
  .figures .member > th:first-child { padding-left: 1.6rem; }
}
@media (forced-colors: active) { .bar, .state::before, .banner::before, .legend li::before { forced-color-adjust: none; } }
@media print { .tabs, belfry-subscribe, .links, .more { display: none; } .card { break-inside: avoid; } }
`;

/** For the pages of a project's site. */
export const siteCss = tones + frame + threads + components + figures + narrow;
