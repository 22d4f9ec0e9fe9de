import { z } from 'zod';
import { inputError, line, parseInput, required, text } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import { checkTemplate } from './check.ts';
import type { Content } from './content.ts';
import { languages, nearestLanguage } from './languages/index.ts';
import { type MessageChoice, requireMessage } from './message-types.ts';
import { PartError, render, type RenderRequest } from './render.ts';
import { defaultTemplate, type Template, templateFiles } from './templates.ts';

export interface TemplateKey extends MessageChoice {
  language: string;
}

const offered = [...languages.keys()];
const knownLanguage = z.object({ language: z.enum(offered, `Use one of ${offered.join(', ')}.`) });

const wording = z.object({ title: required(line(1000)), body: text(20_000) });

/**
 * Renders with the project's own template in the reader's language, or else the default in that language.
 * A reader of a language that we do not write gets the project's.
 */
export async function renderFor({ db, settings }: Services, request: RenderRequest): Promise<Content> {
  const { type: eventType, medium, view } = request;
  const project = await db.project.findUniqueOrThrow({
    where: { id: view.project.id },
    select: { language: true, messageTemplates: { where: { eventType, medium } } },
  });
  const { language } = nearestLanguage(request.language, project.language);
  const template = project.messageTemplates.find((edit) => edit.language === language);
  return render({ ...request, language, template }, templateFiles(settings.templateDir));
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
}

export async function resetTemplate(
  services: Services,
  projectId: string,
  input: TemplateKey,
): Promise<void> {
  await services.db.messageTemplate.deleteMany({ where: await rowKey(services, projectId, input) });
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
  asMistake(() => checkTemplate(input.eventType, input.medium, { ...template, body: input.body }));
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
