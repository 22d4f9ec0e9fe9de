import { Ctx, Field, InputType, ObjectType, Resolver } from 'type-graphql';
import { deleteProject } from '../../dependents/delete-project.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { projectGuard, requireActor } from '../guards.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { InProject } from './project.ts';

@InputType(doc('The project to delete.'))
class ProjectDeleteInput extends InProject {
  @Field(() => String, doc('Its slug once more, since this cannot be undone.'))
  confirmation!: string;
}

@ObjectType(doc('The result of deleting a project.'))
class ProjectDeletePayload extends Payload {
  @Field(() => String, optional('The slug that it had, which is free again.'))
  deletedSlug?: string;
}

@Resolver()
export class ProjectDeletionResolver {
  @PayloadMutation(
    () => ProjectDeletePayload,
    'Deletes a project and all that it holds, for good. Nobody is told. Only for the owner and the admin key.',
  )
  async projectDelete(
    @Input(() => ProjectDeleteInput) input: ProjectDeleteInput,
    @Ctx() context: Context,
  ): Promise<ProjectDeletePayload> {
    const project = await projectGuard.require(context, input.project, 'ADMIN');
    await deleteProject(context.services, requireActor(context), project, input.confirmation);
    return { deletedSlug: project.slug };
  }
}
