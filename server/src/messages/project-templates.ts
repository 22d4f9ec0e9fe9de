import { z } from 'zod';
import { brandOf } from '../brand/brand.ts';
import { cut } from '../platform/cut.ts';
import { inputError, line, parseInput, required, text } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import { checkEveryCase, checkTemplate } from './check.ts';
import type { Content } from './content.ts';
import { languages, nearestLanguage } from './languages/index.ts';
import { TemplateError } from './liquid.ts';
import { mailBrand } from './mail-brand.ts';
import { type MessageChoice, requireMessage } from './message-types.ts';
import { PartError, render, type RenderRequest } from './render.ts';
import type { Fault } from './template-faults.ts';
import { defaultTemplate, type Template, templateFiles } from './templates.ts';

export interface TemplateKey extends MessageChoice {
  language: string;
}

const MAX_CAUSE_LENGTH = 500;

const offered = [...languages.keys()];
const knownLanguage = z.object({ language: z.enum(offered, `Use one of ${offered.join(', ')}.`) });

const wording = z.object({ title: required(line(1000)), body: text(20_000) });

export interface Worded {
  content: Content;
  /** The template that should have been used failed, and the content is in the default wording. */
  fault?: Fault;
}

/**
 * Renders with the project's own template in the reader's language, or else the default in that language.
 * A reader of a language that we do not write gets the project's. A template that fails gives way to the next:
 * the project's to the template folder's, and that to the built-in one.
 */
export async function wordFor(services: Services, given: RenderRequest): Promise<Worded> {
  const { db, settings } = services;
  const { type: eventType, medium, view } = given;
  const project = await db.project.findUniqueOrThrow({
    where: { id: view.project.id },
    include: { messageTemplates: { where: { eventType, medium } } },
  });
  const brand =
    given.brand ??
    (medium === 'mail' ? await mailBrand(services, project, await brandOf(db, project.id)) : undefined);
  const request = { ...given, brand };
  const { language } = nearestLanguage(request.language, project.language);
  const edit = project.messageTemplates.find((each) => each.language === language);
  const files = templateFiles(settings.templateDir);

  let fault: Fault | undefined;
  for (const template of [...(edit ? [edit] : []), ...(settings.templateDir ? [undefined] : [])]) {
    try {
      return { content: render({ ...request, language, template }, files), fault };
    } catch (error) {
      if (!(error instanceof TemplateError)) throw error;
      const source = template ? '' : ' (in BELFRY_TEMPLATE_DIR)';
      fault ??= { eventType, medium, language, cause: cut(error.message, MAX_CAUSE_LENGTH) + source };
    }
  }
  return { content: render({ ...request, language }), fault };
}

export async function renderFor(services: Services, request: RenderRequest): Promise<Content> {
  return (await wordFor(services, request)).content;
}

/** Whether an SMS or push depends on a maintenance's expected impact. The built-in ones do not. */
export async function briefTextShowsImpact(services: Services, request: RenderRequest): Promise<boolean> {
  const { medium, view } = request;
  const { maintenance } = view;
  if (!maintenance || (medium !== 'sms' && medium !== 'push')) return false;
  async function wordsWith(impact: string | null): Promise<string> {
    const changed = { ...view, maintenance: { ...maintenance!, impact } };
    const { title, text } = await renderFor(services, { ...request, view: changed });
    return title + text;
  }
  return (await wordsWith(null)) !== (await wordsWith('An impact.'));
}

/** The template in use: the project's own, or else the default. */
export async function templateOf(
  services: Services,
  projectId: string,
  input: TemplateKey,
): Promise<Template & { edited: boolean }> {
  const where = await rowKey(services, projectId, input);
  const edit = await services.db.messageTemplate.findFirst({ where });
  const files = templateFiles(services.settings.templateDir);
  const { title, body } = edit ?? defaultTemplate(files, input.eventType, input.medium, input.language);
  return { title, body, edited: edit !== null };
}

export async function saveTemplate(
  services: Services,
  projectId: string,
  input: TemplateKey & Template,
): Promise<void> {
  const key = await rowKey(services, projectId, input);
  const template = checked(input);
  await services.db.messageTemplate.upsert({
    where: { projectId_eventType_medium_language: key },
    create: { ...key, ...template },
    update: template,
  });
  await services.db.templateFault.deleteMany({ where: key });
}

export async function resetTemplate(
  services: Services,
  projectId: string,
  input: TemplateKey,
): Promise<void> {
  const where = await rowKey(services, projectId, input);
  await services.db.messageTemplate.deleteMany({ where });
  await services.db.templateFault.deleteMany({ where });
}

/** Also refuses a key that names no template. */
export async function rowKey(
  services: Services,
  projectId: string,
  input: TemplateKey,
): Promise<TemplateKey & { projectId: string }> {
  await requireMessage(services, projectId, input);
  const { language } = parseInput(knownLanguage, input);
  return { projectId, eventType: input.eventType, medium: input.medium, language };
}

/** The template as it would be stored. */
export function checked(input: MessageChoice & Template): Template {
  const template = parseInput(wording, input);
  // The lines are counted as they were typed, before blank ones at the top are trimmed.
  const typed = { ...template, body: input.body };
  asMistake(() => checkTemplate(input.eventType, input.medium, typed));
  asMistake(() => checkEveryCase(input.eventType, input.medium, typed));
  return template;
}

/** Reports a template's failure as its author's mistake, at the part that failed. */
export function asMistake<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof PartError ? inputError('INVALID', [error.part], error.fault.message) : error;
  }
}
