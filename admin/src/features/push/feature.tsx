import { IconBell } from '@tabler/icons-react';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  pages: [
    {
      path: 'push',
      component: lazy(() => import('./PushPage.tsx')),
      role: 'ADMIN',
      nav: { label: 'Web push', icon: IconBell, group: 'Messages', order: 60 },
    },
  ],
} satisfies Feature;
