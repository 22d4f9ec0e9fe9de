import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Visitor } from '../../audience/subscribers/visible.ts';
import { brandOf } from '../../brand/brand.ts';
import type { Project, Severity } from '../../generated/prisma/client.ts';
import type { SubscriberPageWords } from '../../messages/languages/en/subscriber-pages.ts';
import { languages, nearestLanguage } from '../../messages/languages/index.ts';
import type { Services } from '../../platform/services.ts';
import { statusPageUrl } from '../../platform/urls.ts';
import { html, type Html } from '../../page/render/html.ts';
import { admissionOf } from '../admission.ts';
import { type PlainPage, sendPage } from '../page.ts';

/** One answer under way: whose page it is, and in which language. */
export interface Visit {
  services: Services;
  request: FastifyRequest;
  reply: FastifyReply;
  /** Null behind a link that names nobody. */
  project: Project | null;
  language: string;
  words: SubscriberPageWords;
}

export type ProjectVisit = Visit & { project: Project };

export function browserLanguage(request: FastifyRequest): string {
  return request.headers['accept-language']?.split(/[,;]/)[0]?.trim() ?? '';
}

/** The status page passes on the language that it is being read in. */
function linkedLanguage({ query }: FastifyRequest): string | undefined {
  const { lang } = query as { lang?: unknown };
  return typeof lang === 'string' && languages.has(lang) ? lang : undefined;
}

/** In the reader's language, else the link's, else the project's, else the browser's. */
export function visitOf<Owner extends Project | null>(
  { services, request, reply }: Pick<Visit, 'services' | 'request' | 'reply'>,
  project: Owner,
  readersLanguage?: string | null,
): Visit & { project: Owner } {
  const { language, subscriberPages } = nearestLanguage(
    readersLanguage ?? linkedLanguage(request) ?? project?.language ?? browserLanguage(request),
  );
  return { services, request, reply, project, language, words: subscriberPages };
}

/** A route handler for a path with the project's `:slug`, which the gate has looked up, and perhaps a `:token`. */
export function inProject(
  services: Services,
  answer: (visit: ProjectVisit, token: string) => Promise<FastifyReply>,
): (request: FastifyRequest, reply: FastifyReply) => Promise<FastifyReply> {
  return (request, reply) => {
    const { token = '' } = request.params as { token?: string };
    return answer(visitOf({ services, request, reply }, admissionOf(request)!.project), token);
  };
}

export function visitorOf({ request }: ProjectVisit): Visitor {
  return { ip: request.ip ?? null, viewer: admissionOf(request)?.pass?.address ?? null };
}

/** Mail scanners open every link, so only a form's button does anything. */
export function isSubmitted({ request }: Visit): boolean {
  return request.method === 'POST';
}

/** Not even its name or logo is shown then. */
export function isShutOut({ project, request }: Visit): boolean {
  return project?.access === 'PRIVATE' && !admissionOf(request)?.pass;
}

/** `below` follows the first card. */
export async function show(visit: Visit, title: string, content: Html, below?: Html): Promise<FastifyReply> {
  const { reply, language } = visit;
  const project = isShutOut(visit) ? null : visit.project;
  const body = html`
    <div class="card">
      <h1>${title}</h1>
      ${content}
    </div>
    ${below}
  `;
  return sendPage(reply.header('x-robots-tag', 'noindex'), {
    title: project ? `${title} · ${project.name}` : title,
    body,
    language,
    owner: project ? await ownerOf(visit, project) : undefined,
  });
}

async function ownerOf(
  { services, request, language }: Visit,
  project: Project,
): Promise<PlainPage['owner']> {
  const brand = await brandOf(services.db, project.id);
  const lacksImages = project.access === 'PRIVATE' && admissionOf(request)?.isByLink;
  return {
    name: project.name,
    brand: lacksImages ? { ...brand, logo: null, darkLogo: null, favicon: null } : brand,
    pageWords: nearestLanguage(language).statusPage,
    root: `${request.server.prefix}/status/${project.slug}/`,
    home: statusPageUrl(services.settings, project),
  };
}

export function say(visit: Visit, title: string, message: string): Promise<FastifyReply> {
  return show(visit, title, html`<p>${message}</p>`);
}

export function sayInvalidLink(visit: Visit): Promise<FastifyReply> {
  visit.reply.code(404);
  return say(visit, visit.words.invalidLink, visit.words.copyWholeLink);
}

/** Leaves out those without a value. */
export function facts(rows: [label: string, value: string | false | null | undefined][]): Html {
  return html`<dl>
    ${rows.map(
      ([label, value]) =>
        value &&
        html`<dt>${label}</dt>
          <dd>${value}</dd>`,
    )}
  </dl>`;
}

export function severityName({ language }: Visit, severity: Severity): string {
  return nearestLanguage(language).words.severities[severity.toLowerCase() as Lowercase<Severity>];
}

/** In that language itself, so that its readers find it. */
export function languageName(tag: string): string {
  const { language } = nearestLanguage(tag);
  return new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? tag;
}
