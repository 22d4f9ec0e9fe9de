import { Arg, Args, ArgsType, Ctx, Field, FieldResolver, ID, Int, Resolver, Root } from 'type-graphql';
import type { Proposal as ProposalRow } from '../../generated/prisma/client.ts';
import { inputError } from '../../platform/input.ts';
import { type Review, reviewOf } from '../../proposals/review.ts';
import { proposalUrl } from '../../proposals/url.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { uuidId } from '../ids.ts';
import { loadOne } from '../loaders.ts';
import { Maintenance } from '../maintenance/maintenance.ts';
import { type Page, PageArgs, paginate } from '../paging.ts';
import { Project } from '../projects/project.ts';
import { Incident } from '../status/incident.ts';
import { Proposal, ProposalConnection, proposalGuard, ProposalState } from './proposal.ts';

@ArgsType()
class ProposalsArgs extends PageArgs {
  @Field(() => [ProposalState], optional('Only those in one of these states.'))
  states?: ProposalState[] | null;

  @Field(() => ID, optional('Only those about this incident.'))
  incident?: string | null;
}

const loadProject = loadOne(
  ({ db }, ids: string[]) => db.project.findMany({ where: { id: { in: ids } } }),
  (project) => project.id,
);

const loadIncident = loadOne(
  ({ db }, ids: string[]) => db.incident.findMany({ where: { id: { in: ids } } }),
  (incident) => incident.id,
);

const loadMaintenance = loadOne(
  ({ db }, ids: string[]) => db.maintenance.findMany({ where: { id: { in: ids } } }),
  (maintenance) => maintenance.id,
);

/** One for each row that was read, so that an answer's `version` stands for its warnings too. */
const reviews = new WeakMap<ProposalRow, Promise<Review>>();

async function review({ services }: Context, proposal: ProposalRow): Promise<Review | null> {
  if (proposal.state !== 'WAITING') return null;
  if (!reviews.has(proposal)) reviews.set(proposal, reviewOf(services.db, proposal, services.clock.now()));
  return reviews.get(proposal)!;
}

@Resolver(() => Project)
export class ProjectProposalsResolver {
  @FieldResolver(() => ProposalConnection, doc('What keys have proposed, newest first.'))
  proposals(
    @Root() project: Project,
    @Args(() => ProposalsArgs) { states, incident, ...page }: ProposalsArgs,
    @Ctx() { services }: Context,
  ): Promise<Page<Proposal>> {
    const incidentId = incident ? uuidId(incident) : undefined;
    if (incidentId === null) throw inputError('INVALID', ['incident'], "Give an incident's id.");
    const where = { projectId: project.id, incidentId, state: { in: states ?? undefined } };
    return paginate(page, uuidId, ({ id, ...query }) =>
      services.db.proposal.findMany({ where: { ...where, id }, ...query }),
    );
  }

  @FieldResolver(() => Proposal, optional('One proposal.'))
  async proposal(
    @Root() project: Project,
    @Arg('id', () => ID, doc('Its id.')) id: string,
    @Ctx() context: Context,
  ): Promise<Proposal | null> {
    const proposal = await proposalGuard.find(context, id, 'VIEWER');
    return proposal?.projectId === project.id ? proposal : null;
  }

  @FieldResolver(() => Int, doc('How many proposals wait for a responder.'))
  waitingProposalCount(@Root() project: Project, @Ctx() { services }: Context): Promise<number> {
    return services.db.proposal.count({ where: { projectId: project.id, state: 'WAITING' } });
  }
}

@Resolver(() => Proposal)
export class ProposalResolver {
  @FieldResolver(() => Incident, optional('The incident that it changes or, once approved, has opened.'))
  incident(@Root() proposal: ProposalRow, @Ctx() context: Context): Promise<Incident | null> {
    return loadIncident(context, proposal.incidentId);
  }

  @FieldResolver(
    () => Maintenance,
    optional('The maintenance that it changes or, once approved, has scheduled.'),
  )
  maintenance(@Root() proposal: ProposalRow, @Ctx() context: Context): Promise<Maintenance | null> {
    return loadMaintenance(context, proposal.maintenanceId);
  }

  @FieldResolver(
    () => String,
    optional('What has happened since that may make it wrong. Null unless it waits.'),
  )
  async overtaken(@Root() proposal: ProposalRow, @Ctx() context: Context): Promise<string | null> {
    return (await review(context, proposal))?.overtaken ?? null;
  }

  @FieldResolver(
    () => Boolean,
    doc('It waits, and the key that proposed it has been revoked or has expired.'),
  )
  async keyRevoked(@Root() proposal: ProposalRow, @Ctx() context: Context): Promise<boolean> {
    return (await review(context, proposal))?.keyRevoked ?? false;
  }

  @FieldResolver(
    () => String,
    optional(
      'Changes whenever it is edited or overtaken. Editing and approving ask for it. Null unless it waits.',
    ),
  )
  async version(@Root() proposal: ProposalRow, @Ctx() context: Context): Promise<string | null> {
    return (await review(context, proposal))?.version ?? null;
  }

  @FieldResolver(() => String, doc('Its page in the console, where a responder decides.'))
  async url(@Root() proposal: ProposalRow, @Ctx() context: Context): Promise<string> {
    return proposalUrl(
      context.services.settings,
      (await loadProject(context, proposal.projectId))!,
      proposal,
    );
  }
}
