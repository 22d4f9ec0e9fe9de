import { createHash } from 'node:crypto';
import type { FastifyReply } from 'fastify';

/** Markup that is safe to send as it is. Make it with `html`. */
export class Html {
  constructor(readonly markup: string) {}
}

type Part = Html | string | number | false | null | undefined | Part[];

/** A template whose values are escaped unless they are `Html`. Lists are joined; false and null leave nothing. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Html {
  return new Html(String.raw({ raw: strings }, ...parts.map(markupOf)));
}

function markupOf(part: Part): string {
  if (part instanceof Html) return part.markup;
  if (Array.isArray(part)) return part.map(markupOf).join('');
  if (part === false) return '';
  return String(part ?? '').replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

const css = `
:root { color-scheme: light dark; --page: #f6f7f9; --card: #fff; --text: #1b1f27; --muted: #565e6c; --line: #dde1e7;
  --accent: #3049c4; --good: #17703a; --warn: #8a5700; --bad: #b3261e; }
@media (prefers-color-scheme: dark) {
  :root { --page: #14161b; --card: #1e2128; --text: #e8eaee; --muted: #a3aab7; --line: #343945;
    --accent: #9fb0ff; --good: #6fd394; --warn: #f0be5c; --bad: #ff9188; }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--text); font: 1rem/1.55 system-ui, sans-serif; }
main { max-width: 44rem; margin: 0 auto; padding: 3rem 1rem; overflow-wrap: anywhere; }
h1, h2, h3 { line-height: 1.25; }
h1 { font-size: 1.6rem; margin: 0 0 1.25rem; }
h2 { font-size: 1.15rem; margin: 2rem 0 0.75rem; }
h3 { font-size: 1.05rem; }
a { color: var(--accent); }
pre { overflow-x: auto; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
button, .button, input, select { font: inherit; max-width: 100%; padding: 0.55rem 0.75rem; border: 1px solid var(--muted);
  border-radius: 0.5rem; background: var(--card); color: var(--text); }
button, .button { display: inline-block; padding-inline: 1.1rem; background: var(--accent); border-color: var(--accent);
  color: var(--card); font-weight: 600; text-decoration: none; cursor: pointer; }
.secondary { background: none; color: var(--accent); }
label { display: block; margin: 0 0 1rem; font-weight: 600; }
label > input, label > select { display: block; width: 100%; margin-top: 0.3rem; font-weight: 400; }
label:has([type=checkbox], [type=radio]) { display: flex; align-items: center; gap: 0.6rem; margin: 0; padding: 0.35rem 0; font-weight: 400; }
label > [type=checkbox], label > [type=radio] { flex: none; width: 1.15rem; height: 1.15rem; margin: 0; accent-color: var(--accent); }
fieldset { min-width: 0; margin: 0 0 1.25rem; padding: 0; border: 0; }
legend { padding: 0; margin-bottom: 0.3rem; font-weight: 600; }
dt { color: var(--muted); font-size: 0.9rem; }
dd { margin: 0 0 0.75rem; }
.indent { margin-inline-start: 1.75rem; }
.actions { display: flex; flex-wrap: wrap; align-items: center; gap: 0.75rem; }
.aside { margin-top: 6rem; }
.honeypot { display: none; }
.card { background: var(--card); border: 1px solid var(--line); border-radius: 0.6rem; padding: 1.25rem; margin: 0 0 1rem; }
.card > :first-child { margin-top: 0; }
.card > :last-child { margin-bottom: 0; }
.rows { list-style: none; margin: 0; padding: 0; }
.rows > li { display: flex; justify-content: space-between; gap: 1rem; padding: 0.6rem 0; }
.rows > li + li { border-top: 1px solid var(--line); }
.rows > li > :last-child { flex: none; }
.muted { color: var(--muted); font-size: 0.9rem; }
.good { color: var(--good); }
.warn { color: var(--warn); }
.bad { color: var(--bad); }
`;

/** A stylesheet, and the policy that allows it. */
export interface Layout {
  style: Html;
  policy: string;
}

/** The shared look with more rules. Nothing is loaded or run, but for what `allowed` adds to the policy. */
export function layout(moreCss = '', allowed: string[] = []): Layout {
  const rules = css + moreCss;
  const policy = [
    "default-src 'none'",
    `style-src 'sha256-${createHash('sha256').update(rules).digest('base64')}'`,
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
    ...allowed,
  ];
  return { style: new Html(`<style>${rules}</style>`), policy: policy.join('; ') };
}

const plain = layout();

/** Sends a whole page. In the plain layout, it runs no script and loads nothing. */
export function sendPage(
  reply: FastifyReply,
  page: { title: string; body: Html; language?: string; head?: Html },
  { style, policy } = plain,
): FastifyReply {
  const document = html`<!doctype html>
    <html lang="${page.language ?? 'en'}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${page.title}</title>
        ${style} ${page.head}
      </head>
      <body>
        <main>${page.body}</main>
      </body>
    </html>`;
  return reply
    .type('text/html; charset=utf-8')
    .header('content-security-policy', policy)
    .header('cache-control', 'no-store')
    .send(document.markup);
}

/** A page that only has something to say. */
export function sendNotice(reply: FastifyReply, title: string, message: string): FastifyReply {
  return sendPage(reply, {
    title,
    body: html`<div class="card">
      <h1>${title}</h1>
      <p>${message}</p>
    </div>`,
  });
}
