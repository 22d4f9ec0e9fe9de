import { graphql } from '../../generated/gql.ts';
import type { ComponentsQuery } from '../../generated/graphql.ts';

export const LayoutQuery = graphql(`
  query Components($slug: String!) {
    project(slug: $slug) {
      components {
        id
        key
        name
        description
        position
        status
        ownStatus
        group {
          key
        }
      }
      componentGroups {
        id
        key
        name
        position
      }
    }
  }
`);

export type Layout = NonNullable<ComponentsQuery['project']>;
export type Component = Layout['components'][number];
export type ComponentGroup = Layout['componentGroups'][number];
export type Entry = Component | ComponentGroup;

export function isComponent(entry: Entry): entry is Component {
  return 'status' in entry;
}

export function groupOf(entry: Entry): string | undefined {
  return isComponent(entry) ? entry.group?.key : undefined;
}

/** As readers see them: each group followed by its components. */
export function entriesOf({ components, componentGroups }: Layout): Entry[] {
  return [...componentGroups, ...components.filter((component) => !component.group)]
    .toSorted((a, b) => a.position - b.position)
    .flatMap((entry) => [entry, ...components.filter((component) => component.group?.key === entry.key)]);
}

/** Every key, after an entry changes places with its neighbour of the same level. Null if it has none. */
export function keysAfterMoving(entries: Entry[], entry: Entry, step: -1 | 1): string[] | null {
  const siblings = entries.filter((other) => groupOf(other) === groupOf(entry));
  const neighbour = siblings[siblings.indexOf(entry) + step];
  if (!neighbour) return null;
  return entries
    .with(entries.indexOf(entry), neighbour)
    .with(entries.indexOf(neighbour), entry)
    .map(({ key }) => key);
}
