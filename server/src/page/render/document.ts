import { createHash } from 'node:crypto';
import type { Shades } from '../../brand/accent.ts';
import type { Brand } from '../../brand/brand.ts';
import { type Fragment, Html, html } from './html.ts';
import { baseCss } from './look/base.ts';

export interface Document {
  language: string;
  title: string;
  brand: Brand;
  /** Rules beyond those that all pages share. */
  css: string;
  /** What the Content-Security-Policy allows beyond styles and the site's own images. */
  allowed?: string[];
  head?: Fragment;
  body: Html;
}

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('base64');
}

/** A whole page, and its policy. The page holds the policy too, for hosts that send no headers. */
export function writeDocument({ language, title, brand, css, allowed = [], head, body }: Document): {
  markup: string;
  policy: string;
} {
  const { light, dark } = brand.accent;
  // A browser hashes a style sheet after it has made its line ends alike.
  const rules = `${baseCss}${css}
:root { ${accentRules(light)} }
@media (prefers-color-scheme: dark) { :root { ${accentRules(dark)} } }
${brand.css}`.replace(/\r\n?/g, '\n');
  const policy = [
    "default-src 'none'",
    `style-src 'sha256-${sha256(rules)}'`,
    "style-src-attr 'unsafe-inline'",
    "img-src 'self' data:",
    'font-src data:',
    "form-action 'self'",
    "base-uri 'none'",
    ...allowed,
  ].join('; ');
  const { markup } = html`<!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="content-security-policy" content="${policy}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        ${new Html(`<style>${rules}</style>`)} ${head}
      </head>
      <body>
        ${body}
      </body>
    </html>`;
  return { markup, policy: `${policy}; frame-ancestors 'none'` };
}

function accentRules({ text, fill, onFill }: Shades): string {
  return `--accent: ${text}; --accent-fill: ${fill}; --on-accent: ${onFill};`;
}
