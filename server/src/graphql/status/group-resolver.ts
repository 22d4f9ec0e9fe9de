import { Ctx, Field, InputType, ObjectType, Resolver } from 'type-graphql';
import { removeGroup } from '../../dependents/remove.ts';
import { createGroup, renameGroup } from '../../status/groups.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { projectGuard } from '../guards.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { InProject } from '../projects/project.ts';
import { ComponentGroup } from './component.ts';

@InputType(doc('A new group of components.'))
class ComponentGroupCreateInput extends InProject {
  @Field(() => String, doc('Letters, digits, `.`, `-` and `_`, unlike the key of any component.'))
  key!: string;

  @Field(() => String, doc('Its name for readers.'))
  name!: string;
}

@InputType(doc('One group.'))
class ComponentGroupDeleteInput extends InProject {
  @Field(() => String, doc("The group's key."))
  group!: string;
}

@InputType(doc("A group's new name."))
class ComponentGroupUpdateInput extends ComponentGroupDeleteInput {
  @Field(() => String, doc('Its name for readers.'))
  name!: string;
}

@ObjectType(doc('The result of a change to a group.'))
class ComponentGroupPayload extends Payload {
  @Field(() => ComponentGroup, optional('The group as it now is.'))
  group?: ComponentGroup;
}

@Resolver()
export class GroupResolver {
  @PayloadMutation(() => ComponentGroupPayload, 'Adds a group, last in the order. Needs the admin role.')
  async componentGroupCreate(
    @Input(() => ComponentGroupCreateInput) input: ComponentGroupCreateInput,
    @Ctx() context: Context,
  ): Promise<ComponentGroupPayload> {
    const project = await projectGuard.require(context, input.project, 'ADMIN');
    return { group: await createGroup(context.services, project, input) };
  }

  @PayloadMutation(() => ComponentGroupPayload, 'Renames a group. Needs the admin role.')
  async componentGroupUpdate(
    @Input(() => ComponentGroupUpdateInput) input: ComponentGroupUpdateInput,
    @Ctx() context: Context,
  ): Promise<ComponentGroupPayload> {
    const project = await projectGuard.require(context, input.project, 'ADMIN');
    return { group: await renameGroup(context.services, project, input) };
  }

  @PayloadMutation(() => Payload, 'Deletes a group, and keeps its components. Needs the admin role.')
  async componentGroupDelete(
    @Input(() => ComponentGroupDeleteInput) input: ComponentGroupDeleteInput,
    @Ctx() context: Context,
  ): Promise<Payload> {
    await removeGroup(context.services, await projectGuard.require(context, input.project, 'ADMIN'), input);
    return {};
  }
}
