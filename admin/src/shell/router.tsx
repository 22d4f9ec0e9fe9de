import type { ReactNode } from 'react';
import { createBrowserRouter, Navigate, type RouteObject } from 'react-router';
import { NotFound } from '../ui/states.tsx';
import { Crash } from './Crash.tsx';
import type { ProjectPage, TopPage } from './feature.ts';
import { projectPages, topPages } from './features.ts';
import { lastProject, ProjectShell } from './ProjectShell.tsx';
import { Root } from './Root.tsx';
import { useProject, useSession } from './session.ts';
import { SignedIn } from './SignedIn.tsx';

function Home(): ReactNode {
  const { me, projects } = useSession();
  const project = projects.find(({ slug }) => slug === lastProject()) ?? projects[0];
  return <Navigate to={`/${project?.slug ?? (me.owner ? 'new' : 'account')}`} replace />;
}

function Permitted({ page }: { page: ProjectPage }): ReactNode {
  return useProject().can(page.role) ? <page.component /> : <NotFound />;
}

function topRoute(page: TopPage): RouteObject {
  return { path: page.path, element: <page.component /> };
}

const projectRoutes: RouteObject[] = [
  ...projectPages.map((page) => ({
    path: page.path,
    element: <Permitted page={page} />,
    errorElement: <Crash />,
  })),
  { path: '*', element: <NotFound /> },
];

export const router = createBrowserRouter(
  [
    {
      element: <Root />,
      errorElement: <Crash />,
      children: [
        ...topPages.filter((page) => page.anonymous).map(topRoute),
        {
          element: <SignedIn />,
          children: [
            { index: true, element: <Home /> },
            ...topPages.filter((page) => !page.anonymous).map(topRoute),
            { path: ':slug', element: <ProjectShell />, children: projectRoutes },
          ],
        },
      ],
    },
  ],
  { basename: new URL(document.baseURI).pathname.replace(/\/$/, '') },
);
