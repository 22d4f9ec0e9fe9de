import { Field, ID, ObjectType } from 'type-graphql';
import { ActorKind } from '../generated/prisma/enums.ts';
import { describeEnum, doc, optional } from './describe.ts';

describeEnum(ActorKind, 'ActorKind', 'What made a change.', {
  MEMBER: 'A member.',
  SERVICE_ACCOUNT: "A service account's key.",
  ADMIN_KEY: "The installation's admin key.",
  CONTACT: "A customer group's contact, through the link in a mail.",
  COMMAND: 'The `belfry` command.',
  CONFIGURATION_FILE: 'The configuration file, as Belfry started.',
  MONITOR: 'A monitor.',
  ALERT_SOURCE: 'An alert source.',
  PAGER: "Someone in PagerDuty, through a destination's webhook.",
  SYSTEM: 'Belfry itself, as when a timer starts maintenance.',
});

export { ActorKind };

/** A JSON column that holds an `Author` of access/author.ts can be served as this type as it is. */
@ObjectType(doc('Who made a change. It stays after they are deleted.'))
export class Author {
  @Field(() => ActorKind, { name: 'kind', ...doc('What they are.') })
  actorKind!: ActorKind;

  @Field(() => ID, {
    name: 'id',
    ...optional('The id of the member, service account, monitor or alert source.'),
  })
  actorId!: string | null;

  @Field(() => String, {
    name: 'name',
    ...doc('Their name at the time, with that of the personal key if they used one.'),
  })
  actorName!: string;
}
