import { createContext, use, useEffect, useState, type ReactNode } from 'react';

type Note = string | undefined;

const NoteContext = createContext<[note: Note, set: (note: Note) => void]>([undefined, () => {}]);

/** Lets something beside or inside a `Form` write a second line on its button. */
export function SubmitNoteScope({ children }: { children: ReactNode }): ReactNode {
  return <NoteContext value={useState<Note>()}>{children}</NoteContext>;
}

export function useSubmitNote(): Note {
  return use(NoteContext)[0];
}

export function useNoteOnSubmit(note: string): void {
  const [, set] = use(NoteContext);
  useEffect(() => {
    set(note);
    return () => set(undefined);
  }, [note, set]);
}
