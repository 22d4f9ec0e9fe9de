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
        tellAt
        startDate
        onlyFor
        declared
        group {
          key
        }
      }
      componentGroups {
        id
        key
        name
        position
        declared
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

/** Each group followed by its components, and otherwise in the given order. */
function nested(entries: Entry[]): Entry[] {
  return entries
    .filter((entry) => !groupOf(entry))
    .flatMap((entry) => [entry, ...entries.filter((other) => groupOf(other) === entry.key)]);
}

/** In the order in which readers see them. */
export function entriesOf({ components, componentGroups }: Layout): Entry[] {
  return nested([...componentGroups, ...components].toSorted((a, b) => a.position - b.position));
}

/** Every key, after an entry changes places with its neighbour of the same level. Null if it has none. */
export function keysAfterMoving(entries: Entry[], entry: Entry, step: -1 | 1): string[] | null {
  const siblings = entries.filter((other) => groupOf(other) === groupOf(entry));
  const neighbour = siblings[siblings.indexOf(entry) + step];
  if (!neighbour) return null;
  const swapped = entries.with(entries.indexOf(entry), neighbour).with(entries.indexOf(neighbour), entry);
  return nested(swapped).map(({ key }) => key);
}
