import { Field, ID, InputType } from 'type-graphql';
import { doc, optional } from '../describe.ts';

@InputType()
class Retraction {
  @Field(() => String, optional('Why, in Markdown. It goes into the message.'))
  body?: string | null;

  @Field(() => Boolean, optional("False tells nobody. Pagers' alerts are resolved all the same."))
  notify?: boolean | null;
}

@InputType()
class Restoration {
  @Field(
    () => Boolean,
    optional(
      'Whether to announce it again. By default, an incident or maintenance is announced unless it is over.',
    ),
  )
  notify?: boolean | null;
}

@InputType(doc('The incident to retract.'))
export class IncidentRetractInput extends Retraction {
  @Field(() => ID, doc('Its id.'))
  incident!: string;
}

@InputType(doc('The incident to put back.'))
export class IncidentRestoreInput extends Restoration {
  @Field(() => ID, doc('Its id.'))
  incident!: string;
}

@InputType(doc('The update to retract.'))
export class IncidentRetractUpdateInput extends Retraction {
  @Field(() => ID, doc('Its id.'))
  update!: string;
}

@InputType(doc('The update to put back.'))
export class IncidentRestoreUpdateInput extends Restoration {
  @Field(() => ID, doc('Its id.'))
  update!: string;
}

@InputType(doc('The maintenance to retract.'))
export class MaintenanceRetractInput extends Retraction {
  @Field(() => ID, doc('Its id.'))
  maintenance!: string;
}

@InputType(doc('The maintenance to put back.'))
export class MaintenanceRestoreInput extends Restoration {
  @Field(() => ID, doc('Its id.'))
  maintenance!: string;
}
