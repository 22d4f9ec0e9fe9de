import { z } from 'zod';
import { answerAwaitedBy } from '../../audience/routes/waits.ts';
import type { Proposal } from '../../generated/prisma/client.ts';
import { idempotencyKey, once, stillThere } from '../../platform/idempotency.ts';
import { parseInput } from '../../platform/input.ts';
import { madeByStep, renaming, type Step, type Subject } from '../../proposals/steps.ts';
import { addProposal } from '../../proposals/store.ts';
import { changeProject } from '../../status/change.ts';
import type { Context, Trial } from '../context.ts';
import { projectGuard } from '../guards.ts';
import { maintenanceGuard, maintenanceUpdateGuard } from '../maintenance/maintenance.ts';
import { incidentGuard, incidentUpdateGuard } from '../status/incident.ts';
import { canStopPaging, staysInternal } from './policy.ts';
import { inside, type Outcome, tryOut } from './replay.ts';

export type DoneOrProposed<Result> = { result: Result; proposal?: never } | { proposal: Proposal };

/**
 * Does the work of a key that only proposes, for real and so with every check. If all of it stays internal and
 * stops no page, it stands. Otherwise it is undone, and the mutations that it ran become one proposal. `call` is for a
 * single mutation, whose idempotency key then counts for the proposal.
 */
export function doOrPropose<Result>(
  context: Context,
  projectId: string,
  work: (context: Context) => Promise<Result>,
  call?: Step,
): Promise<DoneOrProposed<Result>> {
  const { idempotencyKey: key } = parseInput(z.object({ idempotencyKey }), call?.input ?? {});
  const trial: Trial = { steps: [], names: new Map(), isHarmless: true };
  const workOnTrial = (within: Context): Promise<Result> => work({ ...within, trial });

  return changeProject(
    context.services,
    projectId,
    async (change) => {
      let done: { result: Result } | undefined;
      const keyed = { projectId, action: 'proposal', key, input: call ?? {} };
      const { id } = await once(change.tx, keyed, async (): Promise<{ id: string | null }> => {
        done = { result: await tryOut(context, change, workOnTrial, () => trial.isHarmless) };
        if (trial.isHarmless) return { id: null };
        const subject = await subjectOf(inside(context, change), trial.steps[0]!.input);
        return { id: (await addProposal(change, subject, trial.steps)).id };
      });
      if (id) return { proposal: stillThere(await change.tx.proposal.findUnique({ where: { id } })) };
      // A repeat of what was done at once: the mutation answers with its own first result.
      return done ?? { result: await tryOut(context, change, workOnTrial) };
    },
    context.actor,
  );
}

/** Runs a mutation as part of the context's trial, and notes it there. */
export async function runStep(
  context: Context,
  { mutation, input }: Step,
  run: () => Promise<Outcome>,
): Promise<Outcome> {
  const { db } = context.services;
  const trial = context.trial!;
  const { steps, names } = trial;
  const id = canStopPaging.has(mutation) && (await subjectOf(context, input)).incidentId;
  const awaitedBefore = id && (await answerAwaitedBy(db, id));
  const outcome = await run();
  if (awaitedBefore) {
    const awaited = await answerAwaitedBy(db, id);
    trial.isHarmless &&= awaited !== null && awaitedBefore.every((routeId) => awaited.includes(routeId));
  }
  trial.isHarmless &&= staysInternal({ mutation, input }, outcome);
  steps.push({ mutation, input: renaming(input, names) });
  const made = 'project' in input && (outcome.incident ?? outcome.maintenance);
  if (made) names.set(made.id, madeByStep(steps.length - 1));
  return outcome;
}

/** Refuses as the mutation itself would, if there is no such thing or the caller is no responder. */
export async function subjectOf(context: Context, input: Step['input']): Promise<Subject> {
  const { project, incident, update, maintenance, maintenanceUpdate } = input as Record<
    string,
    string | undefined
  >;
  const neither = { incidentId: null, maintenanceId: null };
  if (incident !== undefined) {
    const { id, projectId } = await incidentGuard.require(context, incident, 'RESPONDER');
    return { ...neither, projectId, incidentId: id };
  }
  if (update !== undefined) {
    const { threadId, projectId } = await incidentUpdateGuard.require(context, update, 'RESPONDER');
    return { ...neither, projectId, incidentId: threadId };
  }
  if (maintenance !== undefined) {
    const { id, projectId } = await maintenanceGuard.require(context, maintenance, 'RESPONDER');
    return { ...neither, projectId, maintenanceId: id };
  }
  if (maintenanceUpdate !== undefined) {
    const { threadId, projectId } = await maintenanceUpdateGuard.require(
      context,
      maintenanceUpdate,
      'RESPONDER',
    );
    return { ...neither, projectId, maintenanceId: threadId };
  }
  return { ...neither, projectId: (await projectGuard.require(context, project!, 'RESPONDER')).id };
}
