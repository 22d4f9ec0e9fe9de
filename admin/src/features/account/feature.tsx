import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';

export default {
  topPages: [{ path: 'account', component: lazy(() => import('./AccountPage.tsx')) }],
} satisfies Feature;
