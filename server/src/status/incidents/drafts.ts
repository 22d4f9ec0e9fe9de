import { z } from 'zod';
import type { IncidentDraft } from '../../generated/prisma/client.ts';
import { ifGiven, inputError, line, name, parseInput, text } from '../../platform/input.ts';
import type { Change } from '../change.ts';
import { groupIdsOf } from '../customers/only-for.ts';
import { findStatuses } from '../given-statuses.ts';
import { opening, teamDetails } from './inputs.ts';

const MAX_DRAFTS = 200;

/** Anything may be left for the author to fill in. */
const draft = teamDetails.extend({
  name,
  title: ifGiven(line(2000)),
  body: ifGiven(text(50_000)),
  severity: ifGiven(opening.shape.severity),
  components: opening.shape.components,
  onlyFor: opening.shape.onlyFor,
  internal: opening.shape.internal,
});

export type Draft = z.infer<typeof draft> & { id: string };

/** Saving under a name that exists replaces that draft. */
export async function saveDraft(change: Change, input: unknown): Promise<Draft> {
  const { tx, project } = change;
  const { name, ...content } = parseInput(draft, input);
  await findStatuses(change, content.components ?? []);
  await groupIdsOf(change, content.onlyFor);
  const others = await tx.incidentDraft.count({ where: { projectId: project.id, name: { not: name } } });
  if (others >= MAX_DRAFTS)
    throw inputError('TOO_MANY', ['project'], `A project has at most ${MAX_DRAFTS} drafts.`);

  const { id } = await tx.incidentDraft.upsert({
    where: { projectId_name: { projectId: project.id, name } },
    create: { projectId: project.id, name, content },
    update: { content },
  });
  return { ...content, id, name };
}

export async function deleteDraft({ tx }: Change, id: string): Promise<void> {
  await tx.incidentDraft.deleteMany({ where: { id } });
}

/** Leaves out components that have been deleted since, so that an old draft can still be published. */
export function readDraft({ id, name, content }: IncidentDraft, componentKeys: Set<string>): Draft {
  const saved = content as Omit<Draft, 'id' | 'name'>;
  return {
    ...saved,
    id,
    name,
    components: saved.components?.filter(({ component }) => componentKeys.has(component)),
  };
}
