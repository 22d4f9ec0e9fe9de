import { IconUserShield } from '@tabler/icons-react';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  pages: [
    {
      path: 'members',
      component: lazy(() => import('./MembersPage.tsx')),
      nav: { label: 'Members', icon: IconUserShield, group: 'Project', order: 20 },
    },
  ],
} satisfies Feature;
