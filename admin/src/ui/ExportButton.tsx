import { Button, type ButtonProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { endpoint } from '../api/client.ts';
import { useProject } from '../shell/session.ts';

type ExportFile = 'deliveries' | 'audit-log' | 'reports';
type ExportFilter = Record<string, string>;

/** Empty parts of the filter are left out. */
export function exportUrl(slug: string, file: ExportFile, filter: ExportFilter = {}): string {
  const url = new URL(`exports/${slug}/${file}.csv`, endpoint);
  url.search = new URLSearchParams(Object.entries(filter).filter(([, value]) => value)).toString();
  return url.href;
}

interface Props extends ButtonProps {
  file: ExportFile;
  filter?: ExportFilter;
}

/** A link, so that the browser streams the file to disk. */
export function ExportButton({ file, filter, children = 'Export', ...button }: Props): ReactNode {
  const href = exportUrl(useProject().slug, file, filter);
  return (
    <Button component="a" href={href} download variant="default" {...button}>
      {children}
    </Button>
  );
}
