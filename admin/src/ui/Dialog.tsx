import { Button, type ButtonProps, Modal, Text } from '@mantine/core';
import { createContext, use, useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import type { RowAction } from './DataTable.tsx';
import { rescueFocus } from './focus.ts';
import { Form, type FormProps } from './Form.tsx';
import { SubmitNoteScope } from './SubmitNote.tsx';
import { mayDiscardEdits } from './unsaved.ts';
import { StoredContext, useApiForm } from './useApiForm.ts';

interface Opened {
  key: number;
  dialog: ReactNode;
  opener: HTMLElement | null;
}

const CloseContext = createContext(() => {});
type Redraw = (dialog: ReactNode) => void;
let present: ((dialog: ReactNode) => Redraw) | undefined;

/** Shows a `Dialog` or `FormDialog` in place of any that is open. */
export function openDialog(dialog: ReactNode): void {
  present?.(dialog);
}

/**
 * For dialogs that edit something stored. Answers with a function that opens one by its name. The open dialog
 * follows the page behind it, so its form notices what someone else saves meanwhile.
 */
export function useEditDialogs(dialogs: Record<string, ReactNode>): (name: string) => void {
  const opened = useRef<{ name: string; redraw?: Redraw }>(null);
  const live = (name: string): ReactNode => <StoredContext value>{dialogs[name]}</StoredContext>;
  useLayoutEffect(() => {
    const { name = '', redraw } = opened.current ?? {};
    if (dialogs[name]) redraw?.(live(name));
  });
  return (name) => {
    opened.current = { name, redraw: present?.(live(name)) };
  };
}

/** Opens a dialog that edits something stored. */
export function EditButton({ dialog, ...button }: ButtonProps & { dialog: ReactNode }): ReactNode {
  const open = useEditDialogs({ dialog });
  return <Button variant="default" {...button} onClick={() => open('dialog')} />;
}

export function useCloseDialog(): () => void {
  return use(CloseContext);
}

/** A menu's item is gone by the time its dialog closes, so the menu's button takes the focus back. */
function focusedControl(): HTMLElement | null {
  const focused = document.activeElement as HTMLElement | null;
  const menuButton = focused?.closest('[role="menu"]')?.getAttribute('aria-labelledby');
  return menuButton ? document.getElementById(menuButton) : focused;
}

export function DialogHost(): ReactNode {
  const [opened, setOpened] = useState<Opened | null>(null);
  useEffect(() => {
    let count = 0;
    present = (dialog) => {
      const [key, opener] = [++count, focusedControl()];
      setOpened((last) => ({ dialog, key, opener: last?.opener ?? opener }));
      return (dialog) => setOpened((current) => (current?.key === key ? { ...current, dialog } : current));
    };
  }, []);
  const opener = opened?.opener;
  useEffect(() => {
    if (!opener) return undefined;
    return () => {
      opener.focus();
      rescueFocus(null);
    };
  }, [opener]);

  if (!opened) return null;
  // A form that has opened the next dialog closes only itself.
  const close = (): void => setOpened((current) => (current?.key === opened.key ? null : current));
  return (
    <CloseContext key={opened.key} value={close}>
      {opened.dialog}
    </CloseContext>
  );
}

interface DialogProps {
  title: string;
  /** Only its own buttons close it. */
  insistent?: boolean;
  children: ReactNode;
}

export function Dialog({ title, insistent = false, children }: DialogProps): ReactNode {
  const close = useCloseDialog();
  const body = useRef<HTMLDivElement>(null);
  return (
    <Modal
      opened
      title={title}
      size="lg"
      padding="lg"
      returnFocus={false}
      withCloseButton={!insistent}
      closeButtonProps={{ 'aria-label': 'Close' }}
      styles={{ title: { fontWeight: 650, fontSize: '1.1rem' }, content: { scrollPaddingBlock: 80 } }}
      onClose={() => {
        if (!insistent && mayDiscardEdits(body.current!)) close();
      }}
    >
      <div ref={body}>{children}</div>
    </Modal>
  );
}

interface FormDialogProps extends FormProps {
  title: string;
  /** For a dialog in which "Cancel" could mean either button. */
  dismissLabel?: string;
}

export function FormDialog({ title, dismissLabel = 'Cancel', actions, ...form }: FormDialogProps): ReactNode {
  const close = useCloseDialog();
  const buttons = (
    <>
      {actions}
      <Button variant="default" onClick={close}>
        {dismissLabel}
      </Button>
    </>
  );
  return (
    <Dialog title={title}>
      <SubmitNoteScope>
        <Form {...form} tall actions={buttons} onDone={close} />
      </SubmitNoteScope>
    </Dialog>
  );
}

interface Confirmation {
  title: string;
  /** What will be lost. */
  consequence: string;
  label: string;
  dismissLabel?: string;
  run: () => Promise<unknown>;
  done?: string;
}

function ConfirmDialog({ title, consequence, label, dismissLabel, run, done }: Confirmation): ReactNode {
  const form = useApiForm({ initialValues: {}, submit: run, done });
  return (
    <FormDialog title={title} form={form} submitLabel={label} dismissLabel={dismissLabel} danger>
      <Text size="sm">{consequence}</Text>
    </FormDialog>
  );
}

/** Asks before something that cannot be undone. */
export function confirmFirst(confirmation: Confirmation): void {
  openDialog(<ConfirmDialog {...confirmation} />);
}

/** A row's action that asks first. */
export function destructive(label: string, confirmation: Omit<Confirmation, 'label'>): RowAction {
  return { label, danger: true, run: () => confirmFirst({ label, ...confirmation }) };
}
