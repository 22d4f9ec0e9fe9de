import type { ReactNode } from 'react';
import { NavLink } from 'react-router';
import { navGroups } from './feature.ts';
import { projectPages } from './features.ts';
import { useProject } from './session.ts';
import classes from './shell.module.css';

export function Navigation({ onNavigate }: { onNavigate: () => void }): ReactNode {
  const { can, path } = useProject();
  const entries = projectPages
    .flatMap((page) => (page.nav && can(page.role) ? [{ ...page.nav, page: page.path }] : []))
    .toSorted((a, b) => a.order - b.order);

  return navGroups.map((group) => {
    const links = entries.filter((entry) => entry.group === group);
    if (links.length === 0) return null;
    return (
      <div key={group} role="group" aria-label={group}>
        <div className={classes.group} aria-hidden>
          {group}
        </div>
        {links.map((link) => (
          <NavLink
            key={link.page}
            to={path(link.page)}
            end={link.page === ''}
            className={classes.link}
            onClick={onNavigate}
          >
            <link.icon size={18} stroke={1.7} aria-hidden />
            {link.label}
          </NavLink>
        ))}
      </div>
    );
  });
}
