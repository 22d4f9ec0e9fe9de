import { GraphQLJSON } from 'graphql-scalars';
import { Ctx, Field, FieldResolver, InputType, ObjectType, Resolver, Root } from 'type-graphql';
import { authorOf } from '../../access/author.ts';
import { publishCustomEvent } from '../../events/custom.ts';
import { declareEventType, deleteEventType } from '../../events/custom-types.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { Severity } from '../enums.ts';
import { projectGuard, requireActor } from '../guards.ts';
import { EventPayload } from '../ledger/event.ts';
import { loadMany } from '../loaders.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { InProject, Project } from '../projects/project.ts';

@ObjectType(doc('An event type that a project declares, and its own applications publish.'))
class CustomEventType {
  @Field(() => String, doc('Its name, such as `certificate_issued`.'))
  type!: string;

  @Field(() => String, doc('When it happens. It may be empty.'))
  description!: string;
}

@InputType(doc("One of a project's own event types."))
class CustomEventTypeInput extends InProject {
  @Field(() => String, doc('The type\'s name: lower-case letters, digits, "-" and "_".'))
  type!: string;
}

@InputType(doc('A type to declare.'))
class CustomEventTypeDeclareInput extends CustomEventTypeInput {
  @Field(() => String, optional('When it happens.'))
  description?: string | null;

  @Field(() => Boolean, optional('True refuses a type that exists, instead of changing its description.'))
  onlyIfNew?: boolean | null;
}

@InputType(doc('Something that happened in an application.'))
class CustomEventPublishInput extends CustomEventTypeInput {
  @Field(() => GraphQLJSON, optional('A JSON object of up to 64 KB, for templates and webhooks.'))
  data?: unknown;

  @Field(
    () => String,
    optional('Repeating a call with the same key returns the first event, and tells nobody again.'),
  )
  idempotencyKey?: string | null;

  @Field(() => Severity, optional('For routes to match.'))
  severity?: Severity | null;

  @Field(() => String, optional('The key of a component, for routes to match.'))
  component?: string | null;
}

@ObjectType(doc('The result of declaring a type.'))
class CustomEventTypePayload extends Payload {
  @Field(() => CustomEventType, optional('The type as it now is.'))
  customEventType?: CustomEventType | null;
}

const loadTypes = loadMany(
  ({ db }, ids: string[]) =>
    db.customEventType.findMany({ where: { projectId: { in: ids } }, orderBy: { type: 'asc' } }),
  (type) => type.projectId,
);

@Resolver(() => Project)
export class CustomEventResolver {
  @FieldResolver(() => [CustomEventType], doc('The event types that it has declared.'))
  customEventTypes(@Root() project: Project, @Ctx() context: Context): Promise<CustomEventType[]> {
    return loadTypes(context, project.id);
  }

  @PayloadMutation(
    () => CustomEventTypePayload,
    'Declares an event type, or changes its description. Needs the admin role.',
  )
  async customEventTypeDeclare(
    @Input(() => CustomEventTypeDeclareInput) input: CustomEventTypeDeclareInput,
    @Ctx() context: Context,
  ): Promise<CustomEventTypePayload> {
    const project = await projectGuard.require(context, input.project, 'ADMIN');
    return { customEventType: await declareEventType(context.services, project, input) };
  }

  @PayloadMutation(() => Payload, 'Deletes an event type and its templates. Needs the admin role.')
  async customEventTypeDelete(
    @Input(() => CustomEventTypeInput) input: CustomEventTypeInput,
    @Ctx() context: Context,
  ): Promise<void> {
    await deleteEventType(
      context.services,
      await projectGuard.require(context, input.project, 'ADMIN'),
      input,
    );
  }

  @PayloadMutation(
    () => EventPayload,
    "Publishes an event of a declared type to the team's routes. Needs the responder role.",
  )
  async customEventPublish(
    @Input(() => CustomEventPublishInput) input: CustomEventPublishInput,
    @Ctx() context: Context,
  ): Promise<EventPayload> {
    const project = await projectGuard.require(context, input.project, 'RESPONDER');
    const author = authorOf(requireActor(context));
    return { event: await publishCustomEvent(context.services, project, input, author) };
  }
}
