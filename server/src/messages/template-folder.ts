import { join } from 'node:path';
import { closest } from 'fastest-levenshtein';
import { catalogue } from '../events/catalogue.ts';
import { StartError } from '../platform/start-error.ts';
import { checkTemplate } from './check.ts';
import { type Medium, mediaOf } from './content.ts';
import { hasTemplate } from './families/index.ts';
import { languages } from './languages/index.ts';
import { TemplateError } from './liquid.ts';
import { fill, type Markup } from './passage.ts';
import { PartError, render } from './render.ts';
import { sampleRequest } from './sample.ts';
import { filesFor, layoutFile, readFolder, splitFile, templateFiles } from './templates.ts';

/** Stops the start at a file in the operator's folder that would never be used, or would fail at sending. */
export function checkTemplateFolder(folder: string | null): void {
  if (!folder) return;
  let place = '';
  try {
    for (const [path, source] of readFolder(folder)) {
      place = `${join(folder, path)}: `;
      checkFile(path, source);
    }
  } catch (error) {
    const { message } = error instanceof PartError ? error.fault : (error as Error);
    throw new StartError(`BELFRY_TEMPLATE_DIR: ${place}${message}`);
  }
}

function checkFile(path: string, source: string): void {
  const customType = /^custom\.([^/]+)\//.exec(path)?.[1] ?? 'example';
  const types = [...Object.keys(catalogue).filter(hasTemplate), customType];
  const checks = new Map<string, () => void>();
  for (const markup of ['html', 'text'] as const)
    checks.set(layoutFile(markup), () => checkLayout(markup, source));
  for (const type of types) {
    for (const medium of mediaOf(type)) {
      for (const file of [...languages.keys()].flatMap((language) => filesFor(type, medium, language)))
        checks.set(file, () => checkWording(type, medium, source));
    }
  }

  const check = checks.get(path);
  if (check) return check();
  const nearest = closest(path.toLowerCase(), [...checks.keys()]);
  throw new TemplateError(`No message uses a file of this name. The nearest is ${nearest}.`);
}

function checkWording(type: string, medium: Medium, source: string): void {
  if (source.trim() === '') throw new TemplateError('It is empty. Its first line should be the title.');
  checkTemplate(type, medium, splitFile(source));
}

/** However a mail looks, it keeps its words, its button and its closing. */
function checkLayout(markup: Markup, source: string): void {
  const files = new Map([...templateFiles(), [layoutFile(markup), source]]);
  const personal = { actionUrl: 'the-button', unsubscribeUrl: 'the-unsubscribe-link' };
  const [confirmation, opening] = ['subscription.confirmation', 'incident.opened'].map((type) => {
    const request = sampleRequest({ type, medium: 'mail', forSubscribers: true });
    const { mail } = render({ ...request, template: { title: 'Title', body: 'the-body' } }, files);
    return fill(mail![markup], personal, markup);
  }) as [string, string];

  if (![confirmation, opening].every((mail) => mail.includes('the-body')))
    throw new TemplateError('A layout must print {{ body }}.');
  if (!confirmation.includes(personal.actionUrl)) throw new TemplateError('A layout must link to {{ url }}.');
  if (!opening.includes(personal.unsubscribeUrl))
    throw new TemplateError(
      'A layout must print the url of each of the links, so that readers can unsubscribe.',
    );
}
