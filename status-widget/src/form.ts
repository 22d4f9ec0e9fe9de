import type { Answer, Followed, Page } from './api.ts';
import { type Child, h } from './dom.ts';
import type { Words } from './words.ts';

/** What a dialog is about. */
export interface Subject {
  project: string;
  page: Page;
  words: Words;
  /** Set when the visitor is to follow only this incident. */
  incident?: string;
}

/** Something that the visitor can be told: the code of an error in `words`, and the field at fault. */
export class Mistake extends Error {
  constructor(
    readonly code: string,
    readonly field = '',
  ) {
    super(code);
  }
}

export function throwMistake({ userErrors: [error] }: Answer): void {
  if (error) throw new Mistake(error.code, error.field?.[0]);
}

/** A form that runs one submission at a time, and says what went wrong above its `actions`. */
export function form(
  words: Words,
  submit: (values: FormData) => Promise<void>,
  fields: Child,
  actions: Child,
): HTMLFormElement {
  const problem = h('p', { id: 'problem', role: 'alert', part: 'error' });
  const element = h(
    'form',
    { novalidate: true, onsubmit },
    fields,
    problem,
    h('div', { class: 'row' }, actions),
  );

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (element.ariaBusy) return;
    element.ariaBusy = 'true';
    problem.textContent = '';
    element.querySelector('[aria-invalid]')?.removeAttribute('aria-invalid');
    try {
      await submit(new FormData(element, event.submitter));
    } catch (error) {
      explain(error instanceof Mistake ? error : new Mistake('failed'));
    }
    element.ariaBusy = null;
  }

  function explain({ code, field }: Mistake): void {
    const errors: Partial<Record<string, string>> = words.errors;
    problem.textContent = errors[field] ?? errors[code] ?? words.errors.failed;
    const input = element.elements.namedItem(field);
    if (!(input instanceof HTMLInputElement)) return;
    input.ariaInvalid = 'true';
    input.focus();
  }

  return element;
}

export function textField(label: string, name: string, attributes: Record<string, string>): HTMLElement {
  return h(
    'label',
    {},
    label,
    h('input', { name, part: 'input', 'aria-describedby': 'problem', ...attributes }),
  );
}

export function option(
  type: string,
  label: string,
  name: string,
  value: string,
  checked: boolean,
): HTMLElement {
  return h('label', { class: 'option' }, h('input', { type, name, value, checked }), label);
}

/** Everything, or some groups and components. For an incident there is nothing to choose, so it is named. */
export function scopeFields({ page, words, incident }: Subject, chosen?: Followed): Child {
  if (incident) return h('p', { class: 'topic' }, page.incidents.find(({ id }) => id === incident)?.title);
  if (page.components.length === 0) return null;

  const box = (list: keyof Followed, { key, name }: { key: string; name: string }): HTMLElement =>
    option('checkbox', name, list, key, chosen?.[list].includes(key) ?? false);
  // Components come in the status page's order, so a group takes the place of its first member.
  const boxes = page.components.map((component, index) => {
    const group = page.groups.find(({ key }) => key === component.group);
    if (!group) return box('components', component);
    if (page.components[index - 1]?.group === group.key) return null;
    const members = page.components.filter((each) => each.group === group.key);
    return [
      box('groups', group),
      h(
        'div',
        { class: 'indent' },
        members.map((each) => box('components', each)),
      ),
    ];
  });
  const isNarrowed = Boolean(chosen?.components.length || chosen?.groups.length);
  return h(
    'fieldset',
    {},
    h('legend', {}, words.about),
    option('radio', words.everything, 'scope', 'all', !isNarrowed),
    option('radio', words.selected, 'scope', 'some', isNarrowed),
    h('div', { class: 'components indent' }, boxes),
  );
}

export function chosenScope(
  { incident }: Subject,
  values: FormData,
): Partial<Followed> & { incident?: string } {
  if (values.get('scope') !== 'some') return { incident };
  const components = values.getAll('components') as string[];
  const groups = values.getAll('groups') as string[];
  // To the API, an empty choice means everything.
  if (components.length + groups.length === 0) throw new Mistake('nothingChosen');
  return { components, groups };
}

export function primaryButton(label: string): HTMLElement {
  return h('button', { class: 'primary', part: 'button primary' }, label);
}

/** Takes the focus, so that it is read out, and the keyboard stays in the dialog when its form is gone. */
export function announce(inPlaceOf: Element, ...text: Child[]): void {
  const message = h('p', { role: 'status', tabindex: '-1', part: 'message' }, text);
  inPlaceOf.replaceWith(message);
  message.focus();
}
