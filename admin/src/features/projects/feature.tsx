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
  sections: {
    banner: [{ component: lazy(() => import('./RehearsalBanner.tsx')), order: 5 }],
    projectSettings: [
      { component: lazy(() => import('./GeneralSettings.tsx')), order: 10 },
      { component: lazy(() => import('./TimingSettings.tsx')), order: 12 },
      { component: lazy(() => import('./ReminderSettings.tsx')), order: 13 },
      { component: lazy(() => import('./RehearsalSettings.tsx')), order: 14 },
      { component: lazy(() => import('./DeletionSettings.tsx')), order: 99 },
    ],
  },
} satisfies Feature;
