import { Container } from '@mantine/core';
import type { ReactNode } from 'react';
import { createSearchParams, Navigate, Outlet, useLocation } from 'react-router';
import { isSignedOut } from '../api/errors.ts';
import { useApiQuery } from '../api/query.ts';
import { graphql } from '../generated/gql.ts';
import { Loaded } from '../ui/states.tsx';
import { SessionContext } from './session.ts';

const SessionQuery = graphql(`
  query Session {
    me {
      id
      name
      email
      owner
    }
    projects {
      id
      slug
      name
      role
      notation
    }
  }
`);

/** Once shown, a page stays through a lost connection or session, so that nothing typed is lost. */
export function SignedIn(): ReactNode {
  // An admin can change this member's roles at any time, and the buttons follow.
  const { data, error } = useApiQuery(SessionQuery, {}, { poll: true });
  const { pathname, search } = useLocation();

  if (data?.me) {
    return (
      <SessionContext value={{ me: data.me, projects: data.projects }}>
        <Outlet />
      </SessionContext>
    );
  }
  if (isSignedOut(error)) {
    const next = createSearchParams(pathname === '/' ? {} : { next: pathname + search });
    return <Navigate to={{ pathname: '/sign-in', search: next.toString() }} replace />;
  }
  return (
    <Container py="xl">
      <Loaded result={{ data, error }}>{() => null}</Loaded>
    </Container>
  );
}
