import { Ctx, Field, InputType, ObjectType, Resolver } from 'type-graphql';
import { subscriberUrls } from '../../audience/subscribers/links.ts';
import { confirmCode, requestCode } from '../../audience/subscribers/sms/sign-up.ts';
import { hexOf } from '../../ledger/recipients.ts';
import { doc, optional } from '../describe.ts';
import { Input, PayloadMutation } from '../payload.ts';
import type { PublicContext } from './context.ts';
import { enterProject } from './gate.ts';
import { RequestPayload } from './request-payload.ts';
import { SignUpChoicesInput } from './subscribe-resolver.ts';

@InputType(doc('A request to be told of serious incidents by text message.'))
class SmsSubscribeInput extends SignUpChoicesInput {
  @Field(() => String, doc("A mobile number with its country code, from one of the page's `smsCountries`."))
  phone!: string;
}

@InputType(doc('The code that was texted to a number.'))
class SmsConfirmInput {
  @Field(() => String, doc("The project's slug."))
  project!: string;

  @Field(() => String, doc('The number.'))
  phone!: string;

  @Field(() => String, doc('Its six digits.'))
  code!: string;
}

@ObjectType(doc('The answer to a code.'))
class SmsConfirmPayload extends RequestPayload {
  @Field(() => String, optional('Where the subscriber can change their choices, or unsubscribe.'))
  preferencesUrl?: string;
}

@Resolver()
export class SmsSignUpResolver {
  @PayloadMutation(
    () => RequestPayload,
    'Texts a code for `smsConfirm`. It answers alike for every number. NOT_ALLOWED means that SMS sign-up is off, ' +
      "and THROTTLED that the project's codes for the day are used up.",
  )
  async smsSubscribe(
    @Input(() => SmsSubscribeInput) input: SmsSubscribeInput,
    @Ctx() context: PublicContext,
  ): Promise<RequestPayload> {
    const { project, visitor } = await enterProject(context, input);
    return { ok: true, ...(await requestCode(context.services, project, input, visitor)) };
  }

  @PayloadMutation(
    () => SmsConfirmPayload,
    'Starts the subscription. A code lasts 15 minutes, and allows 5 tries.',
  )
  async smsConfirm(
    @Input(() => SmsConfirmInput) input: SmsConfirmInput,
    @Ctx() context: PublicContext,
  ): Promise<SmsConfirmPayload> {
    const { services } = context;
    const { project } = await enterProject(context, input);
    const { recipient } = await confirmCode(services, project, input);
    const { preferencesUrl } = subscriberUrls(services, project, hexOf(recipient.fingerprint));
    return { ok: true, preferencesUrl };
  }
}
