import { Arg, type ClassType, Field, Mutation, ObjectType, UseMiddleware } from 'type-graphql';
import { InputError } from '../platform/input.ts';
import { doc, optional } from './describe.ts';

@ObjectType(doc("A mistake in a mutation's input."))
class UserError {
  @Field(
    () => String,
    doc('INVALID, REQUIRED, TOO_LONG, TOO_MANY, NOT_FOUND, TAKEN, NOT_ALLOWED or THROTTLED.'),
  )
  code!: string;

  @Field(() => [String], optional('The path to the field at fault, from inside the input.'))
  field!: string[] | null;

  @Field(() => String, doc('What is wrong, in words for a person.'))
  message!: string;
}

@ObjectType(doc('The result of a mutation that has nothing else to report.'))
export class Payload {
  @Field(() => [UserError], doc('Empty on success. Otherwise nothing was changed.'))
  userErrors?: UserError[] = [];
}

/**
 * A mutation that reports a thrown `InputError` as `userErrors`. Whatever the resolver does not return
 * takes the payload class's default, so give each non-null field one.
 */
export function PayloadMutation(payload: () => ClassType<Payload>, description: string): MethodDecorator {
  const reportMistakes = UseMiddleware(async (_call, resolve) => {
    const defaults = new (payload())();
    try {
      return Object.assign(defaults, (await resolve()) as object);
    } catch (error) {
      if (error instanceof InputError) return Object.assign(defaults, { userErrors: error.problems });
      throw error;
    }
  });
  return (resolver, method, descriptor) => {
    reportMistakes(resolver, method, descriptor);
    Mutation(payload, doc(description))(resolver, method, descriptor);
  };
}

/** A mutation's one argument. */
export function Input(type: () => ClassType): ReturnType<typeof Arg> {
  return Arg('input', type, doc('What to do it with.'));
}

/** For a query that reports a thrown `InputError` as `userErrors`. `empty` is the rest of its answer then. */
export async function withUserErrors<Answer extends object, Empty extends object>(
  empty: Empty,
  answer: () => Promise<Answer>,
): Promise<(Answer | Empty) & Payload> {
  try {
    return { ...(await answer()), userErrors: [] };
  } catch (error) {
    if (error instanceof InputError) return { ...empty, userErrors: error.problems };
    throw error;
  }
}
