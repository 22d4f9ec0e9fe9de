import { z } from 'zod';
import { activeMembers } from '../../access/team.ts';
import type { Comment, Event } from '../../generated/prisma/client.ts';
import { parseInput, required, text } from '../../platform/input.ts';
import type { Change } from '../change.ts';
import { mentionedIn } from './mentions.ts';
import { tellTeam } from './telling.ts';
import { addWatcher } from './watchers.ts';

const newComment = z.object({ body: required(text(10_000)) });

/** Adds a comment that only the team sees. Its author watches the incident from then on. */
export async function commentOn(
  change: Change,
  incidentId: string,
  input: unknown,
): Promise<{ comment: Comment; event: Event }> {
  const { tx, project, actor, now } = change;
  const { body } = parseInput(newComment, input);
  const authorId = actor?.member?.id;
  const comment = await tx.comment.create({ data: { incidentId, authorId, body, createdAt: now } });
  await addWatcher(change, incidentId, authorId);

  const event = await tellTeam(change, incidentId, 'incident.commented', {
    comment: { id: comment.id, body },
    data: { mentioned: mentionedIn(body, await activeMembers(tx, project.id)) },
  });
  return { comment, event };
}
