import {
  getNamedType,
  getNullableType,
  type GraphQLInputType,
  isEnumType,
  isInputObjectType,
  isListType,
  isObjectType,
  isSpecifiedScalarType,
} from 'graphql';
import { describe, expect, it } from 'vitest';
import { schema } from '../../src/graphql/schema.ts';
import { testShop } from '../status/shop.ts';
import { mutation } from '../support/api.ts';

const ownTypes = Object.values(schema.getTypeMap()).filter(
  (type) => !type.name.startsWith('__') && !isSpecifiedScalarType(type),
);

describe('the schema', () => {
  it('describes every type, field, argument and value', () => {
    const parts = ownTypes.flatMap((type) => {
      const fields = isObjectType(type) || isInputObjectType(type) ? Object.values(type.getFields()) : [];
      const args = isObjectType(type) ? Object.values(type.getFields()).flatMap((field) => field.args) : [];
      const own = ['Query', 'Mutation', 'Subscription'].includes(type.name) ? [] : [type];
      return [...own, ...fields, ...args, ...(isEnumType(type) ? type.getValues() : [])].map((part) => ({
        name: `${type.name}.${part.name}`,
        description: part.description,
      }));
    });
    expect(parts.length).toBeGreaterThan(200);
    expect(parts.filter(({ description }) => !description).map(({ name }) => name)).toEqual([]);
  });

  it('gives every mutation at most one input, and a payload with userErrors', () => {
    for (const { name, args, type } of Object.values(schema.getMutationType()!.getFields())) {
      expect(['input', ''], name).toContain(args.map((arg) => arg.name).join());
      const payload = getNamedType(type);
      expect(isObjectType(payload) && String(payload.getFields().userErrors?.type), name).toBe(
        '[UserError!]!',
      );
    }
  });

  it('survives awkward text in any string of any mutation', async () => {
    const shop = await testShop();
    const plausible: Record<string, string> = {
      project: 'shop',
      component: 'api',
      incident: await shop.open(),
      email: 'reader@example.com',
    };
    const owner = shop.as(await shop.ownerCookie());
    let serial = 0;

    /** An input that is as valid as can be guessed, and then a copy for each string in it, made awkward. */
    function variants(type: GraphQLInputType, name: string): unknown[] {
      const inner = getNullableType(type);
      if (isListType(inner)) return variants(inner.ofType, name).map((item) => [item]);
      if (isEnumType(inner)) return [inner.getValues()[0].name];
      if (!isInputObjectType(inner)) {
        const other = { Boolean: false, Int: 1, Float: 1, DateTimeISO: '2030-01-01T00:00:00Z' }[inner.name];
        return other === undefined ? [plausible[name] ?? `v${serial++}`, 'a\0\r\nb\ud800'] : [other];
      }
      const fields = Object.values(inner.getFields());
      const required = fields.filter((field) => getNullableType(field.type) !== field.type);
      const valid = () =>
        Object.fromEntries(required.map((field) => [field.name, variants(field.type, field.name)[0]]));
      const awkward = fields.flatMap((field) =>
        variants(field.type, field.name)
          .slice(1)
          .map((value) => ({ ...valid(), [field.name]: value })),
      );
      return [valid(), ...awkward];
    }

    const mutations = Object.values(schema.getMutationType()!.getFields());
    let calls = 0;
    for (const { name, args } of mutations) {
      for (const input of args.flatMap((arg) => variants(arg.type, arg.name).slice(1))) {
        const { errors } = await owner.request(mutation(name), { input });
        expect(errors, `${name} ${JSON.stringify(input)}`).toBeUndefined();
        calls++;
      }
    }
    expect(calls).toBeGreaterThan(40);
    const lookUps =
      '{ a: project(slug: "\\u0000") { id } b: project(slug: "shop") { incident(id: "\\u0000") { id } } }';
    expect(await shop.gql(lookUps)).toEqual({ a: null, b: { incident: null } });
  });
});
