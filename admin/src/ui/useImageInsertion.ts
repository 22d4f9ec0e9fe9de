import { type ClipboardEvent, type DragEvent, type RefObject, useEffect, useRef, useState } from 'react';
import { uploadImage } from '../api/uploads.ts';
import { useProject } from '../shell/session.ts';
import { report } from './action.tsx';

interface ImageInsertion {
  uploading: boolean;
  add: (files: File[]) => void;
  /** For the text area. */
  field: {
    ref: RefObject<HTMLTextAreaElement | null>;
    onPaste: (event: ClipboardEvent) => void;
    onDragOver: (event: DragEvent) => void;
    onDrop: (event: DragEvent) => void;
  };
}

/** Uploads the images that are pasted, dropped or picked, and writes their Markdown at the cursor. */
export function useImageInsertion(): ImageInsertion {
  const { slug } = useProject();
  const ref = useRef<HTMLTextAreaElement>(null);
  const [underWay, setUnderWay] = useState(0);
  const uploading = underWay > 0;
  // Keeps the form from being sent without them.
  useEffect(() => {
    ref.current?.setCustomValidity(
      uploading ? 'An image is still being uploaded. Try again once it is in the text.' : '',
    );
  }, [uploading]);

  async function insert(file: File): Promise<void> {
    const { path } = await uploadImage(slug, file, 'text');
    if (ref.current) write(ref.current, `![${describe(file)}](${path})`);
  }

  async function insertAll(files: File[]): Promise<void> {
    setUnderWay((count) => count + 1);
    for (const file of files) await report(insert(file));
    setUnderWay((count) => count - 1);
  }

  function take(event: ClipboardEvent | DragEvent, { files, types }: DataTransfer): void {
    // An office program copies a picture of the text along with the text.
    if (files.length === 0 || (types.includes('text/plain') && types.includes('text/html'))) return;
    event.preventDefault();
    void insertAll([...files]);
  }

  return {
    uploading,
    add: (files) => void insertAll(files),
    field: {
      ref,
      onPaste: (event) => take(event, event.clipboardData),
      onDrop: (event) => take(event, event.dataTransfer),
      onDragOver(event) {
        if (event.dataTransfer.types.includes('Files')) event.preventDefault();
      },
    },
  };
}

function describe({ name }: File): string {
  return name
    .replace(/\.\w+$/, '')
    .replace(/[\s[\]\\_*`<>]+/g, ' ')
    .trim();
}

/** As a paragraph of its own, after whatever is selected. */
function write(field: HTMLTextAreaElement, markdown: string): void {
  const at = field.selectionEnd;
  const breaks = at === 0 ? 2 : /\n{0,2}$/.exec(field.value.slice(0, at))![0].length;
  field.setRangeText(`${'\n'.repeat(2 - breaks)}${markdown}\n\n`, at, at, 'end');
  field.dispatchEvent(new Event('input', { bubbles: true }));
}
