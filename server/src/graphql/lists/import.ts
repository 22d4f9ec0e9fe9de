import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import type { Standing } from '../../audience/subscribers/segments.ts';
import { ImportState } from '../../generated/prisma/enums.ts';
import { describeEnum, doc, optional } from '../describe.ts';
import { Payload } from '../payload.ts';
import { SubscriberState } from '../subscribers/subscriber.ts';
import { ImportField } from '../subscribers/subscribers-payload.ts';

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
