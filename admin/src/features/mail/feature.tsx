import { IconMailCog } from '@tabler/icons-react';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  pages: [
    {
      path: 'mail',
      component: lazy(() => import('./MailPage.tsx')),
      role: 'ADMIN',
      nav: { label: 'Mail settings', icon: IconMailCog, group: 'Messages', order: 40 },
    },
  ],
} satisfies Feature;
