import { Ctx, Field, FieldResolver, InputType, ObjectType, Resolver, Root } from 'type-graphql';
import { removeComponent } from '../../dependents/remove.ts';
import type { Component as ComponentRow } from '../../generated/prisma/client.ts';
import { restoreComponent } from '../../status/archive.ts';
import { changeProject } from '../../status/change.ts';
import { setComponentStatus, setComponentStatuses } from '../../status/component-changes.ts';
import { createComponent, updateComponent } from '../../status/components.ts';
import { reorder } from '../../status/layout.ts';
import type { Context } from '../context.ts';
import { doc, forGroups, optional } from '../describe.ts';
import { ComponentStatus } from '../enums.ts';
import { projectGuard } from '../guards.ts';
import { Event } from '../ledger/event.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { InProject, ProjectPayload } from '../projects/project.ts';
import { ProposablePayload } from '../proposable.ts';
import { Component, ComponentGroup, loadGroup } from './component.ts';
import { AffectedComponentInput } from './incident-inputs.ts';

@InputType(doc('A new component.'))
class ComponentCreateInput extends InProject {
  @Field(() => String, doc('Letters, digits, `.`, `-` and `_`. It cannot be changed later.'))
  key!: string;

  @Field(() => String, doc('Its name for readers.'))
  name!: string;

  @Field(() => String, optional('What it is, for readers.'))
  description?: string | null;

  @Field(() => String, optional("Its group's key."))
  group?: string | null;

  @Field(() => String, optional('The day from which its uptime counts, as `2027-03-01`. Today unless given.'))
  startDate?: string | null;

  @Field(() => [String], forGroups)
  onlyFor?: string[] | null;
}

@InputType(doc('One component.'))
class ComponentDeleteInput extends InProject {
  @Field(() => String, doc("The component's key."))
  component!: string;
}

@InputType(doc('Changes to a component. What is left out stays as it is.'))
export class ComponentUpdateInput extends ComponentDeleteInput {
  @Field(() => String, optional('Its name for readers.'))
  name?: string | null;

  @Field(() => String, optional('What it is, for readers. Null removes it.'))
  description?: string | null;

  @Field(() => String, optional("Its group's key. Null takes it out of its group."))
  group?: string | null;

  @Field(() => String, optional('The day from which its uptime counts, as `2027-03-01`. Null removes it.'))
  startDate?: string | null;

  @Field(() => [String], forGroups)
  onlyFor?: string[] | null;
}

@InputType(doc('A component to take out of use.'))
class ComponentArchiveInput extends ComponentDeleteInput {}

@InputType(doc('An archived component.'))
class ComponentRestoreInput extends ComponentDeleteInput {}

@InputType(doc("A component's status outside any incident."))
class ComponentSetStatusInput extends ComponentDeleteInput {
  @Field(() => ComponentStatus, doc('The new status.'))
  status!: ComponentStatus;
}

@InputType(doc("Several components' statuses outside any incident."))
class ComponentsSetStatusInput extends InProject {
  @Field(() => [AffectedComponentInput], doc('The new status of each.'))
  components!: AffectedComponentInput[];

  @Field(
    () => Boolean,
    optional('True tells nobody. Only those who heard of a trouble still hear of its recovery.'),
  )
  silent?: boolean | null;
}

@InputType(doc('A new order of components and groups.'))
class ComponentsReorderInput extends InProject {
  @Field(
    () => [String],
    doc('Keys of components, groups or both. Those left out follow, in their old order.'),
  )
  keys!: string[];
}

@ObjectType(doc('The result of a change to a component.'))
export class ComponentPayload extends ProposablePayload {
  @Field(() => Component, optional('The component as it now is.'))
  component?: Component;

  @Field(
    () => Event,
    optional('What people are told. Null if the public status stays, or the component is flapping.'),
  )
  event?: Event | null;
}

@ObjectType(doc('The result of a change to several components.'))
class ComponentsPayload extends ProposablePayload {
  @Field(() => [Component], doc('The components as they now are.'))
  components?: Component[] = [];

