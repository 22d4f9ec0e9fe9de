import type { FastifyReply } from 'fastify';
import { defaultBrand } from '../brand/brand.ts';
import { type Branding, favicon, footer, masthead } from '../page/render/branding.ts';
import { writeDocument } from '../page/render/document.ts';
import { type Html, html } from '../page/render/html.ts';
import { formCss } from '../page/render/look/forms.ts';

/** A page that is written for one request, such as a form. */
export interface PlainPage {
  title: string;
  body: Html;
  language?: string;
  head?: Html;
  /** Whose page it is, and where their name links to. */
  owner?: Branding & { home: string };
  /** What its policy allows. Without any, it runs no script. */
  allowed?: string[];
}

export function sendPage(reply: FastifyReply, { owner, head, body, ...page }: PlainPage): FastifyReply {
  const { markup, policy } = writeDocument({
    ...page,
    language: page.language ?? 'en',
    brand: owner?.brand ?? defaultBrand,
    css: formCss,
    head: [owner && favicon(owner), head],
    body: html`${owner && masthead(owner, owner.home, html`<a class="back" href="${owner.home}">${owner.pageWords.back}</a>`)}
      <main>${body}</main>
      ${owner && footer(owner)}`,
  });
  return reply
    .type('text/html; charset=utf-8')
    .header('content-security-policy', policy)
    .header('cache-control', 'no-store')
    .send(markup);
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
