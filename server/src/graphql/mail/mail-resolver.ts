import { Ctx, Field, FieldResolver, InputType, ObjectType, Resolver, Root } from 'type-graphql';
import { testMail } from '../../audience/send-test.ts';
import type { Project as ProjectRow } from '../../generated/prisma/client.ts';
import { type MailChoice, mailSetup, setMailSetup } from '../../ledger/mail-setup.ts';
import { linksUrl } from '../../platform/urls.ts';
import type { Context } from '../context.ts';
import { describeEnum, doc, optional } from '../describe.ts';
import { TestPayload } from '../destinations/destination.ts';
import { projectGuard, requireRole } from '../guards.ts';
import { Input, PayloadMutation } from '../payload.ts';
import { InProject, Project, ProjectPayload } from '../projects/project.ts';
import { MailSettings, MailSettingsInput } from './mail-settings.ts';

const Choice = { DEFAULT: 'DEFAULT', OWN: 'OWN', NONE: 'NONE' };
const Mode = { SENT: 'SENT', CAPTURED: 'CAPTURED', OFF: 'OFF' };

describeEnum(Choice, 'MailChoice', 'Which mail provider a project uses.', {
  DEFAULT: "The installation's, from BELFRY_SMTP_URL.",
  OWN: 'Its own.',
  NONE: 'None: it sends no mail.',
});

describeEnum(Mode, 'MailMode', "What happens to a project's mail.", {
  SENT: 'It goes to a provider.',
  CAPTURED: 'It is kept in the Mailbox, since there is no provider and the public URL is on loopback.',
  OFF: 'It is skipped.',
});

@ObjectType(doc("A project's mail set-up."))
class MailSetup {
  @Field(() => Choice, doc('Which provider it asked for.'))
  choice!: string;

  @Field(() => Mode, doc('What happens to its mail.'))
  mode!: string;

  @Field(() => MailSettings, optional('The settings in use, without their secrets.'))
  settings!: MailSettings | null;

  @Field(() => String, doc("Where subscribers' links point."))
  linksUrl!: string;
}

@InputType(doc("A project's choice of mail provider."))
class MailSetupUpdateInput extends InProject {
  @Field(() => Choice, doc('Which provider to use.'))
  choice!: MailChoice;

  @Field(() => MailSettingsInput, optional('Needed with `OWN`.'))
  settings?: MailSettingsInput | null;
}

@InputType(doc('A test mail.'))
class MailTestInput extends InProject {
  @Field(() => String, doc('The address to send it to.'))
  to!: string;

  @Field(
    () => MailSettingsInput,
    optional('Settings to try before saving them. Otherwise those in use are tried.'),
  )
  settings?: MailSettingsInput | null;
}

@Resolver(() => Project)
export class MailResolver {
  @FieldResolver(() => MailSetup, doc('How its mail is sent. For admins.'))
  async mail(@Root() project: ProjectRow, @Ctx() context: Context): Promise<MailSetup> {
    requireRole(context, project.id, 'ADMIN');
    return {
      ...(await mailSetup(context.services, project.id)),
      linksUrl: linksUrl(context.services.settings, project),
    };
  }

  @PayloadMutation(() => ProjectPayload, "Sets how a project's mail is sent. Waiting mail goes the new way.")
  async mailSetupUpdate(
    @Input(() => MailSetupUpdateInput) input: MailSetupUpdateInput,
    @Ctx() context: Context,
  ): Promise<ProjectPayload> {
    const project = await projectGuard.require(context, input.project, 'ADMIN');
    await setMailSetup(context.services, project, input);
    return { project };
  }

  @PayloadMutation(() => TestPayload, "Sends a test mail now, and answers with the provider's reply.")
  async mailTest(
    @Input(() => MailTestInput) input: MailTestInput,
    @Ctx() context: Context,
  ): Promise<TestPayload> {
    return testMail(context.services, await projectGuard.require(context, input.project, 'ADMIN'), input);
  }
}
