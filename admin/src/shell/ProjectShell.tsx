import { AppShell, Burger, Group, Stack } from '@mantine/core';
import { Suspense, useEffect, useRef, useState, type ReactNode } from 'react';
import { Link, Outlet, useLocation, useParams } from 'react-router';
import { DialogHost } from '../ui/Dialog.tsx';
import { Loading, NotFound } from '../ui/states.tsx';
import { AccountMenu, ColorSchemeButton } from './AccountMenu.tsx';
import { Brand } from './Brand.tsx';
import { Navigation } from './Navigation.tsx';
import { ProjectSwitcher } from './ProjectSwitcher.tsx';
import { ProjectContext, useSession } from './session.ts';
import classes from './shell.module.css';
import { Slot } from './Slot.tsx';

const lastProjectKey = 'belfry-project';

export function lastProject(): string | null {
  return localStorage.getItem(lastProjectKey);
}

export function ProjectShell(): ReactNode {
  const { slug } = useParams();
  const { pathname } = useLocation();
  const project = useSession().projects.find((candidate) => candidate.slug === slug);
  const [menuOpen, setMenuOpen] = useState(false);
  const main = useRef<HTMLElement>(null);

  useEffect(() => {
    if (project) localStorage.setItem(lastProjectKey, project.slug);
  }, [project]);

  if (!project) return <NotFound />;
  return (
    <ProjectContext value={project} key={project.id}>
      <AppShell
        header={{ height: 56 }}
        navbar={{ width: 236, breakpoint: 'sm', collapsed: { mobile: !menuOpen } }}
        padding={{ base: 'md', md: 'xl' }}
        classNames={{ header: classes.header, navbar: classes.navbar }}
      >
        <AppShell.Header>
          <button className={classes.skip} onClick={() => main.current?.focus()}>
            Skip to the page
          </button>
          <Group h="100%" px="md" gap="xs" wrap="nowrap">
            <Burger
              opened={menuOpen}
              onClick={() => setMenuOpen(!menuOpen)}
              hiddenFrom="sm"
              size="sm"
              color="white"
              aria-label="Navigation"
              aria-expanded={menuOpen}
            />
            <Link to={`/${project.slug}`} className={classes.home} aria-label="Belfry">
              <Brand />
            </Link>
            <ProjectSwitcher />
            <Group gap={0} ml="auto" wrap="nowrap">
              <Slot name="header" props={{}} />
              <ColorSchemeButton />
              <AccountMenu />
            </Group>
          </Group>
        </AppShell.Header>
        <AppShell.Navbar aria-label="Pages" data-open={menuOpen}>
          <Navigation onNavigate={() => setMenuOpen(false)} />
        </AppShell.Navbar>
        <AppShell.Main ref={main} tabIndex={-1} className={classes.main}>
          <Stack maw={1120} mx="auto">
            <Slot name="banner" props={{}} />
            {/* The key gives each address fresh state, and closes its dialog on leaving. */}
            <Suspense key={pathname} fallback={<Loading />}>
              <Outlet />
              <DialogHost />
            </Suspense>
          </Stack>
        </AppShell.Main>
      </AppShell>
    </ProjectContext>
  );
}
