import { Ctx, Field, FieldResolver, InputType, ObjectType, Resolver, Root } from 'type-graphql';
import {
  notificationsSubject,
  setComponentNotifications,
  switchboardOf,
} from '../../audience/copies/component-notifications.ts';
import type { Component as ComponentRow } from '../../generated/prisma/client.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { projectGuard, requireRole } from '../guards.ts';
import { loadOne } from '../loaders.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { InProject } from '../projects/project.ts';
import { Component } from '../status/component.ts';

@ObjectType(
  doc(
    "A component's switches. A channel is quiet when every affected component has it off, but for resolutions already owed.",
  ),
)
export class ComponentNotifications {
  /** What a declaration knows it by. */
  id!: string;
  projectId!: string;
  address!: string | null;

  @Field(() => Boolean, doc('The master switch.'))
  enabled!: boolean;

  @Field(() => Boolean, doc('Whether mail is on.'))
  mail!: boolean;

  @Field(() => Boolean, doc('Whether SMS is on.'))
  sms!: boolean;

  @Field(() => Boolean, doc('Whether webhooks, chat and pagers are on.'))
  webhook!: boolean;

  @Field(() => Boolean, doc('Whether browser push is on.'))
  push!: boolean;

  @Field(() => String, optional('Gets a copy of the public mail about the component. For admins.'))
  extraAddress(
    @Root() { projectId, address }: ComponentNotifications,
    @Ctx() context: Context,
  ): string | null {
    requireRole(context, projectId, 'ADMIN');
    return address;
  }
}

@InputType(doc("Changes to a component's switches. What is omitted is kept."))
class ComponentSetNotificationsInput extends InProject {
  @Field(() => String, doc("The component's key."))
  component!: string;

  @Field(() => Boolean, optional('The master switch.'))
  enabled?: boolean | null;

  @Field(() => Boolean, optional('Mail.'))
  mail?: boolean | null;

  @Field(() => Boolean, optional('SMS.'))
  sms?: boolean | null;

  @Field(() => Boolean, optional('Webhooks, chat and pagers.'))
  webhook?: boolean | null;

  @Field(() => Boolean, optional('Browser push.'))
  push?: boolean | null;

  @Field(
    () => String,
    optional('Gets a copy of the public mail about the component. Null or empty removes it.'),
  )
  extraAddress?: string | null;
}

@ObjectType(doc("The result of a change to a component's switches."))
class ComponentNotificationsPayload extends Payload {
  @Field(() => Component, optional('The component as it now is.'))
  component?: Component;
}

const loadRow = loadOne(
  ({ db }, ids: string[]) => db.componentNotifications.findMany({ where: { componentId: { in: ids } } }),
  (row) => row.componentId,
);

@Resolver(() => Component)
export class ComponentNotificationsResolver {
  @FieldResolver(() => ComponentNotifications, doc('Its switches and extra address.'))
  async notifications(
    @Root() { id, projectId }: ComponentRow,
    @Ctx() context: Context,
  ): Promise<Omit<ComponentNotifications, 'extraAddress'>> {
    const { extraAddress, ...switches } = switchboardOf(await loadRow(context, id));
    return { ...switches, id: notificationsSubject(id), projectId, address: extraAddress };
  }

  @PayloadMutation(
    () => ComponentNotificationsPayload,
    "Changes a component's switches or extra address. Needs the admin role.",
  )
  async componentSetNotifications(
    @Input(() => ComponentSetNotificationsInput) input: ComponentSetNotificationsInput,
    @Ctx() context: Context,
  ): Promise<ComponentNotificationsPayload> {
    const project = await projectGuard.require(context, input.project, 'ADMIN');
    return { component: await setComponentNotifications(context.services, project, input) };
  }
}
