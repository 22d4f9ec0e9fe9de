import { IconUsers } from '@tabler/icons-react';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  pages: [
    {
      path: 'subscribers',
      component: lazy(() => import('./SubscribersPage.tsx')),
      role: 'ADMIN',
      nav: { label: 'Subscribers', icon: IconUsers, group: 'Audience', order: 10 },
    },
  ],
} satisfies Feature;
