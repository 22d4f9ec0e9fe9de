import type { Visible } from '../../audience/subscribers/visible.ts';
import { InputError, type Problem } from '../../platform/input.ts';
import { inOrder } from '../../status/layout.ts';
import { html, type Html } from '../../page/render/html.ts';
import type { ProjectVisit, Visit } from './frame.ts';

/** With more components than this, their list scrolls, so that the rest of the form stays near. */
const MANY_COMPONENTS = 15;

/** A form's values. A name can come several times, or not at all. */
export interface Values {
  one: (name: string) => string;
  all: (name: string) => string[];
}

export function valuesFrom(all: Values['all']): Values {
  return { all, one: (name) => all(name)[0] ?? '' };
}

export function posted({ request }: Visit): Values {
  const body = (request.body ?? {}) as Record<string, unknown>;
  return valuesFrom((name) => [body[name]].flat().filter((value) => typeof value === 'string'));
}

/** Gives the visitor's mistake instead of throwing it. */
export async function mistakeIn(work: Promise<unknown>): Promise<Problem | undefined> {
  try {
    await work;
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.problems[0];
    throw error;
  }
}

export function inWords({ words: { problems } }: Visit, { code, field }: Problem, isChat = false): string {
  const name = field?.[0] === 'groups' ? 'components' : (field?.[0] ?? '');
  if (name === 'url' && code === 'TAKEN') return problems.urlTaken;
  if (name === 'url' && isChat) return problems.chatUrl;
  if (code === 'THROTTLED') return problems.noMoreCodes;
  return (problems as Record<string, string>)[name] ?? problems.other;
}

export function alert(message: string | false | undefined): Html | undefined {
  return message ? html`<p class="bad" role="alert">${message}</p>` : undefined;
}

export function hidden(name: string, value: string): Html {
  return html`<input type="hidden" name="${name}" value="${value}" />`;
}

export function tick(
  type: 'checkbox' | 'radio',
  name: string,
  value: string,
  on: boolean,
  label: string,
): Html {
  return html`<label
    ><input type="${type}" name="${name}" value="${value}" ${on && 'checked'} /> ${label}</label
  >`;
}

export function select(
  label: string,
  name: string,
  chosen: string,
  options: [value: string, text: string][],
): Html {
  return html`<label>
    ${label}
    <select name="${name}">
      ${options.map(([value, text]) => html`<option value="${value}" ${value === chosen && 'selected'}>${text}</option>`)}
    </select>
  </label>`;
}

export function nameField(label: string, value: string): Html {
  return html`<label
    >${label} <input name="name" value="${value}" maxlength="200" autocomplete="name"
  /></label>`;
}

export function urlField(label: string, value: string, isRequired = true): Html {
  return html`<label
    >${label}
    <input
      type="url"
      name="url"
      value="${value}"
      maxlength="2000"
      autocomplete="off"
      ${isRequired && 'required'}
  /></label>`;
}

/** A box for each group and component, in the status page's order. */
export async function componentTicks(
  { services: { db }, project, words }: ProjectVisit,
  { all }: Values,
  visible: Visible,
): Promise<Html[]> {
  const query = { where: { projectId: project.id }, orderBy: inOrder };
  const groups = await db.componentGroup.findMany({
    ...query,
    include: { components: { where: { archivedAt: null }, orderBy: inOrder } },
  });
  const loose = await db.component.findMany({ where: { ...query.where, groupId: null, archivedAt: null } });
  const box = (component: (typeof loose)[number]): Html =>
    tick('checkbox', 'components', component.key, all('components').includes(component.key), component.name);

  const isVisible = ({ id }: { id: string }): boolean => visible.has(id);

  const ticks = [...groups, ...loose]
    .filter(isVisible)
    .sort((one, other) => one.position - other.position)
    .map((item) =>
      'components' in item
        ? html`${tick('checkbox', 'groups', item.key, all('groups').includes(item.key), words.wholeGroup(item.name))}
            <div class="indent">${item.components.filter(isVisible).map(box)}</div>`
        : box(item),
    );
  const count = [...loose, ...groups.flatMap(({ components }) => components)].filter(isVisible).length;
  return count > MANY_COMPONENTS ? [html`<div class="scrolls">${ticks}</div>`] : ticks;
}
