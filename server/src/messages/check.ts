import { catalogue, isBuiltIn } from '../events/catalogue.ts';
import type { Medium } from './content.ts';
import { describe, familyOf, hasTemplate } from './families/index.ts';
import { en } from './languages/en.ts';
import { inPart, render, takesName } from './render.ts';
import { sampleRequest } from './sample.ts';
import type { Template } from './templates.ts';
import { ANYTHING, checkVariables } from './unknown-variables.ts';

/** Throws a `PartError` for a template that would fail at sending, as far as that can be known beforehand. */
export function checkTemplate(type: string, medium: Medium, template: Template): void {
  const samples = variablesLike(type);
  const personal = takesName(type, medium) ? [{ recipientName: '' }] : [];
  inPart('title', { type, medium }, () => checkVariables(template.title, samples));
  inPart('body', { type, medium }, () => checkVariables(template.body, [...samples, ...personal]));
  // Only the application knows what a custom event's data holds.
  if (isBuiltIn(type)) render({ ...sampleRequest({ type, medium }), template });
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
