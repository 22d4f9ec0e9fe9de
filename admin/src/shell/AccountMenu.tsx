import { Menu, useComputedColorScheme, useMantineColorScheme } from '@mantine/core';
import { IconLogout, IconMoon, IconSun, IconUserCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { mutate } from '../api/mutate.ts';
import { graphql } from '../generated/gql.ts';
import { report } from '../ui/action.tsx';
import { restartAt, useSession } from './session.ts';
import classes from './shell.module.css';

const SignOut = graphql(`
  mutation SignOut {
    signOut {
      userErrors {
        ...Mistake
      }
    }
  }
`);

export async function signOut(): Promise<void> {
  await mutate(SignOut);
  restartAt('/sign-in');
}

export function ColorSchemeButton(): ReactNode {
  const { setColorScheme } = useMantineColorScheme();
  const other = useComputedColorScheme() === 'dark' ? 'light' : 'dark';
  return (
    <button
      className={classes.headerButton}
      aria-label={`Use the ${other} theme`}
      onClick={() => setColorScheme(other)}
    >
      {other === 'dark' ? <IconMoon size={18} aria-hidden /> : <IconSun size={18} aria-hidden />}
    </button>
  );
}

export function AccountMenu(): ReactNode {
  const { me } = useSession();
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <button className={classes.headerButton} aria-label={`Account: ${me.name}`}>
          <IconUserCircle size={20} aria-hidden />
        </button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>{me.email}</Menu.Label>
        <Menu.Item component={Link} to="/account" leftSection={<IconUserCircle size={16} aria-hidden />}>
          Your account
        </Menu.Item>
        <Menu.Item leftSection={<IconLogout size={16} aria-hidden />} onClick={() => void report(signOut())}>
          Sign out
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
