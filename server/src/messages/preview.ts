import { z } from 'zod';
import { type Brand, brandOf } from '../brand/brand.ts';
import { isBuiltIn, kindOf } from '../events/catalogue.ts';
import { projectView } from '../events/project-view.ts';
import type { Project } from '../generated/prisma/client.ts';
import { parseInput } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import { consoleUrl } from '../platform/urls.ts';
import type { Content, Medium, Personal } from './content.ts';
import { mailBrand } from './mail-brand.ts';
import { fill } from './passage.ts';
import { asMistake, checked, renderFor, rowKey, type TemplateKey } from './project-templates.ts';
import { render } from './render.ts';
import { sampleRequest } from './sample.ts';
import { countSegments, smsText } from './sms-text.ts';
import { type Template, templateFiles } from './templates.ts';

export interface Draft extends TemplateKey, Template {
  forSubscribers: boolean;
  /** For a custom type. */
  data?: unknown;
}

export interface Preview extends Content {
  html: string | null;
  /** Of an SMS. */
  segments?: number;
}

const sampleData = z.object({ data: z.record(z.string(), z.unknown(), 'Use a JSON object.').nullish() });

const reader: Personal = {
  name: 'Reader',
  unsubscribeUrl: 'https://example.com/unsubscribe',
  preferencesUrl: 'https://example.com/preferences',
  actionUrl: 'https://example.com/one-time-link',
  acknowledgeUrl: 'https://example.com/acknowledge',
};

/** What a template, saved or not, makes of a sample event. It is refused as it would be on saving. */
export async function previewTemplate(services: Services, project: Project, draft: Draft): Promise<Preview> {
  const { settings } = services;
  const { eventType: type, medium, language } = await rowKey(services, project.id, draft);
  const template = checked(draft);
  const { data } = parseInput(sampleData, draft);
  const { notation, timeZone } = project;
  const { forSubscribers } = draft;
  const sample = sampleRequest({
    type,
    medium,
    project: projectView(settings, project),
    notation,
    forSubscribers,
  });
  if (data && !isBuiltIn(type)) sample.view.data = data;

  const files = templateFiles(settings.templateDir);
  const brand = await mailBrand(services, project, await brandOf(services.db, project.id));
  const forTeam = !forSubscribers && kindOf({ type }).routable ? consoleUrl(settings, project) : undefined;
  const content = asMistake(() =>
    render({ ...sample, language, timeZone, template, brand, consoleUrl: forTeam }, files),
  );
  return asPreview(content, sample.medium);
}

/** The HTML of a subscriber's mail about a sample incident, in a brand that need not be saved. */
export async function previewBrandedMail(
  services: Services,
  project: Project,
  draft: Brand,
): Promise<string> {
  const { notation, language, timeZone } = project;
  const sample = sampleRequest({
    type: 'incident.opened',
    medium: 'mail',
    project: projectView(services.settings, project),
    notation,
    forSubscribers: true,
  });
  const brand = await mailBrand(services, project, draft);
  return asPreview(await renderFor(services, { ...sample, language, timeZone, brand }), 'mail').html!;
}

/** The message as it arrives, with stand-ins for the reader's name and links. */
export function asPreview({ mail, ...content }: Content, medium: Medium): Preview {
  if (medium === 'sms') {
    const text = smsText(content);
    return { ...content, text, html: null, segments: countSegments(text) };
  }
  if (!mail) return { ...content, html: null };
  return { ...content, text: fill(mail.text, reader, 'text'), html: fill(mail.html, reader, 'html') };
}
