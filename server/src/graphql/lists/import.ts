import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { type Field as ImportFieldName, fields } from '../../audience/import/columns.ts';
import type { Standing } from '../../audience/subscribers/finding.ts';
import { ImportState } from '../../generated/prisma/enums.ts';
import { SubscriberState } from '../audience/subscriber.ts';
import { describeEnum, doc, optional } from '../describe.ts';
import { Payload } from '../payload.ts';

const fieldMeanings: Record<ImportFieldName, string> = {
  CHANNEL: '`email`, `sms` or `webhook`.',
  ADDRESS: "The address of the row's channel.",
  EMAIL: 'An e-mail address, or `Name <address>`. Beside a URL, whom to tell of failures.',
  PHONE: 'A mobile number.',
  COUNTRY: 'The country of a number without a country code, such as `US`.',
  URL: "A webhook's URL.",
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
const ImportField = Object.fromEntries(fields.map((name) => [name, name])) as typeof fieldMeanings;

describeEnum(ImportField, 'ImportField', 'What a column of an imported file holds.', fieldMeanings);

describeEnum(ImportState, 'ImportState', 'How far an uploaded file has come.', {
  UPLOADING: 'It is still arriving.',
  CHECKING: 'A dry run is under way.',
  CHECKED: 'The dry run is done, and it can be started.',
  IMPORTING: 'Its rows are being added.',
  DONE: 'It has been imported, and the file deleted.',
  FAILED: 'It cannot be imported as it is read now.',
});

export const DateOrder = { DAY_FIRST: 'DAY_FIRST', MONTH_FIRST: 'MONTH_FIRST' } as const;

describeEnum(DateOrder, 'DateOrder', 'How a date such as 01/02/2026 is meant.', {
  DAY_FIRST: 'As 1 February.',
  MONTH_FIRST: 'As 2 January.',
});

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

@ObjectType(doc("What one of a file's component ids is in this project."))
@InputType('ComponentMappingInput', doc("What one of a file's component ids is in this project."))
export class ComponentMapping {
  @Field(() => String, doc('The id in the file.'))
  from!: string;

  @Field(() => String, optional("A component's key."))
  component?: string | null;

  @Field(() => String, optional("Or a group's key."))
  group?: string | null;
}

@InputType()
class ImportChoices {
  @Field(() => [ImportField], {
    ...doc('What each column holds, in order, with null for one to ignore. By default the headers decide.'),
    nullable: 'itemsAndList',
  })
  columns?: (string | null)[] | null;

  @Field(
    () => [ComponentMapping],
    optional("Another product's component ids. A row with an unknown one is refused."),
  )
  components?: ComponentMapping[] | null;

  @Field(
    () => SubscriberState,
    optional("The state of every row, as for a list of opt-outs. A row's own more cautious state holds."),
  )
  state?: Standing | null;

  @Field(
    () => DateOrder,
    optional("For dates that leave it open. By default, the file's other dates decide."),
  )
  dateOrder?: keyof typeof DateOrder | null;
}

@InputType(doc('A list to import now.'))
export class SubscribersImportInput extends ImportChoices {
  @Field(() => String, doc("The project's slug."))
  project!: string;

  @Field(() => String, doc("CSV, a pasted list of addresses, or the JSON of Statuspage's API."))
  csv!: string;

  @Field(() => Boolean, optional('Answers with what would happen, and changes nothing.'))
  dryRun?: boolean | null;
}

@InputType(doc('An uploaded file.'))
export class SubscriberImportIdInput {
  @Field(() => ID, doc('Its id.'))
  import!: string;

  @Field(
    () => Int,
    optional(
      'For a start: the `pass` of the dry run that you saw. If there has been another, it is refused.',
    ),
  )
  pass?: number | null;
}

@InputType(doc('How to read an uploaded file.'))
export class SubscriberImportCheckInput extends ImportChoices {
  @Field(() => ID, doc('Its id.'))
  import!: string;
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

@ObjectType(
  doc(
    'A file that was posted to `/lists/SLUG/imports`. It is forgotten after 7 days, or after one if it is never started.',
  ),
)
export class SubscriberImport {
  @Field(() => ID, doc('Its id.'))
  id!: string;

  @Field(() => String, doc("The file's name."))
  fileName!: string;

  @Field(() => ImportState, doc('How far it has come.'))
  state!: ImportState;

  @Field(() => Int, doc('Counts the dry runs and the import.'))
  pass!: number;

  @Field(() => Int, doc('Its size.'))
  bytes!: number;

  @Field(() => Int, doc('How much of it the dry run or the import has read.'))
  bytesDone!: number;

  @Field(() => String, optional('Why it has failed.'))
  problem!: string | null;

  @Field(() => Date, doc('When it was uploaded.'))
  createdAt!: Date;
}

@ObjectType(doc('The result of a step of an import.'))
export class SubscriberImportPayload extends Payload {
  @Field(() => SubscriberImport, optional('The import as it now is.'))
  import?: SubscriberImport;
}
