import { Switch, type ButtonProps } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useOptimistic, useTransition, type ReactNode } from 'react';
import { explain } from '../api/errors.ts';
import { BusyButton } from './BusyButton.tsx';

/** Waits for a change that has no form, and says how it went. */
export async function report(change: Promise<unknown>, done?: string): Promise<void> {
  try {
    await change;
    if (done) notifications.show({ message: done });
  } catch (error) {
    reportFailure(error);
  }
}

export function reportFailure(error: unknown): void {
  notifications.show({ color: 'red', title: 'That did not work', message: explain(error), autoClose: false });
}

interface Props extends ButtonProps {
  run: () => Promise<unknown>;
  done?: string;
}

export function ActionButton({ run, done, ...button }: Props): ReactNode {
  const [running, start] = useTransition();
  return <BusyButton {...button} loading={running} onClick={() => start(() => report(run(), done))} />;
}

interface SwitchProps {
  /** For screen readers. */
  label: string;
  on: boolean;
  disabled?: boolean;
  run: (on: boolean) => Promise<unknown>;
}

/** Saves as it is flipped, and springs back if that fails. */
export function ActionSwitch({ label, on, disabled, run }: SwitchProps): ReactNode {
  const [shown, show] = useOptimistic(on);
  const [, start] = useTransition();
  const flip = (): void =>
    start(async () => {
      show(!shown);
      await report(run(!shown));
    });
  return <Switch aria-label={label} checked={shown} disabled={disabled} onChange={flip} />;
}
