import { Field, ID, ObjectType } from 'type-graphql';
import { doc, optional } from '../describe.ts';

export const READ_ONLY = 'Reads what its role may read, except working links, and changes nothing.';
export const PROPOSES_ONLY = 'Its public changes wait as proposals, until a responder approves them.';
export const TOKEN = 'What to send as `Authorization: Bearer TOKEN`. It is shown this once.';

@ObjectType(doc('What is known of any key.'))
export class Key {
  @Field(() => ID, doc('Its id.'))
  id!: string;

  @Field(() => String, doc("The key's last four characters."))
  hint!: string;

  @Field(() => Date, doc('When it was created.'))
  createdAt!: Date;

  @Field(() => Date, optional('When it was last used, to within a minute.'))
  lastUsedAt!: Date | null;

  @Field(() => Date, optional('When it stops working. Null if it never does.'))
  expiresAt!: Date | null;
}
