import { isBuiltIn } from '../events/catalogue.ts';
import type { Content, Passage, Personal } from './content.ts';
import type { Description } from './families/family.ts';
import { familyOf } from './families/index.ts';
import type { Words } from './languages/en/messages.ts';
import { asText, renderLiquid } from './liquid.ts';
import { dressed } from './mail-body.ts';
import { unbranded } from './mail-brand.ts';
import { Marks } from './marks.ts';
import { escapeHtml, type Markup } from './passage.ts';
import { prose } from './prose.ts';
import type { RenderRequest } from './render.ts';
import { layoutFile, type TemplateFiles } from './templates.ts';

export interface Letter extends Pick<
  RenderRequest,
  'type' | 'view' | 'why' | 'language' | 'brand' | 'images'
> {
  words: Words;
  content: Content;
  description: Description;
  body: Record<Markup, Passage>;
}

/**
 * Puts a body into the frame of every mail: the header, the button and the closing. The body is finished by now,
 * so no template can remove the reader's own links, or learn of them.
 */
export function frameMail(letter: Letter, files: TemplateFiles): NonNullable<Content['mail']> {
  const { type, view, language, words, content, description, brand = unbranded, images = [] } = letter;
  const { badge = null, preview = null, attachments } = description;
  const { action } = familyOf(type);
  const marks = new Marks<Passage>();
  const gap = (name: keyof Personal): string => marks.add([{ gap: name }]);
  const { logo, darkLogo, accent } = brand;
  const body = {
    text: letter.body.text,
    html: letter.body.html.map((piece) =>
      typeof piece === 'string' ? dressed(piece, images, accent) : piece,
    ),
  };
  const written = prose(brand.footer ?? '');
  const footer = { text: written.text, html: dressed(written.html, brand.footerImages, accent) };
  const frame = {
    ...content,
    ...(action && { url: gap('actionUrl'), linkLabel: words.actions[action] }),
    siteName: view.project.name,
    acknowledge:
      view.bundle?.asksToAcknowledge || (content.acknowledge && letter.why === 'page')
        ? { url: gap('acknowledgeUrl'), label: words.acknowledge }
        : (content.acknowledge ?? null),
    language,
    badge,
    preview: preview && images.reduce((words, { url }) => words.replace(` (${url})`, ''), asText(preview)),
    buttonHelp: action ? words.buttonHelp : null,
    reason: reasonFor(letter),
    links: closingLinks(letter).map(([label, name]) => ({ label, url: gap(name) })),
    logo,
    darkLogo,
    accent,
    // A status keeps its colour. A mail that tells of none wears the brand's.
    band: accent && !description.color ? accent.light : { fill: content.color, onFill: '#fff' },
    siteUrl: brand.siteUrl,
    siteLinks: [
      { label: words.website, url: brand.siteUrl },
      { label: words.support, url: brand.supportUrl },
    ].filter(({ url }) => url),
  };
  const part = (markup: Markup, print: (value: unknown) => string): Passage => {
    const variables = {
      ...frame,
      body: marks.add(body[markup]),
      footer: brand.footer && marks.add([footer[markup]]),
    };
    return marks.split(renderLiquid(files.get(layoutFile(markup))!, variables, print)).flat();
  };
  return {
    text: part('text', asText),
    html: part('html', (value) => escapeHtml(asText(value))),
    ...(attachments && { attachments }),
  };
}

function reasonFor({ type, view, why, words }: Letter): string {
  // A custom event's data is the application's, and may have a `reason` of its own.
  const given =
    isBuiltIn(type) && why !== 'subscriber' && (view.data?.reason as keyof Words['why'] | undefined);
  return words.why[given || why](view.project.name);
}

function closingLinks({ why, words }: Letter): [string, keyof Personal][] {
  const unsubscribe: [string, keyof Personal] = [words.unsubscribe, 'unsubscribeUrl'];
  if (why === 'subscriber') return [[words.preferences, 'preferencesUrl'], unsubscribe];
  if (why === 'member') return [[words.manage, 'preferencesUrl'], unsubscribe];
  return why === 'list' || why === 'customer' ? [unsubscribe] : [];
}
