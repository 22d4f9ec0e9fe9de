/** For subscribers' forms, and for pages that only have something to say. */
export const formCss = `
:root { --width: 36rem; }
main:first-child { padding-top: 4rem; }
h1 { font-size: 1.4rem; }
.back { font-size: 0.9rem; font-weight: 500; text-decoration: none; }
input, select, textarea { max-width: 100%; padding: 0.55rem 0.75rem; border: 1px solid color-mix(in srgb, var(--muted) 75%, transparent);
  border-radius: 0.5rem; background: var(--card); color: var(--text); font: inherit; }
label { display: block; margin: 0 0 1rem; font-weight: 600; }
label > input, label > select, label > textarea { display: block; width: 100%; margin-top: 0.3rem; font-weight: 400; }
label:has([type=checkbox], [type=radio]) { display: flex; align-items: center; gap: 0.6rem; margin: 0; padding: 0.35rem 0; font-weight: 400; }
label > [type=checkbox], label > [type=radio] { flex: none; width: 1.15rem; height: 1.15rem; margin: 0; accent-color: var(--accent); }
fieldset { min-width: 0; margin: 0 0 1.25rem; padding: 0; border: 0; }
legend { padding: 0; margin-bottom: 0.3rem; font-weight: 600; }
dt { color: var(--muted); font-size: 0.875rem; }
dd { margin: 0 0 0.75rem; }
pre { overflow-x: auto; }
.indent { margin-inline-start: 1.75rem; }
.scrolls { max-height: min(21.75rem, 55vh); overflow-y: auto; margin: 0.35rem 0; padding: 0.25rem 0.75rem; border: 1px solid var(--line); border-radius: 0.5rem; }
.actions { display: flex; flex-wrap: wrap; align-items: center; gap: 0.75rem; }
.large { display: flex; justify-content: center; width: 100%; margin: 1rem 0; padding: 1rem; font-size: 1.1rem; }
.aside { margin-top: 6rem; }
.honeypot { display: none; }
.rows { list-style: none; margin: 0; padding: 0; }
.rows > li { display: flex; justify-content: space-between; gap: 1rem; padding: 0.6rem 0; }
.rows > li + li { border-top: 1px solid var(--line); }
.rows > li > :last-child { flex: none; }
.good { color: var(--good); }
.warn { color: var(--warn); }
.bad { color: var(--bad); }
`;
