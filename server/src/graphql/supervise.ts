import { assertObjectType, GraphQLError, type GraphQLField, type GraphQLSchema } from 'graphql';
import { isReadOnly } from '../access/actor.ts';
import { audited, type Changed, type Detail, type Entry } from '../access/audit.ts';
import { authorOf, memberAuthor } from '../access/author.ts';
import type { Member, Project } from '../generated/prisma/client.ts';
import { editionsOf } from '../page/editions/editions.ts';
import type { Services } from '../platform/services.ts';
import { givesAccess, refusePersonalKeys } from './access/in-person.ts';
import { detailsOf, isAboutSubscribers, unaudited } from './audit-trail.ts';
import type { Context } from './context.ts';
import { limitToProposing } from './proposals/limit.ts';

type Field = GraphQLField<unknown, Context, { input?: { dryRun?: boolean | null } }>;

interface MutationResult {
  userErrors: unknown[];
  /** Of a mutation that signs someone in, who is then its author. */
  member?: Member;
  /** Of a mutation that creates or changes one. */
  project?: Pick<Project, 'id' | 'access'>;
}

/** Fields of `Project` that hold working links, with which a reader could change things after all. */
const workingSecrets = ['mailbox', 'bounceHooks'];

/**
 * Applies what holds for every mutation, present and future: no read-only key runs it, a key that only proposes
 * is held to `proposals/policy.ts`, and it is audited.
 */
export function supervise(schema: GraphQLSchema): GraphQLSchema {
  const mutations = Object.values(schema.getMutationType()!.getFields()) as Field[];
  const project = assertObjectType(schema.getType('Project')).getFields();
  mutations.filter(({ name }) => !unaudited.has(name)).forEach(audit);
  mutations.forEach(showOnPage);
  mutations.filter(({ name }) => givesAccess.has(name)).forEach(refusePersonalKeys);
  [...mutations, ...workingSecrets.map((name) => project[name] as Field)].forEach(limitKeys);
  return schema;
}

/** Whoever changes something and then opens the page sees it, even before the database has announced it. */
function showOnPage(field: Field): void {
  const resolve = field.resolve!;
  field.resolve = async (root, args, context, info) => {
    const outcome = (await resolve(root, args, context, info)) as MutationResult;
    const editions = editionsOf(context.services);
    editions.doubt();
    if (outcome.project?.access === 'PRIVATE') await editions.close(outcome.project.id);
    return outcome;
  };
}

function limitKeys(field: Field): void {
  limitToProposing(field);
  const resolve = field.resolve!;
  field.resolve = (root, args, context, info) => {
    if (!isReadOnly(context.actor)) return resolve(root, args, context, info);
    throw new GraphQLError('This key is read-only.', { extensions: { code: 'FORBIDDEN' } });
  };
}

/** Rolls back a mutation that reports mistakes, which promises that nothing was changed. */
class Refused extends Error {
  constructor(readonly outcome: MutationResult) {
    super('The mutation was refused.');
  }
}

function audit(field: Field): void {
  const resolve = field.resolve!;
  const { name: action, args: parameters } = field;
  field.resolve = async (root, args, context, info) => {
    if (args.input?.dryRun) return resolve(root, args, context, info);
    const changed: Changed[] = [];
    const details: Detail[] = [];

    async function run(services: Services): Promise<MutationResult> {
      const own = { ...context, services, changed, details, loaders: new Map() };
      const outcome = (await resolve(root, args, own, info)) as MutationResult;
      if (outcome.userErrors.length > 0) throw new Refused(outcome);
      if (changed.length === 0 && outcome.project) changed.push({ projectId: outcome.project.id });
      return outcome;
    }

    function describe(outcome?: MutationResult): Entry | null {
      const author = outcome?.member
        ? memberAuthor(outcome.member)
        : context.actor && authorOf(context.actor);
      const given = parameters.flatMap(({ type }) => detailsOf(action, type, args.input));
      return (
        author && {
          author,
          action,
          // A mutation looks up its project first and its subject last.
          changed: lastOfEach(changed, 'projectId').map((one) =>
            isAboutSubscribers(action) ? { projectId: one.projectId } : one,
          ),
          details: lastOfEach([...given, ...details], 'field'),
        }
      );
    }

    try {
      return await audited(context.services, run, describe, context.larger);
    } catch (error) {
      if (error instanceof Refused) return error.outcome;
      throw error;
    }
  };
}

function lastOfEach<Item>(items: Item[], key: keyof Item): Item[] {
  return [...new Map(items.map((item) => [item[key], item])).values()];
}
