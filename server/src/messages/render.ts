import type { EventView } from '../events/views.ts';
import { renderBody } from './body.ts';
import { colors } from './color.ts';
import type { Content, LabelledText, Medium } from './content.ts';
import { describe } from './families/index.ts';
import { nearestLanguage } from './languages/index.ts';
import { asText, renderLiquid, TemplateError } from './liquid.ts';
import { frameMail } from './mail.ts';
import { Marks } from './marks.ts';
import { defaultTemplate, type Template } from './templates.ts';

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
  const { type, view, medium, timeZone } = request;
  const { language, words } = nearestLanguage(request.language);
  const template = request.template ?? defaultTemplate(type, medium, language);
  const description = describe(type, view, words, timeZone);
  const { variables, link = { url: view.project.url, label: words.viewStatusPage } } = description;
  const names = new Marks<{ gap: 'name' }>();
  // A mail with a one-time link goes to an address that anybody may have typed, with any name.
  const personal = medium === 'mail' && !description.action && { recipientName: names.add({ gap: 'name' }) };

  const title = naming('title', request, () => renderLiquid(template.title, variables, asText));
  const rendered = naming('body', request, () => renderBody(template.body, { ...variables, ...personal }));
  const body = { text: names.split(rendered.text), html: names.split(rendered.html) };
  const content: Content = {
    title: oneLine(title),
    text: body.text.filter((piece) => typeof piece === 'string').join(''),
    url: link.url,
    color: description.color ?? colors.blue,
    facts: filled(description.facts),
    sections: filled(description.sections),
    linkLabel: link.label,
  };
  if (medium !== 'mail') return content;
  return { ...content, mail: frameMail({ ...request, language, words, content, description, body }) };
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

function filled(texts: LabelledText[] = []): LabelledText[] {
  return texts.filter(({ value }) => value);
}
