import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import {
  formUrls,
  signUpOffers,
  signUpSettings,
  signUpSubject,
  updateSignUpSettings,
} from '../../audience/subscribers/sign-up-settings.ts';
import { codesSentToday } from '../../audience/subscribers/sms/codes-today.ts';
import { droppedRequests } from '../../audience/subscribers/throttles.ts';
import type { Project as ProjectRow } from '../../generated/prisma/client.ts';
import { isDeclared } from '../../platform/declared.ts';
import type { Context } from '../context.ts';
import { doc } from '../describe.ts';
import { projectGuard, requireRole } from '../guards.ts';
import { Input, PayloadMutation } from '../payload.ts';
import { Project, ProjectPayload } from '../projects/project.ts';
import { SignUp, SignUpUpdateInput } from './sign-up.ts';

@Resolver(() => Project)
export class SignUpResolver {
  @FieldResolver(() => SignUp, doc('Who gets its status mail, and how visitors sign up. For admins.'))
  async signUp(@Root() project: ProjectRow, @Ctx() context: Context): Promise<SignUp> {
    requireRole(context, project.id, 'ADMIN');
    const { services } = context;
    const settings = {
      ...(await signUpSettings(services.db, project.id)),
      mailAudience: project.mailAudience,
    };
    const offers = await signUpOffers(services, project);
    return {
      ...settings,
      emailOpen: offers.subscribe,
      webhooksOpen: offers.webhook,
      chatOpen: offers.chat,
      smsOpen: offers.sms,
      smsCodesToday: await codesSentToday(services, project.id),
      declared: await isDeclared(services.db, signUpSubject(project.id)),
      url: formUrls(services.settings, project).subscribe,
      dropped: await droppedRequests(services, project.id),
    };
  }

  @PayloadMutation(() => ProjectPayload, 'Sets who gets status mail, and how the public forms behave.')
  async signUpUpdate(
    @Input(() => SignUpUpdateInput) input: SignUpUpdateInput,
    @Ctx() context: Context,
  ): Promise<ProjectPayload> {
    const project = await projectGuard.require(context, input.project, 'ADMIN');
    return { project: await updateSignUpSettings(context.services, project, input) };
  }
}
