import { Ctx, Field, FieldResolver, Float, InputType, Int, ObjectType, Resolver, Root } from 'type-graphql';
import {
  callbackUrlOf,
  setSmsAccount,
  smsAccountOf,
  testSms,
} from '../../audience/subscribers/sms/account.ts';
import type { Project as ProjectRow } from '../../generated/prisma/client.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { TestPayload } from '../destinations/destination.ts';
import { projectGuard, requireRole } from '../guards.ts';
import { Input, PayloadMutation } from '../payload.ts';
import { InProject, Project, ProjectPayload } from '../projects/project.ts';

@ObjectType()
@InputType('SmsAccountFields')
class SmsSender {
  @Field(() => String, doc("Twilio's account SID."))
  accountSid!: string;

  @Field(() => String, doc('A Twilio number, a sender ID, or the SID of a messaging service.'))
  from!: string;

  @Field(() => Float, optional('The most messages a second, across all workers. At first, 1.'))
  perSecond?: number | null;

  @Field(() => String, optional("The API's address, for another region or a compatible service."))
  apiUrl?: string | null;
}

@ObjectType(doc("A project's Twilio account, without its token."))
class SmsAccount extends SmsSender {
  @Field(
    () => String,
    doc("Enter it in Twilio as the number's webhook for incoming messages, so that STOP arrives."),
  )
  callbackUrl!: string;
}

@InputType(doc('A Twilio account.'))
class SmsAccountInput extends SmsSender {
  @Field(() => String, optional('Never read back. Omit it to keep the stored one, unless `apiUrl` changes.'))
  authToken?: string | null;
}

@InputType(doc("A project's account for text messages."))
class SmsAccountUpdateInput extends InProject {
  @Field(() => SmsAccountInput, optional('The account. Null switches SMS off.'))
  sms?: SmsAccountInput | null;
}

@InputType(doc('A test text message.'))
class SmsTestInput extends InProject {
  @Field(() => String, doc('The number to send it to, with its country code.'))
  to!: string;

  @Field(
    () => SmsAccountInput,
    optional('An account to try before saving it. Otherwise the stored one is tried.'),
  )
  sms?: SmsAccountInput | null;
}

@ObjectType(doc('What came of a test text message.'))
class SmsTestPayload extends TestPayload {
  @Field(() => String, optional('The message.'))
  text?: string;

  @Field(() => Int, optional('How many parts it is billed as.'))
  segments?: number;
}

@Resolver(() => Project)
export class SmsResolver {
  @FieldResolver(() => SmsAccount, optional('Its Twilio account. Null while SMS is off. For admins.'))
  async sms(@Root() project: ProjectRow, @Ctx() context: Context): Promise<SmsAccount | null> {
    requireRole(context, project.id, 'ADMIN');
    const account = await smsAccountOf(context.services, project.id);
    return account && { ...account, callbackUrl: callbackUrlOf(context.services, project.id) };
  }

  @PayloadMutation(() => ProjectPayload, "Sets a project's Twilio account. Waiting messages go the new way.")
  async smsAccountUpdate(
    @Input(() => SmsAccountUpdateInput) input: SmsAccountUpdateInput,
    @Ctx() context: Context,
  ): Promise<ProjectPayload> {
    const project = await projectGuard.require(context, input.project, 'ADMIN');
    await setSmsAccount(context.services, project, input.sms);
    return { project };
  }

  @PayloadMutation(() => SmsTestPayload, "Sends a test text message now, and answers with Twilio's reply.")
  async smsTest(
    @Input(() => SmsTestInput) input: SmsTestInput,
    @Ctx() context: Context,
  ): Promise<SmsTestPayload> {
    return testSms(context.services, await projectGuard.require(context, input.project, 'ADMIN'), input);
  }
}
