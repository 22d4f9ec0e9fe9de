import { Anchor, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useProject } from '../shell/session.ts';

interface Props {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

function Heading({ order, title, description, actions }: Props & { order: 1 | 2 }): ReactNode {
  return (
    <Group justify="space-between" align="flex-start" gap="sm">
      <Stack gap={4} flex={description ? '1 1 14rem' : 'auto'}>
        <Title order={order}>{title}</Title>
        {description && (
          <Text component="div" c="dimmed" size="sm" maw={680}>
            {description}
          </Text>
        )}
      </Stack>
      {actions && <Group gap="xs">{actions}</Group>}
    </Group>
  );
}

/** The frame of every page in a project. `parent` is the list that it belongs to. */
export function Page({ parent, children, ...heading }: Props & { parent?: ParentPage }): ReactNode {
  const project = useProject();
  useDocumentTitle(`${heading.title} · ${project.name} · Belfry`);
  return (
    <Stack gap="lg">
      <div>
        {parent && (
          <Anchor component={Link} to={project.path(parent.path)} size="sm">
            ← {parent.label}
          </Anchor>
        )}
        <Heading order={1} {...heading} />
      </div>
      {children}
    </Stack>
  );
}

interface ParentPage {
  path: string;
  label: string;
}

/** A titled part of a page. */
export function Panel({ children, ...heading }: Props): ReactNode {
  return (
    <Paper component="section" aria-label={heading.title} p={{ base: 'md', sm: 'lg' }}>
      <Stack>
        <Heading order={2} {...heading} />
        {children}
      </Stack>
    </Paper>
  );
}

/** A quiet second line, as under a name in a table. */
export function Aside({ children }: { children: ReactNode }): ReactNode {
  return (
    <Text component="div" c="dimmed" size="xs">
      {children}
    </Text>
  );
}

/** Named values, such as a thing's details. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactNode {
  return (
    <Stack component="dl" gap="sm" m={0}>
      {Object.entries(facts).map(([name, value]) => (
        <div key={name}>
          <Text component="dt" c="dimmed" size="xs">
            {name}
          </Text>
          <Text component="dd" size="sm">
            {value}
          </Text>
        </div>
      ))}
    </Stack>
  );
}
