import { Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import type { Project as ProjectRow } from '../../generated/prisma/client.ts';
import { messageTypesOf, switchMedium } from '../../messages/message-types.ts';
import { resetTemplate, saveTemplate, templateOf } from '../../messages/project-templates.ts';
import { InputError } from '../../platform/input.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { projectGuard } from '../guards.ts';
import { Input, PayloadMutation } from '../payload.ts';
import { Project, ProjectPayload } from '../projects/project.ts';
import {
  MessageSwitchUpdateInput,
  MessageType,
  Template,
  TemplateKeyInput,
  TemplateSaveInput,
} from './template.ts';

@Resolver(() => Project)
export class TemplateResolver {
  @FieldResolver(() => [MessageType], doc('The event types that it can word and switch.'))
  messageTypes(@Root() project: ProjectRow, @Ctx() { services }: Context): Promise<MessageType[]> {
    return messageTypesOf(services, project.id);
  }

  @Query(() => Template, optional('The template in use, or null if there is none of that name.'))
  async template(
    @Input(() => TemplateKeyInput) input: TemplateKeyInput,
    @Ctx() context: Context,
  ): Promise<Template | null> {
    try {
      const project = await projectGuard.require(context, input.project, 'VIEWER');
      return await templateOf(context.services, project.id, input);
    } catch (error) {
      if (error instanceof InputError) return null;
      throw error;
    }
  }

  @PayloadMutation(
    () => ProjectPayload,
    "Saves a project's own wording. A syntax error or unknown variable is refused, with its line.",
  )
  async templateSave(
    @Input(() => TemplateSaveInput) input: TemplateSaveInput,
    @Ctx() context: Context,
  ): Promise<ProjectPayload> {
    const project = await projectGuard.require(context, input.project, 'ADMIN');
    await saveTemplate(context.services, project.id, input);
    return { project };
  }

  @PayloadMutation(() => ProjectPayload, 'Goes back to the default wording.')
  async templateReset(
    @Input(() => TemplateKeyInput) input: TemplateKeyInput,
    @Ctx() context: Context,
  ): Promise<ProjectPayload> {
    const project = await projectGuard.require(context, input.project, 'ADMIN');
    await resetTemplate(context.services, project.id, input);
    return { project };
  }

  @PayloadMutation(
    () => ProjectPayload,
    'Switches one medium of an event type on or off, for events from now on.',
  )
  async messageSwitchUpdate(
    @Input(() => MessageSwitchUpdateInput) input: MessageSwitchUpdateInput,
    @Ctx() context: Context,
  ): Promise<ProjectPayload> {
    const project = await projectGuard.require(context, input.project, 'ADMIN');
    await switchMedium(context.services, project.id, input);
    return { project };
  }
}
