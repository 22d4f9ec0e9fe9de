import { Menu, Text } from '@mantine/core';
import { IconCheck, IconPlus, IconSelector } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { mayCreateProjects, useProject, useSession } from './session.ts';
import classes from './shell.module.css';

export function ProjectSwitcher(): ReactNode {
  const current = useProject();
  const session = useSession();
  return (
    <Menu position="bottom-start" width={260}>
      <Menu.Target>
        <button className={classes.headerButton} aria-label={`Project: ${current.name}`}>
          <Text span truncate inherit>
            {current.name}
          </Text>
          <IconSelector size={16} aria-hidden />
        </button>
      </Menu.Target>
      <Menu.Dropdown mah="70vh" style={{ overflowY: 'auto' }}>
        {session.projects.map((project) => (
          <Menu.Item
            key={project.id}
            component={Link}
            to={`/${project.slug}`}
            rightSection={project.id === current.id && <IconCheck size={16} aria-hidden />}
          >
            {project.name}
          </Menu.Item>
        ))}
        {mayCreateProjects(session) && (
          <>
            <Menu.Divider />
            <Menu.Item component={Link} to="/new" leftSection={<IconPlus size={16} aria-hidden />}>
              New project
            </Menu.Item>
          </>
        )}
      </Menu.Dropdown>
    </Menu>
  );
}
