import { IconChevronRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { NavLink, useLocation } from 'react-router';
import { navGroups } from './feature.ts';
import { projectPages } from './features.ts';
import { useProject } from './session.ts';
import classes from './shell.module.css';

/** One group is unfolded at a time, so that the whole fits a laptop's height. */
export function Navigation({ onNavigate }: { onNavigate: () => void }): ReactNode {
  const { can, path } = useProject();
  const [, , currentPage] = useLocation().pathname.split('/');
  const entries = projectPages
    .flatMap((page) => (page.nav && can(page.role) ? [{ ...page.nav, page: page.path }] : []))
    .toSorted((a, b) => a.order - b.order);

  return navGroups.map((group, index) => {
    const own = entries.filter((entry) => entry.group === group);
    if (own.length === 0) return null;
    const links = own.map((entry) => (
      <NavLink
        key={entry.page}
        to={path(entry.page)}
        end={entry.page === ''}
        className={classes.link}
        onClick={onNavigate}
      >
        <entry.icon size={18} stroke={1.7} aria-hidden />
        {entry.label}
      </NavLink>
    ));
    if (index === 0) return <div key={group}>{links}</div>;
    return (
      <details
        key={group}
        name="navigation"
        open={own.some((entry) => entry.page === currentPage)}
        className={classes.group}
      >
        <summary>
          {group}
          <IconChevronRight size={16} aria-hidden />
        </summary>
        {links}
      </details>
    );
  });
}
