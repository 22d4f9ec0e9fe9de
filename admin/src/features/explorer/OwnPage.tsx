import { Anchor, Container, Stack, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Explorer } from './Explorer.tsx';

/** The explorer outside any project, at an address that a manual can name. */
export default function OwnPage(): ReactNode {
  useDocumentTitle('API explorer · Belfry');
  return (
    <Container component="main" size="xl" py="lg">
      <Stack gap="lg">
        <div>
          <Anchor component={Link} to="/" size="sm">
            ← Console
          </Anchor>
          <Title order={1}>API explorer</Title>
        </div>
        <Explorer example={'{\n  projects {\n    slug\n    name\n    role\n  }\n}\n'} />
      </Stack>
    </Container>
  );
}
