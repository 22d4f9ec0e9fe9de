import type { EventView } from '../events/views.ts';
import { renderBody } from './body.ts';
import { colorOf } from './color.ts';
import type { Content, LabelledText, Medium, Passage, Personal } from './content.ts';
import { nearestLanguage } from './languages/index.ts';
import { asText, renderLiquid, TemplateError } from './liquid.ts';
import { Marks } from './marks.ts';
import { escapeHtml, type Markup } from './passage.ts';
import { defaultTemplate, mailLayout, type Template } from './templates.ts';
import { type Variables, variablesOf } from './variables.ts';

export { TemplateError };

export interface RenderRequest {
  type: string;
  view: EventView;
  medium: Medium;
  language: string;
  timeZone: string;
  /** Why the reader gets it, which the closing of a mail explains. */
  why: 'subscriber' | 'member' | 'list' | 'personal' | 'test';
  /** Takes the place of the default one. */
  template?: Template;
}

/** Puts an event into words. Throws a `TemplateError` if its template cannot be used. */
export function render(request: RenderRequest): Content {
  const { type, view, medium, timeZone, why, template = defaultTemplate(type, medium) } = request;
  const { language, words } = nearestLanguage(request.language);
  const variables = variablesOf(type, view, words, timeZone);
  const gaps = new Marks<{ gap: keyof Personal }>();
  const personal = medium === 'mail' && { recipientName: gaps.add({ gap: 'name' }) };

  const title = naming('title', request, () => renderLiquid(template.title, variables, asText));
  const body = naming('body', request, () => renderBody(template.body, { ...variables, ...personal }));
  const content: Content = {
    title: oneLine(title),
    text: gaps
      .split(body.text)
      .filter((piece) => typeof piece === 'string')
      .join(''),
    url: view.incident?.url ?? view.project.url,
    color: colorOf(view),
    facts: factsOf(variables),
    sections: sectionsOf(variables),
    linkLabel: view.incident ? words.viewIncident : words.viewStatusPage,
  };
  if (medium !== 'mail') return content;

  const { update } = variables;
  const frame = {
    ...variables,
    ...content,
    language,
    // Subjects stay the same along a thread, so it is the line beside them that tells the news.
    preview: update && oneLine(`${update.status}: ${update.body.text}`),
    reason: words.why[why](view.project.name),
    unsubscribeUrl: why === 'personal' || why === 'test' ? null : gaps.add({ gap: 'unsubscribeUrl' }),
  };
  const part = (markup: Markup, print: (value: unknown) => string): Passage =>
    gaps.split(renderLiquid(mailLayout(markup), { ...frame, body: body[markup] }, print, Infinity));
  return {
    ...content,
    mail: { text: part('text', asText), html: part('html', (value) => escapeHtml(asText(value))) },
  };
}

function naming<Result>(part: keyof Template, { type, medium }: RenderRequest, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    if (!(cause instanceof TemplateError)) throw cause;
    throw new TemplateError(`The ${part} of the ${medium} template for ${type} failed: ${cause.message}`, {
      cause,
    });
  }
}

function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

function factsOf({ incident, components, words }: Variables): LabelledText[] {
  if (!incident) return [];
  return [
    { label: words.severity, value: incident.severity },
    { label: words.status, value: incident.status },
    { label: words.affected, value: components.map(({ name }) => name).join(', ') },
    { label: words.duration, value: incident.duration ?? '' },
  ].filter(({ value }) => value);
}

function sectionsOf({ incident, words }: Variables): LabelledText[] {
  return (['impact', 'rootCause', 'recommendedAction'] as const)
    .map((name) => ({ label: words[name], value: incident?.[name]?.text ?? '' }))
    .filter(({ value }) => value);
}
