import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  topPages: [
    { path: 'setup', component: lazy(() => import('./SetupPage.tsx')), anonymous: true },
    { path: 'sign-in', component: lazy(() => import('./SignInPage.tsx')), anonymous: true },
    { path: 'invitation', component: lazy(() => import('./InvitationPage.tsx')), anonymous: true },
    { path: 'reset-password', component: lazy(() => import('./ResetPasswordPage.tsx')), anonymous: true },
  ],
} satisfies Feature;
