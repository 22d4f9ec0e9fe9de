import { Button, Divider } from '@mantine/core';
import type { ReactNode } from 'react';
import { createSearchParams } from 'react-router';
import type { Policy } from './policy.ts';

/** `next` is the page of the console to come back to. */
export function signOnHref(signOnUrl: string, next: string): string {
  return `${signOnUrl}?${createSearchParams({ next }).toString()}`;
}

/** Stands above a form that asks for a password. */
export function SignOnButton({ policy, next }: { policy: Policy; next: string }): ReactNode {
  if (!policy.signOnUrl) return null;
  return (
    <>
      <Button component="a" href={signOnHref(policy.signOnUrl, next)}>
        Use single sign-on
      </Button>
      {policy.passwords && <Divider label="or with a password" />}
    </>
  );
}
