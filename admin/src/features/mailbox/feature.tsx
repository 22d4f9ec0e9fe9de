import { IconMailbox } from '@tabler/icons-react';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  pages: [
    {
      path: 'mailbox',
      component: lazy(() => import('./MailboxPage.tsx')),
      role: 'ADMIN',
      nav: { label: 'Mailbox', icon: IconMailbox, group: 'Messages', order: 20 },
    },
  ],
} satisfies Feature;
