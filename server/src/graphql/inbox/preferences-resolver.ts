import { Ctx, Field, FieldResolver, InputType, Int, ObjectType, Resolver, Root } from 'type-graphql';
import { changePreferences, preferencesOf } from '../../audience/inbox/preferences.ts';
import { Pace } from '../../generated/prisma/enums.ts';
import { Member } from '../access/member.ts';
import type { Context } from '../context.ts';
import { describeEnum, doc, optional } from '../describe.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { requireMe } from './me.ts';
import { kindMeanings } from './notification.ts';

describeEnum(Pace, 'Pace', 'When a kind of notification is mailed.', {
  IMMEDIATE: 'At once. What follows on the same incident within the batch window arrives as one mail.',
  DIGEST: 'In the daily digest.',
  OFF: 'Never. It is still in the inbox.',
});

const meanings = {
  batchMinutes: 'The window after a mail on an incident, from 0 to 60. It is 2 until changed.',
  digestHour: "The digest's local hour, from 0 to 23. It is 8 until changed.",
  timeZone: 'The zone of that hour, and of the times in mail. It is `UTC` until changed.',
  paused: 'No notification is mailed, and none is kept for later.',
};

@ObjectType(doc('How a member wants their mail, from every project.'))
class MailPreferences {
  @Field(() => Pace, doc(kindMeanings.ASSIGNED))
  assigned!: Pace;

  @Field(() => Pace, doc(kindMeanings.MENTIONED))
  mentioned!: Pace;

  @Field(() => Pace, doc(kindMeanings.COMMENT))
  comment!: Pace;

  @Field(() => Pace, doc(kindMeanings.WATCHED))
  watched!: Pace;

  @Field(() => Pace, doc(kindMeanings.STATUS))
  status!: Pace;

  @Field(() => Pace, doc(kindMeanings.TROUBLE))
  trouble!: Pace;

  @Field(() => Pace, doc(kindMeanings.REMINDER))
  reminder!: Pace;

  @Field(() => Pace, doc(kindMeanings.PROPOSAL))
  proposal!: Pace;

  @Field(() => Int, doc(meanings.batchMinutes))
  batchMinutes!: number;

  @Field(() => Int, doc(meanings.digestHour))
  digestHour!: number;

  @Field(() => String, doc(meanings.timeZone))
  timeZone!: string;

  @Field(() => Boolean, doc(meanings.paused))
  paused!: boolean;
}

@InputType(doc('What is left out stays as it is.'))
class MailPreferencesUpdateInput {
  @Field(() => Pace, optional(kindMeanings.ASSIGNED))
  assigned?: Pace | null;

  @Field(() => Pace, optional(kindMeanings.MENTIONED))
  mentioned?: Pace | null;

  @Field(() => Pace, optional(kindMeanings.COMMENT))
  comment?: Pace | null;

  @Field(() => Pace, optional(kindMeanings.WATCHED))
  watched?: Pace | null;

  @Field(() => Pace, optional(kindMeanings.STATUS))
  status?: Pace | null;

  @Field(() => Pace, optional(kindMeanings.TROUBLE))
  trouble?: Pace | null;

  @Field(() => Pace, optional(kindMeanings.REMINDER))
  reminder?: Pace | null;

  @Field(() => Pace, optional(kindMeanings.PROPOSAL))
  proposal?: Pace | null;

  @Field(() => Int, optional(meanings.batchMinutes))
  batchMinutes?: number | null;

  @Field(() => Int, optional(meanings.digestHour))
  digestHour?: number | null;

  @Field(() => String, optional(meanings.timeZone))
  timeZone?: string | null;

  @Field(() => Boolean, optional(meanings.paused))
  paused?: boolean | null;
}

@ObjectType(doc("The result of a change to a member's mail."))
class MailPreferencesPayload extends Payload {
  @Field(() => MailPreferences, optional('The preferences as they now are.'))
  mailPreferences?: MailPreferences;
}

@Resolver(() => Member)
export class MailPreferencesResolver {
  @FieldResolver(() => MailPreferences, doc('Their e-mail settings. Only on `me`.'))
  mailPreferences(@Root() member: Member, @Ctx() context: Context): Promise<MailPreferences> {
    return preferencesOf(context.services.db, requireMe(context, member));
  }

  @PayloadMutation(
    () => MailPreferencesPayload,
    'Changes the e-mail settings of the member who is signed in.',
  )
  async mailPreferencesUpdate(
    @Input(() => MailPreferencesUpdateInput) input: MailPreferencesUpdateInput,
    @Ctx() context: Context,
  ): Promise<MailPreferencesPayload> {
    return { mailPreferences: await changePreferences(context.services, requireMe(context), input) };
  }
}
