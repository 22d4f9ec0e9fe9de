import { Field, ID, Int, ObjectType } from 'type-graphql';
import { happeningOf } from '../../audience/bundles/happening.ts';
import { mailings } from '../../audience/inbox/decide.ts';
import { actorNameOf, type EventView } from '../../events/views.ts';
import {
  type Event,
  Mailing,
  NotificationKind,
  type Notification as Row,
} from '../../generated/prisma/client.ts';
import { headlineOf } from '../../messages/headline.ts';
import { words as en } from '../../messages/languages/en/messages.ts';
import { excerpt } from '../../messages/prose.ts';
import { describeEnum, doc, optional } from '../describe.ts';
import { Connection } from '../paging.ts';

export const kindMeanings: Record<NotificationKind, string> = {
  ASSIGNED: 'An incident was assigned to the member.',
  MENTIONED: 'A comment mentions the member.',
  COMMENT: 'Someone commented on an incident that the member watches.',
  WATCHED: 'An incident that the member watches changed.',
  STATUS: "Any other news of a project's incidents, components, maintenance or reports.",
  TROUBLE: 'A destination or provider stopped working. For admins.',
  REMINDER: "An incident's next update is due. For its assignee, or else the responders.",
  PROPOSAL: 'A key proposed a change, which waits for approval. For responders and admins.',
};

describeEnum(
  NotificationKind,
  'NotificationKind',
  'Why a member is notified. Where several fit, the first of these applies.',
  kindMeanings,
);
describeEnum(Mailing, 'Mailing', 'How an event is mailed to a member, or why it is not.', mailings);

@ObjectType(doc("One event in a member's inbox."))
class Notification {
  @Field(() => ID, doc('Its id.'))
  id!: string;

  @Field(() => NotificationKind, doc('Why it concerns the member.'))
  kind!: NotificationKind;

  @Field(() => Mailing, doc('What was decided of its mail when it was made.'))
  mailing!: Mailing;

  @Field(() => Boolean, doc('Whether it has been marked as read.'))
  read!: boolean;

  @Field(() => Boolean, doc('Whether what it tells of has been retracted since.'))
  retracted!: boolean;

  @Field(() => Date, doc('When it happened.'))
  createdAt!: Date;

  @Field(() => ID, doc('The id of its event.'))
  eventId!: string;

  @Field(() => String, doc('What happened, in a word or two.'))
  what!: string;

  @Field(() => String, optional('The name of the member who did it, or of whoever acknowledged.'))
  actor!: string | null;

  @Field(() => Int, optional("The incident's number, if it is about one."))
  number!: number | null;

  @Field(() => String, doc('What it is about.'))
  title!: string;

  @Field(() => String, doc('The start of the comment or update, as plain text.'))
  excerpt!: string;

  @Field(() => String, doc("Its project's name."))
  projectName!: string;

  @Field(() => String, doc('Its page in the console, below `/admin`.'))
  path!: string;
}

@ObjectType(doc('A page of notifications.'))
export class NotificationConnection extends Connection(Notification) {}

export function toNotification({ event, ...row }: Row & { event: Event }, view: EventView): Notification {
  const { subject, body, consolePath } = happeningOf(event.type, view, en);
  return {
    ...row,
    ...subject,
    id: String(row.id),
    kind: row.kind!,
    retracted: event.retracted,
    what: row.kind === 'MENTIONED' ? en.mentioned : headlineOf(event.type, en),
    actor: actorNameOf(event.type, view),
    excerpt: excerpt(body).text,
    projectName: view.project.name,
    path: `/${view.project.slug}${consolePath}`,
  };
}
