import { Button, type ButtonProps } from '@mantine/core';
import { useEffect, useRef, type ReactNode } from 'react';
import { rescueFocus } from './focus.ts';

interface Props extends ButtonProps {
  type?: 'submit';
  loading: boolean;
  onClick?: () => void;
}

/** A button that changes something. A double click counts once, and the focus outlives the change. */
export function BusyButton({ onClick, ...props }: Props): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  const wasUsed = useRef(false);
  useEffect(() => {
    const control = button.current;
    if (props.loading) wasUsed.current = true;
    // Runs when the change has ended, and when the button leaves the page.
    return () => {
      if (wasUsed.current && !(control?.isConnected && control.disabled)) rescueFocus(control);
    };
  }, [props.loading]);

  return (
    <Button
      {...props}
      ref={button}
      // By the second click the button may mean something else, such as "Resume" or "Save anyway".
      onClick={(event) => (event.detail > 1 ? event.preventDefault() : onClick?.())}
    />
  );
}
