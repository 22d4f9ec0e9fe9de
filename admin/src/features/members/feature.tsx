import { IconUsers } from '@tabler/icons-react';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  pages: [
    {
      path: 'members',
      component: lazy(() => import('./MembersPage.tsx')),
      nav: { label: 'Members', icon: IconUsers, group: 'Project', order: 25 },
    },
  ],
} satisfies Feature;
