import { IconBuildingCommunity } from '@tabler/icons-react';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  pages: [
    {
      path: 'customer-groups',
      component: lazy(() => import('./CustomerGroupsPage.tsx')),
      role: 'ADMIN',
      nav: { label: 'Customer groups', icon: IconBuildingCommunity, group: 'Public page', order: 25 },
    },
  ],
} satisfies Feature;
