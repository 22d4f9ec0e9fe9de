import { TextInput, type TextInputProps } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { mistakesIn } from '../../api/errors.ts';

export function CodeInput(props: TextInputProps): ReactNode {
  return (
    <TextInput
      label="One-time code"
      description="From your authenticator app. A recovery code works too."
      autoComplete="one-time-code"
      {...props}
    />
  );
}

/** Only the API knows who needs a code. Give `askIfNeeded` to a mutation's `catch`, and show the field once `asked`. */
export function useCodePrompt(): { asked: boolean; askIfNeeded: (error: unknown) => never } {
  const [asked, setAsked] = useState(false);
  return {
    asked,
    askIfNeeded(error) {
      // The field must be there by the time that the form looks for a place to show the mistake.
      if (mistakesIn(error)?.some(({ field }) => field?.[0] === 'code')) flushSync(() => setAsked(true));
      throw error;
    },
  };
}
