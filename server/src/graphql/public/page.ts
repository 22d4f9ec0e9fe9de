import { Field, Float, ID, ObjectType } from 'type-graphql';
import type { Condition } from '../../status/page-status.ts';
import { describeEnum, doc, optional } from '../describe.ts';
import { ComponentStatus, IncidentStatus, Severity } from '../enums.ts';

const PageStatus = { ...ComponentStatus, INCIDENT: 'INCIDENT' };

describeEnum(PageStatus, 'PageStatus', 'How a whole project is doing.', {
  OPERATIONAL: 'Everything works, and nothing is going on.',
  UNDER_MAINTENANCE: 'Work is in progress, and there is no incident.',
  INCIDENT: 'An incident is open, though no component is degraded or down.',
  DEGRADED_PERFORMANCE: 'Its worst component is slow.',
  PARTIAL_OUTAGE: 'Its worst component fails for some.',
  MAJOR_OUTAGE: 'A component is down.',
});

const PageIndicator = {
  NONE: 'NONE',
  MAINTENANCE: 'MAINTENANCE',
  MINOR: 'MINOR',
  MAJOR: 'MAJOR',
  CRITICAL: 'CRITICAL',
} as const;

describeEnum(PageIndicator, 'PageIndicator', 'How bad things are for a whole project.', {
  NONE: 'All is well.',
  MAINTENANCE: 'Work is in progress.',
  MINOR: 'A component is slow, or a minor or informational incident is open.',
  MAJOR: 'A component fails for some, or a major incident is open.',
  CRITICAL: 'A component is down, or a critical incident is open.',
});

@ObjectType(doc("A project's brand in one colour scheme. Colours are `#rrggbb`."))
class PageLook {
  @Field(() => String, doc('The accent for links, in a shade that is readable in this scheme.'))
  text!: string;

  @Field(() => String, doc('The accent for buttons.'))
  fill!: string;

  @Field(() => String, doc('For text on `fill`.'))
  onFill!: string;

  @Field(
    () => String,
    optional("The logo's path below the hosted page. Without a dark one, show the light one on white."),
  )
  logo!: string | null;
}

@ObjectType(doc('How a project looks.'))
class PageBrand {
  @Field(() => PageLook, doc('On a light background.'))
  light!: PageLook;

  @Field(() => PageLook, doc('On a dark background.'))
  dark!: PageLook;
}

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

  @Field(() => Float, optional('Its uptime in the last 90 days, in percent.'))
  uptime!: number | null;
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

  @Field(() => Date, optional('When the next update is promised by, until that time has passed.'))
  nextUpdateBy!: Date | null;

  @Field(
    () => Boolean,
    doc('Whether it can be followed, which it can once subscribers have been told of it.'),
  )
  followable!: boolean;
}

@ObjectType(doc('Planned work that is not over.'))
class PageMaintenance {
  @Field(() => String, doc('What is being done.'))
  title!: string;

  @Field(() => Date, doc('When it starts.'))
  startsAt!: Date;

  @Field(() => Date, doc('When it is to end.'))
  endsAt!: Date;

  @Field(() => Boolean, doc('Whether it has started.'))
  inProgress!: boolean;
}

@ObjectType(doc('What anyone may see of a project. It is also given while the database is away: see `asOf`.'))
export class Page {
  @Field(() => String, doc("The project's name."))
  name!: string;

  @Field(() => String, doc('Its status page.'))
  url!: string;

  @Field(() => String, doc('Its language, such as `en`.'))
  language!: string;

  @Field(() => PageStatus, doc('How it is doing as a whole.'))
  status!: Condition;

  @Field(() => PageIndicator, doc("How bad that is. The colour of its page's banner follows this."))
  indicator!: keyof typeof PageIndicator;

  @Field(() => PageBrand, doc('Its accent and logo.'))
  brand!: PageBrand;

  @Field(
    () => Date,
    optional('When all this was last known to be true. Null unless that is over a minute ago.'),
  )
  asOf!: Date | null;

  @Field(() => String, optional('What its operator has to say, by `belfry notice`.'))
  notice!: string | null;

  @Field(() => [PageGroup], doc('Its groups, in order.'))
  groups!: PageGroup[];

  @Field(() => [PageComponent], doc('Its components, in order.'))
  components!: PageComponent[];

  @Field(() => [PageIncident], doc('Its open incidents, newest first.'))
  incidents!: PageIncident[];

  @Field(() => [PageMaintenance], doc('Its running and upcoming maintenance, soonest first.'))
  maintenance!: PageMaintenance[];

  @Field(() => Boolean, doc('Whether `subscribe` is open.'))
  emailEnabled!: boolean;

  @Field(() => Boolean, doc('Whether `smsSubscribe` is open.'))
  smsEnabled!: boolean;

  @Field(() => [String], doc('The countries whose numbers it takes, as codes such as `US`.'))
  smsCountries!: string[];

  @Field(() => Boolean, doc('Whether `chatSubscribe` is open.'))
  chatEnabled!: boolean;

  @Field(() => Boolean, doc('Whether `webhookSubscribe` is open.'))
  webhookEnabled!: boolean;

  @Field(() => Boolean, doc('Whether `pushSubscribe` is open.'))
  pushEnabled!: boolean;

  @Field(() => String, optional('The `applicationServerKey` for a browser to subscribe with.'))
  pushKey!: string | null;
}
