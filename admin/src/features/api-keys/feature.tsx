import { IconKey } from '@tabler/icons-react';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  pages: [
    {
      path: 'api-keys',
      component: lazy(() => import('./ApiKeysPage.tsx')),
      role: 'ADMIN',
      nav: { label: 'API keys', icon: IconKey, group: 'Project', order: 30 },
    },
  ],
} satisfies Feature;
