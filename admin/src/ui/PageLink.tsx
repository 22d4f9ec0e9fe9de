import { Anchor, Button, type ButtonProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useProject } from '../shell/session.ts';

/** `to` is a page of the current project, such as `incidents/new`. */
export function PageLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  return (
    <Anchor component={Link} to={useProject().path(to)} inherit fw={600}>
      {children}
    </Anchor>
  );
}

export function PageButton({ to, ...button }: ButtonProps & { to: string }): ReactNode {
  return <Button component={Link} to={useProject().path(to)} {...button} />;
}
