import { Ctx, Resolver } from 'type-graphql';
import { createSampleProject } from '../../config/sample/project.ts';
import type { Context } from '../context.ts';
import { requireActor } from '../guards.ts';
import { PayloadMutation } from '../payload.ts';
import { ProjectPayload } from '../projects/project.ts';

@Resolver()
export class SampleResolver {
  @PayloadMutation(
    () => ProjectPayload,
    'Makes a project with a brand, 90 days of history, subscribers and an incident. It sends no real mail.',
  )
  async sampleProjectCreate(@Ctx() context: Context): Promise<ProjectPayload> {
    return { project: await createSampleProject(context.services, requireActor(context)) };
  }
}
