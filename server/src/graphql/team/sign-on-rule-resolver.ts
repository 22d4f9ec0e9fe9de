import { Ctx, Field, FieldResolver, ID, InputType, ObjectType, Resolver, Root } from 'type-graphql';
import { createRule, deleteRule } from '../../team/sign-on-rules.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { Role } from '../enums.ts';
import { guard, projectGuard, requireRole } from '../guards.ts';
import { uuidId } from '../ids.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { InProject, Project } from '../projects/project.ts';

const CLAIM = "The claim's name, such as `groups`, or its path, such as `realm_access.roles`.";
const VALUE = 'What the claim must be or list, exactly.';

@ObjectType(doc('Gives a role to whoever signs on with a claim.'))
export class SignOnRule {
  @Field(() => ID, doc('Its id.'))
  id!: string;

  @Field(() => String, doc(CLAIM))
  claim!: string;

  @Field(() => String, doc(VALUE))
  value!: string;

  @Field(() => Role, doc('The role that it gives.'))
  role!: Role;
}

@InputType(doc('A new sign-on rule.'))
class SignOnRuleCreateInput extends InProject {
  @Field(() => String, doc(CLAIM))
  claim!: string;

  @Field(() => String, doc(VALUE))
  value!: string;

  @Field(() => Role, doc('The role that it gives.'))
  role!: Role;
}

@InputType(doc('The sign-on rule to delete.'))
class SignOnRuleDeleteInput {
  @Field(() => ID, doc('Its id.'))
  signOnRule!: string;
}

@ObjectType(doc('A new sign-on rule.'))
class SignOnRulePayload extends Payload {
  @Field(() => SignOnRule, optional('The rule.'))
  signOnRule?: SignOnRule;
}

const nameOf = ({ claim, value }: SignOnRule): string => `${claim}: ${value}`;

const ruleGuard = guard('signOnRule', uuidId, async (db, id) => {
  const rule = await db.signOnRule.findUnique({ where: { id } });
  return rule && { ...rule, name: nameOf(rule) };
});

@Resolver(() => Project)
export class SignOnRuleResolver {
  @FieldResolver(() => [SignOnRule], doc('Its sign-on rules, oldest first. Needs the admin role.'))
  signOnRules(@Root() project: Project, @Ctx() context: Context): Promise<SignOnRule[]> {
    requireRole(context, project.id, 'ADMIN');
    return context.services.db.signOnRule.findMany({
      where: { projectId: project.id },
      orderBy: { id: 'asc' },
    });
  }

  @PayloadMutation(
    () => SignOnRulePayload,
    "Adds a rule, which counts from each person's next sign-on. Needs the admin role.",
  )
  async signOnRuleCreate(
    @Input(() => SignOnRuleCreateInput) input: SignOnRuleCreateInput,
    @Ctx() context: Context,
  ): Promise<SignOnRulePayload> {
    const project = await projectGuard.require(context, input.project, 'ADMIN');
    const signOnRule = await createRule(context.services, project, input);
    context.changed?.push({ projectId: project.id, subject: nameOf(signOnRule) });
    return { signOnRule };
  }

  @PayloadMutation(
    () => Payload,
    'Deletes a rule, and takes away the roles that it gave. Needs the admin role.',
  )
  async signOnRuleDelete(
    @Input(() => SignOnRuleDeleteInput) input: SignOnRuleDeleteInput,
    @Ctx() context: Context,
  ): Promise<Payload> {
    await deleteRule(context.services, await ruleGuard.require(context, input.signOnRule, 'ADMIN'));
    return {};
  }
}
