import { Field, ID, ObjectType } from 'type-graphql';
import { doc } from '../describe.ts';

@ObjectType(doc('A team account.'))
export class Member {
  @Field(() => ID, doc('Its id.'))
  id!: string;

  @Field(() => String, doc("The member's name."))
  name!: string;

  @Field(() => String, doc('The address to sign in with, in lower case.'))
  email!: string;

  @Field(() => Boolean, doc('The owner of the installation is an admin of every project.'))
  owner!: boolean;
}
