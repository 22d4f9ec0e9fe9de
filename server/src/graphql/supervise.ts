import { assertObjectType, GraphQLError, type GraphQLField, type GraphQLSchema } from 'graphql';
import { authorOf, type Changed, memberAuthor, recordAudit } from '../access/audit.ts';
import type { Member } from '../generated/prisma/client.ts';
import { detailsOf, isAboutSubscribers, unaudited } from './audit-trail.ts';
import type { Context } from './context.ts';

type Field = GraphQLField<unknown, Context, { input?: { dryRun?: boolean | null } }>;

interface Outcome {
  userErrors: unknown[];
  /** Of a mutation that signs someone in, who is then its author. */
  member?: Member;
  /** Of a mutation that creates one. */
  project?: { id: string };
}

/** Fields of `Project` that hold working links, with which a reader could change things after all. */
const workingSecrets = ['mailbox', 'bounceHooks'];

/** Applies what holds for every mutation, present and future: no read-only key runs it, and it is audited. */
export function supervise(schema: GraphQLSchema): GraphQLSchema {
  const mutations = Object.values(schema.getMutationType()!.getFields()) as Field[];
  const project = assertObjectType(schema.getType('Project')).getFields();
  mutations.filter(({ name }) => !unaudited.has(name)).forEach(audit);
  [...mutations, ...workingSecrets.map((name) => project[name] as Field)].forEach(refuseReadOnly);
  return schema;
}

function refuseReadOnly(field: Field): void {
  const resolve = field.resolve!;
  field.resolve = (root, args, context, info) => {
    if (!context.actor?.account?.readOnly) return resolve(root, args, context, info);
    throw new GraphQLError('This key is read-only.', { extensions: { code: 'FORBIDDEN' } });
  };
}

function audit(field: Field): void {
  const resolve = field.resolve!;
  const { name, args: parameters } = field;
  field.resolve = async (root, args, context, info) => {
    const noted: Changed[] = [];
    const outcome = (await resolve(root, args, { ...context, changed: noted }, info)) as Outcome;
    if (outcome.userErrors.length > 0 || args.input?.dryRun) return outcome;

    if (noted.length === 0 && outcome.project) noted.push({ projectId: outcome.project.id });
    // One entry for each project. A mutation looks up its project first and its subject last.
    const changed = [...new Map(noted.map((one) => [one.projectId, one])).values()].map((one) =>
      isAboutSubscribers(name) ? { projectId: one.projectId } : one,
    );
    const author = outcome.member ? memberAuthor(outcome.member) : context.actor && authorOf(context.actor);
    if (!author || changed.length === 0) return outcome;

    const details = parameters.flatMap(({ type }) => detailsOf(name, type, args.input));
    // The change is made, and its answer may hold a secret that is shown only once.
    await recordAudit(context.services, author, name, changed, details).catch((err: unknown) =>
      context.services.log.error({ err, action: name, actorId: author.actorId }, 'audit_failed'),
    );
    return outcome;
  };
}
