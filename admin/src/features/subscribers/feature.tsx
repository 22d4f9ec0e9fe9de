import { IconStethoscope, IconUsers } from '@tabler/icons-react';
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
    {
      path: 'list-health',
      component: lazy(() => import('./ListHealthPage.tsx')),
      role: 'ADMIN',
      nav: { label: 'List health', icon: IconStethoscope, group: 'Audience', order: 20 },
    },
  ],
} satisfies Feature;
