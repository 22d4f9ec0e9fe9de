import { Anchor, Group, Stack, Text, TextInput, Title } from '@mantine/core';
import {
  getNamedType,
  type GraphQLArgument,
  type GraphQLNamedType,
  type GraphQLSchema,
  type GraphQLType,
  isEnumType,
} from 'graphql';
import { type ReactNode, useState } from 'react';
import { Link, useSearchParams } from 'react-router';
import { Aside, Panel } from '../../ui/Page.tsx';
import classes from './explorer.module.css';

const MAX_FOUND = 50;

/** A field, an argument or an enum's value. */
interface Entry {
  name: string;
  description?: string | null;
  type?: GraphQLType;
  args?: readonly GraphQLArgument[];
  defaultValue?: unknown;
}

function entriesOf(type: GraphQLNamedType): readonly Entry[] {
  if (isEnumType(type)) return type.getValues();
  return 'getFields' in type ? Object.values<Entry>(type.getFields()) : [];
}

/** Types and fields by name, then by description. */
function find(schema: GraphQLSchema, words: string): Entry[] {
  const everything = Object.values(schema.getTypeMap())
    .filter(({ name }) => !name.startsWith('__'))
    .flatMap((type) => [
      { name: type.name, description: type.description, type },
      ...entriesOf(type).map((entry) => ({ ...entry, name: `${type.name}.${entry.name}` })),
    ]);
  const having = (key: 'name' | 'description'): Entry[] =>
    everything.filter((entry) => entry[key]?.toLowerCase().includes(words));
  return [...new Set([...having('name'), ...having('description')])];
}

/** The type on show is in the address, so that the browser's Back button walks back. */
export function SchemaBrowser({ schema }: { schema: GraphQLSchema }): ReactNode {
  const [search, setSearch] = useState('');
  const type = schema.getType(useSearchParams()[0].get('type') ?? '') ?? schema.getQueryType()!;
  const words = search.trim().toLowerCase();
  const found = words ? find(schema, words) : null;

  const link = (to: GraphQLType): ReactNode => (
    <Anchor
      component={Link}
      to={`?type=${getNamedType(to).name}`}
      preventScrollReset
      inherit
      underline="always"
      onClick={() => setSearch('')}
    >
      {String(to)}
    </Anchor>
  );
  const list = (entries: readonly Entry[]): ReactNode => (
    <ul className={classes.entries}>
      {entries.map((entry) => (
        <li key={entry.name}>
          <Text ff="monospace" size="sm">
            <strong>{entry.name}</strong>
            {entry.type && <>: {link(entry.type)}</>}
            {entry.defaultValue !== undefined && ` = ${JSON.stringify(entry.defaultValue)}`}
          </Text>
          <Aside>{entry.description}</Aside>
          {!!entry.args?.length && list(entry.args)}
        </li>
      ))}
    </ul>
  );

  return (
    <Panel title="Schema">
      <Group fz="sm">
        {[schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()].map(
          (root) => root && <span key={root.name}>{link(root)}</span>,
        )}
      </Group>
      <TextInput
        type="search"
        aria-label="Search the schema"
        placeholder="Search the schema"
        value={search}
        onChange={(event) => setSearch(event.currentTarget.value)}
      />
      <Stack key={type.name} gap="xs" className={classes.reference} tabIndex={0}>
        <Title order={3}>{found ? `${found.length} found` : type.name}</Title>
        <Aside>
          {found ? found.length > MAX_FOUND && `These are the first ${MAX_FOUND}.` : type.description}
        </Aside>
        {list(found?.slice(0, MAX_FOUND) ?? entriesOf(type))}
      </Stack>
    </Panel>
  );
}
