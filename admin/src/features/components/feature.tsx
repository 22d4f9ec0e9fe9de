import { IconStack2 } from '@tabler/icons-react';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  pages: [
    {
      path: 'components',
      component: lazy(() => import('./ComponentsPage.tsx')),
      nav: { label: 'Components', icon: IconStack2, group: 'Status', order: 40 },
    },
  ],
  sections: { overview: [{ component: lazy(() => import('./ComponentsNow.tsx')), order: 30 }] },
} satisfies Feature;
