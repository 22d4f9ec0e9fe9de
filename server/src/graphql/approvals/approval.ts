import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { contactStates, outcomes } from '../../audience/approvals/tally.ts';
import { ApprovalVerdict } from '../../generated/prisma/enums.ts';
import { describeEnum, doc, enumOf, optional } from '../describe.ts';

const ContactState = enumOf(contactStates);
const Outcome = enumOf(outcomes);

describeEnum(ContactState, 'ApprovalContactState', 'Where one contact stands.', contactStates);
describeEnum(Outcome, 'ApprovalOutcome', "What a group's answers come to.", outcomes);
describeEnum(ApprovalVerdict, 'ApprovalVerdict', "A contact's answer.", {
  APPROVED: 'They approved.',
  OBJECTED: 'They objected.',
});

@ObjectType(doc('One contact of a customer group that was asked for approval.'))
class ApprovalContact {
  @Field(() => ID, doc('Its id.'))
  id!: string;

  @Field(() => String, optional('Null once they have left the group, and for anyone but admins.'))
  address!: string | null;

  @Field(() => ContactState, doc('Where they stand.'))
  state!: keyof typeof contactStates;

  @Field(() => ApprovalVerdict, optional('Their latest answer, even if it no longer counts.'))
  verdict!: ApprovalVerdict | null;

  @Field(() => String, doc('What they wrote with it, as plain text. It may be empty.'))
  comment!: string;

  @Field(() => Date, optional('When they gave it.'))
  answeredAt!: Date | null;
}

@ObjectType(doc('A request that a customer group approve maintenance, with its answers. For the team only.'))
export class Approval {
  @Field(() => ID, doc('Its id.'))
  id!: string;

  @Field(() => String, doc("The customer group's key."))
  groupKey!: string;

  @Field(() => String, doc("The customer group's name."))
  groupName!: string;

  @Field(() => Date, doc('When the group was first asked about the present window.'))
  askedAt!: Date;

  @Field(
    () => Boolean,
    doc("Whether its mail was captured in a rehearsal, so that no answer is a customer's."),
  )
  rehearsal!: boolean;

  @Field(() => Boolean, doc('Whether the contacts can still answer.'))
  open!: boolean;

  @Field(() => Outcome, doc('What the answers come to.'))
  outcome!: keyof typeof outcomes;

  @Field(() => [ApprovalContact], doc("The group's contacts, and former ones who answered."))
  contacts!: ApprovalContact[];
}

@ObjectType(doc('A customer group that can be asked to approve maintenance.'))
export class Approver {
  @Field(() => String, doc('Its key.'))
  key!: string;

  @Field(() => String, doc('Its name.'))
  name!: string;
}

@InputType(doc('Maintenance, and the customer group to ask.'))
export class MaintenanceAskApprovalInput {
  @Field(() => ID, doc('The id of the maintenance.'))
  maintenance!: string;

  @Field(() => String, doc('The key of the customer group.'))
  customerGroup!: string;
}

@InputType(doc('Maintenance, and the customer group to stop asking.'))
export class MaintenanceWithdrawApprovalInput extends MaintenanceAskApprovalInput {}
