import { Button, Center, Loader, Stack, Text, ThemeIcon } from '@mantine/core';
import { IconMapQuestion, type Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { refresh } from '../api/client.ts';
import { explain, isSignedOut, mistakesIn } from '../api/errors.ts';
import type { Result } from '../api/query.ts';
import { Notice } from './Notice.tsx';
import classes from './ui.module.css';

interface EmptyProps {
  icon: Icon;
  title: string;
  action?: ReactNode;
  children?: ReactNode;
}

export function Empty({ icon: Picture, title, action, children }: EmptyProps): ReactNode {
  return (
    <Stack align="center" ta="center" gap="xs" px="md" py={48}>
      <ThemeIcon variant="light" size={48} radius="xl">
        <Picture size={26} stroke={1.5} aria-hidden />
      </ThemeIcon>
      <Text fw={600}>{title}</Text>
      <Text c="dimmed" size="sm" maw={440}>
        {children}
      </Text>
      {action}
    </Stack>
  );
}

export function NotFound(): ReactNode {
  const home = (
    <Button component={Link} to="/" variant="default">
      Go to the overview
    </Button>
  );
  return (
    <Empty icon={IconMapQuestion} title="Nothing is here" action={home}>
      It may have been removed, or you may not have access to it.
    </Empty>
  );
}

export function Loading(): ReactNode {
  return (
    <Center py={64} role="status" aria-label="Loading" className={classes.loading}>
      <Loader size="sm" />
    </Center>
  );
}

interface LoadedProps<Data> {
  result: Result<Data>;
  children: (data: Data) => ReactNode;
}

/** Shows a query's data once it is there, and its loading, missing and error states otherwise. */
export function Loaded<Data>({ result: { data, error }, children }: LoadedProps<Data>): ReactNode {
  const retry = isSignedOut(error) ? (
    <Button size="xs" variant="default" component={Link} to="/sign-in" target="_blank">
      Sign in
    </Button>
  ) : (
    <Button size="xs" variant="default" onClick={() => void refresh()}>
      Try again
    </Button>
  );
  return (
    <>
      {error && (
        <Notice
          tone="bad"
          title={data ? 'This may be out of date.' : 'This did not load.'}
          action={!mistakesIn(error) && retry}
        >
          {explain(error)}
        </Notice>
      )}
      {data === undefined && !error && <Loading />}
      {data === null && <NotFound />}
      {data && children(data)}
    </>
  );
}
