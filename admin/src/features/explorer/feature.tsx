import { IconBraces } from '@tabler/icons-react';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  topPages: [{ path: 'explorer', component: lazy(() => import('./OwnPage.tsx')) }],
  pages: [
    {
      path: 'explorer',
      component: lazy(() => import('./ProjectPage.tsx')),
      nav: { label: 'API explorer', icon: IconBraces, group: 'Project', order: 40 },
    },
  ],
} satisfies Feature;
