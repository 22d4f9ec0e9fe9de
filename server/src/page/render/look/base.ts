/** What every page shares: the colours, the type, the masthead, cards, buttons, users' text and the footer. */
export const baseCss = `
:root { color-scheme: light dark; --width: 56rem; --radius: 0.75rem;
  --page: #f7f8fa; --card: #fff; --text: #161a22; --muted: #59616f; --line: #e3e6eb; --soft: #f0f2f5; --shadow: 0 1px 2px #1018280a;
  --good: #13703f; --warn: #855700; --poor: #ab430a; --bad: #b9231f; --calm: #1f5bc6; }
@media (prefers-color-scheme: dark) {
  :root { --page: #0f1115; --card: #181b21; --text: #e9ebef; --muted: #9ea6b4; --line: #2a2f39; --soft: #22262e; --shadow: none;
    --good: #63d297; --warn: #edc05a; --poor: #ffa36b; --bad: #ff8f88; --calm: #8ab4ff; }
}
* { box-sizing: border-box; }
html { -webkit-text-size-adjust: 100%; }
body { display: flex; flex-direction: column; min-height: 100vh; margin: 0; background: var(--page); color: var(--text);
  font: 1rem/1.55 system-ui, -apple-system, 'Segoe UI', Roboto, sans-serif; -webkit-font-smoothing: antialiased; overflow-wrap: anywhere; }
.masthead, main, .footer { width: min(100% - 2rem, var(--width)); margin-inline: auto; }
main { flex: 1; }
h1, h2, h3 { line-height: 1.25; font-weight: 650; letter-spacing: -0.01em; }
h1 { margin: 0 0 1.25rem; font-size: 1.6rem; letter-spacing: -0.02em; }
h2 { margin: 2.5rem 0 0.85rem; font-size: 1.1rem; }
h3 { font-size: 1.05rem; }
a { color: var(--accent); text-underline-offset: 0.18em; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
.masthead { display: flex; flex-wrap: wrap; align-items: center; gap: 0.75rem 1rem; min-height: 6rem; padding: 1.5rem 0; }
.logo { flex: 1; min-width: 0; color: inherit; font-size: 1.4rem; font-weight: 700; line-height: 1.2; letter-spacing: -0.025em; text-decoration: none; }
.logo img { display: block; width: auto; height: 2.5rem; max-width: min(100%, 16rem); object-fit: contain; object-position: left; }
@media (prefers-color-scheme: dark) { .plated img { padding: 0.35rem 0.6rem; border-radius: 0.4rem; background: #fff; } }
.card { margin: 0 0 1rem; padding: 1.5rem; border: 1px solid var(--line); border-radius: var(--radius); background: var(--card); box-shadow: var(--shadow); }
.card > :first-child { margin-top: 0; }
.card > :last-child { margin-bottom: 0; }
.line { display: flex; align-items: baseline; justify-content: space-between; gap: 0.25rem 1rem; }
.muted { color: var(--muted); font-size: 0.875rem; }
button, .button { display: inline-block; max-width: 100%; padding: 0.5rem 1rem; border: 1px solid transparent; border-radius: 0.5rem;
  background: var(--accent-fill); color: var(--on-accent); font: inherit; font-size: 0.95rem; font-weight: 600; text-decoration: none; cursor: pointer; }
.secondary { border-color: color-mix(in srgb, var(--muted) 45%, transparent); background: none; color: var(--text); }
.secondary:hover { background: var(--soft); }
.prose > * { margin: 0.65rem 0 0; }
.prose > :first-child { margin-top: 0; }
.prose :is(h2, h3, h4, h5, h6) { margin-top: 1.4rem; font-size: 1rem; }
.prose :is(ul, ol) { padding-left: 1.4rem; }
.prose img { max-width: 100%; height: auto; border-radius: 0.4rem; vertical-align: middle; }
.prose code { padding: 0.1em 0.35em; border-radius: 0.3rem; background: var(--soft); font: 0.875em ui-monospace, Menlo, Consolas, monospace; }
.prose pre { padding: 0.75rem 1rem; border-radius: 0.5rem; background: var(--soft); white-space: pre-wrap; }
.prose pre code { padding: 0; }
.prose blockquote { padding-left: 1rem; border-left: 3px solid var(--line); color: var(--muted); }
.prose hr { border: 0; border-top: 1px solid var(--line); }
.scroll { overflow-x: auto; overflow-wrap: normal; }
table { border-collapse: collapse; font-size: 0.9rem; font-variant-numeric: tabular-nums; }
.prose table { width: max-content; }
.prose :is(th, td) { max-width: 22rem; vertical-align: top; padding: 0.45rem 1.5rem 0.45rem 0; border-bottom: 1px solid var(--line); text-align: left; }
.footer { margin-top: 3rem; padding-bottom: 2.5rem; color: var(--muted); font-size: 0.85rem; }
.footer:has(*) { padding-top: 1.25rem; border-top: 1px solid var(--line); }
.footer > * { margin: 0 0 0.6rem; }
.footer .line { flex-wrap: wrap; }
.footer a { color: inherit; }
.links { display: flex; flex-wrap: wrap; gap: 0.35rem 1.1rem; margin: 0; }
.footer .own { margin-bottom: 0.6rem; color: var(--text); font-weight: 600; }
.links a:not(:hover) { text-decoration: none; }
.links [aria-current=true] { color: var(--text); }
@media (width < 40rem) { .card { padding: 1rem; } .masthead { min-height: 0; padding: 1.1rem 0; } }
`;
