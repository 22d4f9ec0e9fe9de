import {
  assertInputObjectType,
  assertObjectType,
  getNullableType,
  type GraphQLArgument,
  type GraphQLInputField,
  type GraphQLInputType,
  isEnumType,
  isInputObjectType,
  isListType,
  isNonNullType,
} from 'graphql';
import { z } from 'zod';
import { schema } from '../../graphql/schema.ts';

// A tool's arguments are taken from the GraphQL schema, so that each has one type and one description.

type Shape = Record<string, z.ZodType>;
type Parameter = GraphQLArgument | GraphQLInputField;

const scalars: Shape = {
  Boolean: z.boolean(),
  DateTimeISO: z.iso.datetime({ offset: true }),
  Float: z.number(),
  ID: z.string(),
  Int: z.int32(),
  String: z.string(),
};

export const project = z.string().describe("The project's slug, from list_projects.");

/** The named fields of an input type, or all of them. */
export function fieldsOf(input: string, names?: string[]): Shape {
  return shapeOf(Object.values(assertInputObjectType(schema.getType(input)).getFields()), names);
}

/** The named arguments of one of `Project`'s fields. */
export function argumentsOf(field: string, names: string[]): Shape {
  return shapeOf(assertObjectType(schema.getType('Project')).getFields()[field]!.args, names);
}

function shapeOf(parameters: readonly Parameter[], names = parameters.map(({ name }) => name)): Shape {
  return Object.fromEntries(
    names.map((name) => {
      const { type, defaultValue, description } = parameters.find((one) => one.name === name)!;
      const isRequired = isNonNullType(type) && defaultValue === undefined;
      return [name, (isRequired ? checkOf(type) : checkOf(type).optional()).describe(description ?? '')];
    }),
  );
}

function checkOf(wrapped: GraphQLInputType): z.ZodType {
  const type = getNullableType(wrapped);
  if (isListType(type)) return z.array(checkOf(type.ofType));
  if (isEnumType(type)) return z.enum(type.getValues().map(({ name }) => name));
  if (isInputObjectType(type)) return z.strictObject(fieldsOf(type.name));
  return scalars[type.name]!;
}
