import { IconCode } from '@tabler/icons-react';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  pages: [
    {
      path: 'widget',
      component: lazy(() => import('./EmbedPage.tsx')),
      nav: { label: 'Widget', icon: IconCode, group: 'Public page', order: 40 },
    },
  ],
  sections: {
    projectSettings: [
      { component: lazy(() => import('./HostnameSettings.tsx')), order: 20 },
      { component: lazy(() => import('./MirrorSettings.tsx')), order: 21 },
    ],
  },
} satisfies Feature;
