import { catalogue, isBuiltIn, kindOf } from '../events/catalogue.ts';
import type { Medium } from './content.ts';
import { describe, familyOf, hasTemplate } from './families/index.ts';
import { words as en } from './languages/en/messages.ts';
import { TemplateError } from './liquid.ts';
import { inPart, PartError, render, type RenderRequest, takesName } from './render.ts';
import { sampleRequest } from './sample.ts';
import type { Template } from './templates.ts';
import { ANYTHING, checkVariables } from './unknown-variables.ts';

/** Throws a `PartError` for a template that names what no event has, or that fails on an ordinary one. */
export function checkTemplate(type: string, medium: Medium, template: Template): void {
  const samples = variablesLike(type);
  const personal = takesName(type, medium) ? [{ recipientName: '' }] : [];
  inPart('title', { type, medium }, () => checkVariables(template.title, samples));
  inPart('body', { type, medium }, () => checkVariables(template.body, [...samples, ...personal]));
  // Only the application knows what a custom event's data holds.
  if (isBuiltIn(type)) render({ ...sampleRequest({ type, medium }), template });
}

/** Throws a `PartError` for a template that fails for subscribers, or on an event that has only what it must. */
export function checkEveryCase(type: string, medium: Medium, template: Template): void {
  if (!isBuiltIn(type)) return;
  const { barest } = familyOf(type);
  const forSubscribers = kindOf({ type }).topic !== undefined;

  function check(request: RenderRequest, when: string): void {
    try {
      render({ ...request, template });
    } catch (error) {
      if (!(error instanceof PartError)) throw error;
      const { reason, line } = error.fault;
      const advice = 'Guard it with {% if %} or | default: "…".';
      throw new PartError(error.part, new TemplateError(`${reason} ${when}. ${advice}`, line), request);
    }
  }
  const request = sampleRequest({ type, medium, forSubscribers });
  if (forSubscribers) check(request, 'for subscribers, who do not get what is only for the team');
  if (barest)
    check({ ...request, view: { project: request.view.project, ...barest.of(request.view) } }, barest.when);
}

/** A list that is empty in one type's sample has items in a relative's. */
function variablesLike(type: string): object[] {
  const variablesOf = (type: string): object =>
    describe(type, sampleRequest({ type, medium: 'mail' }).view, en, 'UTC').variables;
  if (!isBuiltIn(type)) return [{ ...variablesOf(type), data: ANYTHING }];
  return Object.keys(catalogue)
    .filter((other) => hasTemplate(other) && familyOf(other) === familyOf(type))
    .map(variablesOf);
}
