import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  pages: [{ path: 'notifications', component: lazy(() => import('./NotificationsPage.tsx')) }],
  sections: {
    header: [{ component: lazy(() => import('./Bell.tsx')), order: 10 }],
    account: [{ component: lazy(() => import('./MailPreferences.tsx')), order: 10 }],
    incidentPanel: [{ component: lazy(() => import('./People.tsx')), order: 5 }],
    incidentTimeline: [{ component: lazy(() => import('./Comments.tsx')), order: 10 }],
  },
} satisfies Feature;
