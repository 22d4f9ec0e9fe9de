import { Indicator } from '@mantine/core';
import { IconBell } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useProject } from '../../shell/session.ts';
import classes from '../../shell/shell.module.css';
import { useUnreadCount } from './unread.ts';

export default function Bell(): ReactNode {
  const unread = useUnreadCount();
  return (
    <Link
      to={useProject().path('notifications')}
      className={classes.headerButton}
      aria-label={unread > 0 ? `Notifications: ${unread} unread` : 'Notifications'}
    >
      <Indicator
        label={unread > 99 ? '99+' : unread}
        disabled={unread === 0}
        color="red.9"
        size={16}
        display="flex"
      >
        <IconBell size={19} aria-hidden />
      </Indicator>
    </Link>
  );
}
