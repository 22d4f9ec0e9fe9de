import type { Icon } from '@tabler/icons-react';
import type { ComponentType } from 'react';
import type { Role } from '../generated/graphql.ts';

/**
 * What a folder under `features/` adds to the console: the default export of its `feature.tsx`.
 * Components are given with React's `lazy`, so that each is fetched when first shown.
 */
export interface Feature {
  pages?: ProjectPage[];
  /** Pages outside any project. The API must reserve the first part of each path, or a slug could take it. */
  topPages?: TopPage[];
  sections?: { [Name in keyof SlotProps]?: Section<SlotProps[Name]>[] };
}

export interface ProjectPage {
  /** Below `/admin/SLUG/`. */
  path: string;
  component: ComponentType;
  /** The least role that may open it. Any member, if omitted. */
  role?: Role;
  nav?: { label: string; icon: Icon; group: (typeof navGroups)[number]; order: number };
}

export interface TopPage {
  /** Below `/admin/`. */
  path: string;
  component: ComponentType;
  /** Open to someone who is not signed in. */
  anonymous?: boolean;
}

export interface Section<Props> {
  component: ComponentType<Props>;
  order: number;
  role?: Role;
}

/** The places on shared pages that a feature can add to, and what each passes to its sections. */
export interface SlotProps {
  /** Above every page of a project. */
  banner: object;
  /** In the bar at the top, beside the account's menu. */
  header: object;
  /** On the member's own page, which is outside any project: `useProject` is not for these. */
  account: object;
  overview: object;
  projectSettings: object;
  /** Below an incident's updates. */
  incidentTimeline: { incidentId: string };
  /** Beside an incident's timeline. */
  incidentPanel: { incidentId: string };
}

/** The first is what an incident needs, and is always in view. The others fold away. */
export const navGroups = ['Status', 'Monitoring', 'Public page', 'Audience', 'Messages', 'Project'] as const;
