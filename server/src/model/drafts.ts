// A draft is only ever handed to the person who asked for it. Nothing here stores or sends one.
import { takeTry, type ThrottleRule } from '../access/throttle.ts';
import type { Incident, IncidentStatus, Project } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';
import { inputError } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import { MINUTE_MS } from '../platform/time.ts';
import { lowerCase } from '../status/views.ts';
import { ModelError } from './client.ts';
import { publicFacts, type Subject, teamComments, teamFacts } from './facts.ts';
import { greeting, type Task, write } from './write.ts';

/** A proxy commonly gives up on a request after a minute. */
export const WAITING_PERSON = { timeoutMs: 50_000 };

const budget: ThrottleRule = { name: 'model drafts', limit: 20, windowMs: 10 * MINUTE_MS };

interface Draft extends Task {
  /** It is meant for the status page, so the model reads only what is public already. */
  isPublic: boolean;
  /** How much of the timeline the model reads. */
  entries: number;
}

const drafts = {
  UPDATE: {
    brief:
      'Draft the next update on this incident for a status page that customers read. "nextStatus" is the status that it announces. ' +
      'Write two to four calm, plain sentences as "we", with no heading or greeting.',
    limit: 2000,
    isPublic: true,
    entries: 10,
  },
  POSTMORTEM: {
    brief:
      'Draft the postmortem of this incident for a status page that customers read, as "we". Give it Markdown headings for what happened, ' +
      'the timeline, the cause, and what changes. Where the facts do not say, leave a gap in parentheses for the author to fill in.',
    limit: 10_000,
    isPublic: true,
    entries: 30,
  },
  TEAM_POSTMORTEM: {
    brief:
      'Draft a blameless postmortem of this incident for the team that runs the service. Give it Markdown headings for the summary, ' +
      'the impact, the timeline, the cause, and actions. List what the facts do not say as open questions.',
    limit: 10_000,
    isPublic: false,
    entries: 30,
  },
} satisfies Record<string, Draft>;

export type DraftKind = keyof typeof drafts;

export async function draftWithModel(
  services: Services,
  incident: Incident,
  { kind, status }: { kind: DraftKind; status?: IncidentStatus | null },
): Promise<string> {
  const { db } = services;
  const draft = drafts[kind];
  if (incident.retractedAt) throw inputError('NOT_ALLOWED', ['incident'], 'This incident is retracted.');
  if (draft.isPublic && incident.internal)
    throw inputError(
      'NOT_ALLOWED',
      ['incident'],
      'This incident is internal, so it has no public text to draft from.',
    );

  const project = await db.project.findUniqueOrThrow({ where: { id: incident.projectId } });
  const nextStatus = kind === 'UPDATE' ? lowerCase(status ?? incident.status) : undefined;
  const facts = { ...(await factsFor(db, { project, incident }, draft)), nextStatus };
  return writeForPerson(services, project, draft, facts);
}

/** Shows an admin that the model answers, which also ends a warning. */
export function tryModel(services: Services, project: Project): Promise<string> {
  return writeForPerson(services, project, greeting, {});
}

async function factsFor(db: Transaction, subject: Subject, { isPublic, entries }: Draft): Promise<object> {
  if (isPublic) return publicFacts(db, subject, entries);
  return { ...(await teamFacts(db, subject, entries)), comments: await teamComments(db, subject) };
}

async function writeForPerson(
  services: Services,
  project: Project,
  task: Task,
  facts: object,
): Promise<string> {
  if (!services.settings.model)
    throw inputError('NOT_ALLOWED', null, 'No model is set up. Set BELFRY_MODEL_URL and BELFRY_MODEL.');
  if (!project.useModel) throw inputError('NOT_ALLOWED', null, 'The model is switched off for this project.');
  if (!(await takeTry(services, budget, project.id)))
    throw inputError(
      'THROTTLED',
      null,
      `A project gets ${budget.limit} drafts in 10 minutes. Try again later.`,
    );
  try {
    return await write(services, project, task, facts, WAITING_PERSON);
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    throw inputError('NOT_ALLOWED', null, `The model gave no text. ${error.message}`);
  }
}
