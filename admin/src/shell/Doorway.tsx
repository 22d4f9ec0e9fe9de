import { Center, Paper, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { Brand } from './Brand.tsx';

interface Props {
  title: string;
  description?: ReactNode;
  children?: ReactNode;
}

/** The frame of a page outside any project. */
export function Doorway({ title, description, children }: Props): ReactNode {
  useDocumentTitle(`${title} · Belfry`);
  return (
    <Stack component="main" maw={460} mx="auto" px="md" py="10vh" gap="lg">
      <Center>
        <Brand />
      </Center>
      <Paper p="xl">
        <Stack>
          <Title order={1}>{title}</Title>
          {description && (
            <Text c="dimmed" size="sm">
              {description}
            </Text>
          )}
          {children}
        </Stack>
      </Paper>
    </Stack>
  );
}
