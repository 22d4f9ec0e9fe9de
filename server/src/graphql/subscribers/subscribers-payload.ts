import { Field, Int, ObjectType } from 'type-graphql';
import { type Field as ImportFieldName, fields } from '../../lists/import/columns.ts';
import { describeEnum, doc, enumOf, optional } from '../describe.ts';
import { Payload } from '../payload.ts';

const fieldMeanings: Record<ImportFieldName, string> = {
  CHANNEL: '`email`, `sms`, `slack`, `teams`, `discord` or `webhook`.',
  ADDRESS: "The address of the row's channel.",
  EMAIL: 'An e-mail address, or `Name <address>`. Beside a URL, whom to tell of failures.',
  PHONE: 'A mobile number.',
  COUNTRY: 'The country of a number without a country code, such as `US`.',
  URL: 'The URL of a webhook or chat channel.',
  CONTACT: "Whom to tell of a webhook's failures, or a number's country, as in Statuspage's third column.",
  NAME: 'A name, or a part of one.',
  STATE: 'A word such as `active`, `unconfirmed`, `bounced` or `unsubscribed`.',
  SUBSCRIBED: 'Yes or no. No means unsubscribed.',
  CONFIRMED: 'Yes or no. No means unconfirmed.',
  UNSUBSCRIBED: 'Yes or a date, for someone who has left.',
  BOUNCED: 'Yes or a date, for an address that bounced.',
  COMPONENTS: 'Keys, names or mapped ids of components or groups.',
  GROUPS: 'Keys, names or mapped ids of groups.',
  MIN_SEVERITY: 'The mildest severity to hear of.',
  TOPICS: 'A list of topics, or `none`.',
  INCIDENTS: 'The ids of followed incidents.',
  ONLY_INCIDENTS: 'Yes for someone who hears of nothing else.',
  DIGEST_HOUR: 'The hour of a daily digest.',
  CRITICAL_AT_ONCE: 'Yes if critical incidents pass the digest.',
  LANGUAGE: 'A language tag.',
  TIME_ZONE: 'An IANA time zone.',
  WEBHOOK_FORMAT: '`belfry`, or by default `statuspage`.',
  SOURCE: 'How they first came onto the list.',
  CREATED_AT: 'When they subscribed.',
  CONFIRMED_AT: 'When they confirmed. In a row without a state, an empty cell means unconfirmed.',
  ADDRESS_HASH: 'What an export holds of someone who has unsubscribed.',
};
export const ImportField = enumOf(fields);

describeEnum(ImportField, 'ImportField', 'What a column of an imported file holds.', fieldMeanings);

@ObjectType(doc('A column of an imported file.'))
class ImportColumn {
  @Field(() => String, doc('Its header, or its number.'))
  header!: string;

  @Field(() => ImportField, optional('What it is taken to hold. Null if it is ignored.'))
  field!: string | null;
}

@ObjectType(doc('A row that was not imported.'))
class RefusedRow {
  @Field(() => Int, doc('The line on which it starts.'))
  line!: number;

  @Field(() => String, doc('Why, in words for a person.'))
  cause!: string;
}

@ObjectType(doc('What came, or would come, of a list of subscribers.'))
export class SubscribersPayload extends Payload {
  @Field(() => Int, doc('How many are new.'))
  added: number = 0;

  @Field(
    () => Int,
    doc('How many of the new are unconfirmed, suppressed or unsubscribed, and so are told nothing.'),
  )
  inactive: number = 0;

  @Field(
    () => Int,
    doc('How many were known already, or have unsubscribed. Only an opt-out or bounce changes them.'),
  )
  existing: number = 0;

  @Field(() => Int, doc('How many of the known are unsubscribed and erased by it.'))
  unsubscribed: number = 0;

  @Field(
    () => Int,
    doc('How many of the known were active, and are suppressed by it for a bounce or complaint.'),
  )
  suppressed: number = 0;

  @Field(
    () => Int,
    doc('How many opt-outs and bounces are passed over, because the person has signed up since.'),
  )
  outdated: number = 0;

  @Field(() => Int, doc('How many rows were refused.'))
  refused: number = 0;

  @Field(() => [RefusedRow], doc('The first of them: up to 1,000, and 50 for an upload.'))
  refusedRows: RefusedRow[] = [];

  @Field(() => [ImportColumn], doc('How the file was read.'))
  columns: ImportColumn[] = [];

  @Field(() => [String], doc('Component ids in the file that need mapping, up to 500.'))
  unknownComponents: string[] = [];

  @Field(() => [String], doc('What else an admin should know of the file.'))
  notes: string[] = [];
}
