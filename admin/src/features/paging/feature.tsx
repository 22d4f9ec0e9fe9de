import { IconDeviceMobileMessage } from '@tabler/icons-react';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  pages: [
    {
      path: 'paging',
      component: lazy(() => import('./PagingPage.tsx')),
      nav: { label: 'Being paged', icon: IconDeviceMobileMessage, group: 'Monitoring', order: 90 },
    },
  ],
} satisfies Feature;
