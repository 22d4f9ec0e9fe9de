// An incident's title and text are the same for every reader, so they must say nothing of a component that one may not see.
import { isForAllWhoSee } from '../../events/visibility.ts';
import type { Component, ComponentStatus, Incident } from '../../generated/prisma/client.ts';
import type { Change } from '../../status/change.ts';
import { inOrder } from '../../status/layout.ts';
import type { Finding } from './finding.ts';
import { escapeMarkdown, tidy } from './machine-text.ts';

const everyone = { onlyFor: [] };

/** The finding's own title, unless it may come from an alert about a component that some of the readers do not see. */
export async function titleFor(
  { tx }: Change,
  finding: Finding,
  { internal, scope }: Pick<Incident, 'internal'> & Partial<Pick<Incident, 'scope'>>,
): Promise<string> {
  if (internal) return finding.title;
  const components = await tx.component.findMany({
    where: { id: { in: [...Object.keys(finding.components), ...(scope ?? [])] } },
    orderBy: inOrder,
  });
  const inUse = components.filter(({ archivedAt }) => !archivedAt);
  // An incident without components is everyone's.
  const readers = scope?.length === 0 || inUse.length === 0 ? [everyone] : components;
  const isSeenByAll = (component: Component): boolean =>
    readers.every((reader) => isForAllWhoSee(reader, component));
  if (components.filter(({ id }) => id in finding.components).every(isSeenByAll)) return finding.title;

  // More readers may come, so only what everyone sees is named.
  const names = inUse.filter(isShared).map(({ name }) => name);
  return tidy(`Problems with ${new Intl.ListFormat('en-GB').format(names) || 'some services'}`, 200);
}

const componentNews: Partial<Record<ComponentStatus, string>> = {
  OPERATIONAL: 'has recovered',
  DEGRADED_PERFORMANCE: 'has degraded performance',
  PARTIAL_OUTAGE: 'has a partial outage',
  MAJOR_OUTAGE: 'has a major outage',
};

/** Says how components now stand. A restricted one's readers find its status beside the text. */
export function newsOf(moved: Component[], { internal }: { internal: boolean }): string {
  const sentences = moved
    .filter((component) => internal || isShared(component))
    .map(({ name, status }) => `${escapeMarkdown(name)} ${componentNews[status]}.`);
  return sentences.join(' ') || 'The extent of this incident has changed.';
}

function isShared({ onlyFor }: Component): boolean {
  return onlyFor.length === 0;
}
