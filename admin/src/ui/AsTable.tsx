import { type ReactNode, useState } from 'react';

/** A chart's figures, which are drawn only once someone asks for them. */
export function AsTable({ children }: { children: ReactNode }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Show as a table</summary>
      {isOpen && children}
    </details>
  );
}
