import { Button, type ButtonProps } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useTransition, type ReactNode } from 'react';
import { explain } from '../api/errors.ts';

/** Waits for a change that has no form, and says how it went. */
export async function report(change: Promise<unknown>, done?: string): Promise<void> {
  try {
    await change;
    if (done) notifications.show({ message: done });
  } catch (error) {
    notifications.show({
      color: 'red',
      title: 'That did not work',
      message: explain(error),
      autoClose: false,
    });
  }
}

interface Props extends ButtonProps {
  run: () => Promise<unknown>;
  done?: string;
}

export function ActionButton({ run, done, ...button }: Props): ReactNode {
  const [running, start] = useTransition();
  return <Button {...button} loading={running} onClick={() => start(() => report(run(), done))} />;
}
