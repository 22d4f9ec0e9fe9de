import type { ReactNode } from 'react';
import { Badge } from '../../ui/Badge.tsx';

/** Marks what belfry.toml declares, and the console therefore cannot change. */
export function DeclaredBadge(): ReactNode {
  return <Badge label="In belfry.toml" tone="quiet" />;
}
