import { IconSettings } from '@tabler/icons-react';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  topPages: [{ path: 'new', component: lazy(() => import('./NewProjectPage.tsx')) }],
  pages: [
    {
      path: 'settings',
      component: lazy(() => import('./SettingsPage.tsx')),
      role: 'ADMIN',
      nav: { label: 'Settings', icon: IconSettings, group: 'Project', order: 10 },
    },
  ],
  sections: { projectSettings: [{ component: lazy(() => import('./GeneralSettings.tsx')), order: 10 }] },
} satisfies Feature;