  @Field(
    () => Event,
    optional('The one message about all that changed. Null if there is nothing to tell now.'),
  )
  event?: Event | null;
}

@Resolver(() => Component)
export class ComponentResolver {
  @FieldResolver(() => ComponentGroup, optional('The group that it is in.'))
  group(@Root() component: ComponentRow, @Ctx() context: Context): Promise<ComponentGroup | null> {
    return loadGroup(context, component.groupId);
  }

  @PayloadMutation(() => ComponentPayload, 'Adds a component, last in the order. Needs the admin role.')
  async componentCreate(
    @Input(() => ComponentCreateInput) input: ComponentCreateInput,
    @Ctx() context: Context,
  ): Promise<ComponentPayload> {
    const project = await projectGuard.require(context, input.project, 'ADMIN');
    return { component: await createComponent(context.services, project, input) };
  }

  @PayloadMutation(
    () => ComponentPayload,
    'Changes a component. Only those who thereby lose sight of a notice are told. Needs the admin role.',
  )
  async componentUpdate(
    @Input(() => ComponentUpdateInput) input: ComponentUpdateInput,
    @Ctx() context: Context,
  ): Promise<ComponentPayload> {
    const project = await projectGuard.require(context, input.project, 'ADMIN');
    return { component: await updateComponent(context.services, project, input) };
  }

  @PayloadMutation(
    () => ComponentPayload,
    'Takes a component out of use, and tells nobody. Its past stays. Needs the admin role.',
  )
  async componentArchive(
    @Input(() => ComponentArchiveInput) input: ComponentArchiveInput,
    @Ctx() context: Context,
  ): Promise<ComponentPayload> {
    const { id } = await projectGuard.require(context, input.project, 'ADMIN');
    return {
      component: await changeProject(context.services, id, (change) => removeComponent(change, input)),
    };
  }

  @PayloadMutation(() => Payload, 'The same as `componentArchive`.')
  componentDelete(
    @Input(() => ComponentDeleteInput) input: ComponentDeleteInput,
    @Ctx() context: Context,
  ): Promise<Payload> {
    return this.componentArchive(input, context);
  }

  @PayloadMutation(
    () => ComponentPayload,
    'Brings an archived component back, with its history and followers. Needs the admin role.',
  )
  async componentRestore(
    @Input(() => ComponentRestoreInput) input: ComponentRestoreInput,
    @Ctx() context: Context,
  ): Promise<ComponentPayload> {
    const { id } = await projectGuard.require(context, input.project, 'ADMIN');
    return {
      component: await changeProject(context.services, id, (change) => restoreComponent(change, input)),
    };
  }

  @PayloadMutation(
    () => ComponentPayload,
    "Sets a component's own status. An open incident that says worse still wins. Needs the responder role.",
  )
  async componentSetStatus(
    @Input(() => ComponentSetStatusInput) input: ComponentSetStatusInput,
    @Ctx() context: Context,
  ): Promise<ComponentPayload> {
    const project = await projectGuard.require(context, input.project, 'RESPONDER');
    return setComponentStatus(context.services, project, input, context.actor);
  }

  @PayloadMutation(
    () => ComponentsPayload,
    "Sets several components' own statuses, and tells of them in one message. Needs the responder role.",
  )
  async componentsSetStatus(
    @Input(() => ComponentsSetStatusInput) input: ComponentsSetStatusInput,
    @Ctx() context: Context,
  ): Promise<ComponentsPayload> {
    const project = await projectGuard.require(context, input.project, 'RESPONDER');
    return setComponentStatuses(context.services, project, input, context.actor);
  }

  @PayloadMutation(() => ProjectPayload, 'Puts components and groups in order. Needs the admin role.')
  async componentsReorder(
    @Input(() => ComponentsReorderInput) input: ComponentsReorderInput,
    @Ctx() context: Context,
  ): Promise<ProjectPayload> {
    const project = await projectGuard.require(context, input.project, 'ADMIN');
    await reorder(context.services, project, input);
    return { project };
  }
}
