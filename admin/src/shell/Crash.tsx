import { Button } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useRouteError } from 'react-router';
import { Empty } from '../ui/states.tsx';

/** The usual cause is an upgrade, which removes the scripts that an open tab still asks for. */
export function Crash(): ReactNode {
  const error = useRouteError();
  return (
    <Empty
      icon={IconAlertTriangle}
      title="This page could not be shown"
      action={<Button onClick={() => location.reload()}>Reload</Button>}
    >
      {error instanceof Error && error.message}
    </Empty>
  );
}
