import { IconLock } from '@tabler/icons-react';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  pages: [
    {
      path: 'page-access',
      component: lazy(() => import('./PageAccessPage.tsx')),
      role: 'ADMIN',
      nav: { label: 'Page access', icon: IconLock, group: 'Public page', order: 20 },
    },
  ],
} satisfies Feature;
