import { z } from 'zod';
import { activeMembers } from '../../access/team.ts';
import type { Comment, Event } from '../../generated/prisma/client.ts';
import { idempotencyKey, once } from '../../platform/idempotency.ts';
import { parseInput, required, text } from '../../platform/input.ts';
import type { Change } from '../change.ts';
import { mentionedIn } from './mentions.ts';
import { tellTeam } from './publishing.ts';
import { addWatcher } from './watchers.ts';

const newComment = z.object({ body: required(text(10_000)), idempotencyKey });

/** Adds a comment that only the team sees. Its author watches the incident from then on. */
export async function commentOn(
  change: Change,
  incidentId: string,
  input: unknown,
): Promise<{ comment: Comment; event: Event }> {
  const { tx, project } = change;
  const { body, idempotencyKey: key } = parseInput(newComment, input);
  const call = { projectId: project.id, action: 'incidentComment', key, input: { incidentId, body } };
  const { commentId, eventId } = await once(tx, call, () => addComment(change, incidentId, body));
  return {
    comment: await tx.comment.findUniqueOrThrow({ where: { id: commentId } }),
    event: await tx.event.findUniqueOrThrow({ where: { id: eventId } }),
  };
}

async function addComment(
  change: Change,
  incidentId: string,
  body: string,
): Promise<{ commentId: string; eventId: string }> {
  const { tx, project, actor, now } = change;
  const authorId = actor?.member?.id;
  const comment = await tx.comment.create({
    data: { incidentId, authorId, madeBy: change.author, body, createdAt: now },
  });
  await addWatcher(change, incidentId, authorId);

  const event = await tellTeam(change, incidentId, 'incident.commented', {
    comment: { id: comment.id, body },
    data: { mentioned: mentionedIn(body, await activeMembers(tx, project.id)) },
  });
  return { commentId: comment.id, eventId: event.id };
}
