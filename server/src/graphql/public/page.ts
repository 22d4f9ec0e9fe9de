import { Field, ID, ObjectType } from 'type-graphql';
import { doc, optional } from '../describe.ts';
import { ComponentStatus, IncidentStatus, Severity } from '../enums.ts';

@ObjectType(doc('Components that are shown, and can be followed, together.'))
class PageGroup {
  @Field(() => String, doc('Its name in `groups` arguments.'))
  key!: string;

  @Field(() => String, doc('Its name for readers.'))
  name!: string;
}

@ObjectType(doc('A part of the service that has a status.'))
class PageComponent {
  @Field(() => String, doc('Its name in `components` arguments.'))
  key!: string;

  @Field(() => String, doc('Its name for readers.'))
  name!: string;

  @Field(() => ComponentStatus, doc('How well it works.'))
  status!: ComponentStatus;

  @Field(() => String, optional('The key of its group.'))
  group!: string | null;
}

@ObjectType(doc('An open, public incident.'))
class PageIncident {
  @Field(() => ID, doc('Its name in `incident` arguments.'))
  id!: string;

  @Field(() => String, doc('What is wrong.'))
  title!: string;

  @Field(() => Severity, doc('How bad it is.'))
  severity!: Severity;

  @Field(() => IncidentStatus, doc('How far the work on it has come.'))
  status!: IncidentStatus;

  @Field(() => Date, doc('When it began.'))
  startedAt!: Date;
}

@ObjectType(doc('What anyone may see of a project. It is at most a second old.'))
export class Page {
  @Field(() => String, doc("The project's name."))
  name!: string;

  @Field(() => String, doc('Its status page.'))
  url!: string;

  @Field(() => String, doc('Its language, such as `en`.'))
  language!: string;

  @Field(() => ComponentStatus, doc('The worst status of its components. An incident need not affect any.'))
  status!: ComponentStatus;

  @Field(() => [PageGroup], doc('Its groups, in order.'))
  groups!: PageGroup[];

  @Field(() => [PageComponent], doc('Its components, in order.'))
  components!: PageComponent[];

  @Field(() => [PageIncident], doc('Its open incidents, newest first.'))
  incidents!: PageIncident[];

  @Field(() => Boolean, doc('Whether `subscribe` is open.'))
  emailEnabled!: boolean;

  @Field(() => Boolean, doc('Whether `webhookSubscribe` is open.'))
  webhookEnabled!: boolean;

  @Field(() => Boolean, doc('Whether `pushSubscribe` is open.'))
  pushEnabled!: boolean;

  @Field(() => String, optional('The `applicationServerKey` for a browser to subscribe with.'))
  pushKey!: string | null;
}
