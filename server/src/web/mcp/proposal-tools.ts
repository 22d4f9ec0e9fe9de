import { z } from 'zod';
import { ask } from '../../graphql/ask.ts';
import { argumentsOf, fieldsOf, project } from './arguments.ts';
import { asPage, PAGE, PAGE_INFO, PAGE_PARAMETERS, pageArguments } from './paging.ts';
import { accepted, askProject, found, type Tool, USER_ERRORS, type WithMistakes } from './tool.ts';

export const PROPOSAL = `id state title url incident { id } overtaken createdAt proposedBy { name }
  editedBy { name } decidedBy { name } decidedAt reason`;

const listProposals: Tool = {
  name: 'list_proposals',
  title: 'List proposals',
  description:
    "Lists the changes that keys have proposed, newest first, and what became of each: WAITING, APPROVED, REJECTED with the responder's reason, or WITHDRAWN. `overtaken` says what has happened since that may make a waiting one wrong. Give `proposal` to read one in full, with its text as it was proposed and as a responder edited it.",
  input: z.strictObject({
    project,
    proposal: z.string().optional().describe("One proposal's id."),
    ...argumentsOf('proposals', ['states']),
    ...pageArguments,
  }),
  async run(context, given) {
    if (given.proposal === undefined) {
      const fields = `proposals(${PAGE}, states: $states) { nodes { ${PROPOSAL} } ${PAGE_INFO} }`;
      return asPage(await askProject(context, `${PAGE_PARAMETERS} $states: [ProposalState!]`, fields, given));
    }
    const fields = `proposal(id: $proposal) { ${PROPOSAL} steps { mutation input } originalSteps { mutation input } }`;
    const answer = await askProject<{ proposal: object | null }>(context, '$proposal: ID!', fields, given);
    return { proposals: [found(answer.proposal, 'proposal', 'list_proposals')], nextCursor: null };
  },
};

const withdrawProposal: Tool = {
  name: 'withdraw_proposal',
  title: 'Withdraw a proposal',
  description:
    'Takes back a waiting proposal of your own that is wrong or overtaken, so that no responder approves it. Do this before you propose a better one.',
  input: z.strictObject(fieldsOf('ProposalInput')),
  for: 'proposers',
  changes: 'own things',
  async run(context, input) {
    const operation = `mutation ($input: ProposalInput!) {
      payload: proposalWithdraw(input: $input) { ${USER_ERRORS} proposal { ${PROPOSAL} } } }`;
    return accepted((await ask<{ payload: WithMistakes }>(context, operation, { input })).payload);
  },
};

export const proposalTools = [listProposals, withdrawProposal];
