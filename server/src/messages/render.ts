import type { EventView } from '../events/views.ts';
import { renderBody } from './body.ts';
import { colors } from './color.ts';
import type { Content, LabelledText, Medium } from './content.ts';
import { describe, familyOf } from './families/index.ts';
import { type LinkedImage, withImagesAsWords } from './images.ts';
import { nearestLanguage } from './languages/index.ts';
import { asText, renderLiquid, TemplateError } from './liquid.ts';
import type { MailBrand } from './mail-brand.ts';
import { frameMail } from './mail.ts';
import { Marks } from './marks.ts';
import { consolePageOf, linkedToConsole, sharedAcknowledgeUrl } from './team-links.ts';
import { defaultTemplate, type Template, templateFiles } from './templates.ts';

export interface RenderRequest {
  type: string;
  view: EventView;
  medium: Medium;
  language: string;
  timeZone: string;
  /** Why the reader gets it, which the closing of a mail explains. */
  why: 'subscriber' | 'member' | 'list' | 'page' | 'customer' | 'personal' | 'test';
  /** Takes the place of the default one. */
  template?: Template;
  /** A mail's look. */
  brand?: MailBrand;
  /** The uploads in the view's texts, which a mail shows. */
  images?: LinkedImage[];
  /** The project's console. Given for the team's messages, whose links lead there. */
  consoleUrl?: string;
}

/** The title or the body of a template failed. */
export class PartError extends TemplateError {
  constructor(
    readonly part: keyof Template,
    readonly fault: TemplateError,
    { type, medium }: Pick<RenderRequest, 'type' | 'medium'>,
  ) {
    const line = fault.line ? ` on line ${fault.line}` : '';
    super(`The ${part} of the ${medium} template for ${type} failed${line}: ${fault.reason}`);
  }
}

/** Puts an event into words. Throws a `TemplateError` if its template cannot be used. */
export function render(request: RenderRequest, files = templateFiles()): Content {
  const { type, medium, timeZone, consoleUrl } = request;
  const { language, words } = nearestLanguage(request.language);
  const isBrief = medium === 'sms' || medium === 'push';
  const linked = consoleUrl ? linkedToConsole(request.view, consoleUrl) : request.view;
  const view = isBrief ? withImagesAsWords(linked, words.image) : linked;
  const template = request.template ?? defaultTemplate(files, type, medium, language);
  const description = describe(type, view, words, timeZone);
  const home = consoleUrl
    ? { url: consolePageOf(view, consoleUrl), label: words.openConsole }
    : { url: view.project.url, label: words.viewStatusPage };
  const { variables, link = home } = description;
  const acknowledgeUrl = consoleUrl && sharedAcknowledgeUrl(type, view, consoleUrl);
  const names = new Marks<{ gap: 'name' }>();
  const personal = takesName(type, medium) && { recipientName: names.add({ gap: 'name' }) };

  const title = inPart('title', request, () => renderTitle(template.title, variables));
  const rendered = inPart('body', request, () => renderBody(template.body, { ...variables, ...personal }));
  const body = { text: names.split(rendered.text), html: names.split(rendered.html) };
  const content: Content = {
    title,
    text: body.text.filter((piece) => typeof piece === 'string').join(''),
    url: link.url,
    color: description.color ?? colors.blue,
    facts: filled(description.facts),
    sections: filled(description.sections),
    linkLabel: link.label,
    ...(acknowledgeUrl && { acknowledge: { url: acknowledgeUrl, label: words.acknowledge } }),
  };
  if (medium !== 'mail') return content;
  return { ...content, mail: frameMail({ ...request, language, words, content, description, body }, files) };
}

/** A mail with a one-time link goes to an address that anybody may have typed, with any words as its name. */
export function takesName(type: string, medium: Medium): boolean {
  return medium === 'mail' && !familyOf(type).action;
}

export function inPart<Result>(
  part: keyof Template,
  message: Pick<RenderRequest, 'type' | 'medium'>,
  work: () => Result,
): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof TemplateError ? new PartError(part, error, message) : error;
  }
}

function renderTitle(source: string, variables: object): string {
  const title = renderLiquid(source, variables, asText)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  if (!title) throw new TemplateError('it comes out empty');
  return title;
}

function filled(texts: LabelledText[] = []): LabelledText[] {
  return texts.filter(({ value }) => value);
}
