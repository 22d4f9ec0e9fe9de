import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

export function ForgotPassword(): ReactNode {
  return (
    <Anchor component={Link} to="/reset-password" size="sm">
      Forgot your password?
    </Anchor>
  );
}
