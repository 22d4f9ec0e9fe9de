import { Field, type FieldOptions, InputType, Int, ObjectType } from 'type-graphql';
import { DropReason, MailAudience } from '../../generated/prisma/enums.ts';
import { describeEnum, doc, optional } from '../describe.ts';
import { InProject } from '../projects/project.ts';

describeEnum(MailAudience, 'MailAudience', 'Who gets status mail.', {
  NONE: 'Nobody.',
  USERS: "The project's members.",
  USERS_PUBLIC: 'The members and confirmed subscribers. Only then can visitors sign up.',
});

describeEnum(DropReason, 'DropReason', 'Why a request to a public form was quietly dropped.', {
  IP: 'Its client had made too many.',
  ADDRESS: 'Its address had been entered in that form too often.',
  SHARED: 'Clients without a known IP had made too many.',
  HONEYPOT: 'It filled in the field that only robots see.',
});

/** Read and written under the same names. */
const settings = {
  mailAudience: [MailAudience, 'Who gets status mail.'],
  allowWebhooks: [Boolean, 'Visitors may subscribe a URL.'],
  allowChat: [Boolean, 'Visitors may subscribe a Slack, Teams or Discord channel.'],
  allowSms: [Boolean, 'Visitors may subscribe a mobile number, which they confirm with a code.'],
  smsCountries: [[String], 'Where their numbers may be from, as codes such as `US`.'],
  smsDailyCodes: [Int, 'The most codes that are texted in one day, by UTC.'],
  showAlreadySubscribed: [
    Boolean,
    'The form says so of a subscribed address, which lets anyone test an address.',
  ],
  ipLimit: [Int, 'How many requests one client IP may make in `ipMinutes`, across all forms.'],
  ipMinutes: [Int, 'The window of `ipLimit`.'],
  ipLockoutMinutes: [Int, 'How long a client waits after its last allowed request.'],
  addressLimit: [Int, 'How often one address may be entered in one form in `addressMinutes`.'],
  addressMinutes: [Int, 'The window of `addressLimit`.'],
  sharedLimit: [Int, 'How many requests all clients without a known IP may make in `sharedMinutes`.'],
  sharedMinutes: [Int, 'The window of `sharedLimit`.'],
} as const;

function WithSettings(describe: (description: string) => FieldOptions): ClassDecorator {
  return (type) => {
    for (const [name, [kind, description]] of Object.entries(settings))
      Field(() => kind as object, describe(description))(type.prototype as object, name);
  };
}

@ObjectType(doc('How many requests to the public forms were dropped for one reason.'))
class DroppedRequests {
  @Field(() => DropReason, doc('Why.'))
  reason!: DropReason;

  @Field(() => Int, doc('Since midnight, UTC.'))
  today!: number;

  @Field(() => Int, doc('Today and in the 29 days before.'))
  last30Days!: number;
}

@ObjectType(doc("Who gets a project's status mail, and how its public forms behave."))
@WithSettings(doc)
export class SignUp {
  @Field(() => Boolean, doc('Visitors can subscribe by e-mail: it needs `USERS_PUBLIC` and a mail provider.'))
  emailOpen!: boolean;

  @Field(() => Boolean, doc('Visitors can subscribe a URL: it needs `allowWebhooks` and a mail provider.'))
  webhooksOpen!: boolean;

  @Field(
    () => Boolean,
    doc('Visitors can subscribe a chat channel: it needs `allowChat` and a mail provider.'),
  )
  chatOpen!: boolean;

  @Field(() => Boolean, doc('Visitors can subscribe a number: it needs `allowSms` and a Twilio account.'))
  smsOpen!: boolean;

  @Field(() => Int, doc('How many codes have been texted since midnight, UTC.'))
  smsCodesToday!: number;

  @Field(
    () => Boolean,
    doc('Whether the configuration file declares these settings, which makes them read-only.'),
  )
  declared!: boolean;

  @Field(() => String, doc('The plain sign-up page, which links to the other forms.'))
  url!: string;

  @Field(() => [DroppedRequests], doc('The requests that looked like success and sent nothing.'))
  dropped!: DroppedRequests[];
}

@InputType(doc('Changes to sign-up settings. What is left out stays as it is.'))
@WithSettings(optional)
export class SignUpUpdateInput extends InProject {}
