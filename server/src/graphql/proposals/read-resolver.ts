import { Arg, Args, ArgsType, Ctx, Field, FieldResolver, ID, Int, Resolver, Root } from 'type-graphql';
import type { Proposal as ProposalRow } from '../../generated/prisma/client.ts';
import { proposalUrl } from '../../proposals/url.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { uuidId } from '../ids.ts';
import { loadOne } from '../loaders.ts';
import { type Page, PageArgs, paginate } from '../paging.ts';
import { Project } from '../projects/project.ts';
import { Proposal, ProposalConnection, proposalGuard, ProposalState } from './proposal.ts';

@ArgsType()
class ProposalsArgs extends PageArgs {
  @Field(() => [ProposalState], optional('Only those in one of these states.'))
  states?: ProposalState[] | null;
}

const loadProject = loadOne(
  ({ db }, ids: string[]) => db.project.findMany({ where: { id: { in: ids } } }),
  (project) => project.id,
);

@Resolver(() => Project)
export class ProjectProposalsResolver {
  @FieldResolver(() => ProposalConnection, doc('What keys have proposed, newest first.'))
  proposals(
    @Root() project: Project,
    @Args(() => ProposalsArgs) { states, ...page }: ProposalsArgs,
    @Ctx() { services }: Context,
  ): Promise<Page<Proposal>> {
    const where = { projectId: project.id, state: { in: states ?? undefined } };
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
  @FieldResolver(() => String, doc('Its page in the console, where a responder decides.'))
  async url(@Root() proposal: ProposalRow, @Ctx() context: Context): Promise<string> {
    return proposalUrl(
      context.services.settings,
      (await loadProject(context, proposal.projectId))!,
      proposal,
    );
  }
}
