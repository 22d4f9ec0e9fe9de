import { IconTemplate } from '@tabler/icons-react';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  pages: [
    {
      path: 'templates',
      component: lazy(() => import('./TemplatesPage.tsx')),
      role: 'ADMIN',
      nav: { label: 'Templates', icon: IconTemplate, group: 'Messages', order: 30 },
    },
    { path: 'templates/:type', component: lazy(() => import('./EditorPage.tsx')), role: 'ADMIN' },
  ],
} satisfies Feature;
