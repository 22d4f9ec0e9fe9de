import { useState } from 'react';

export interface PageInfo {
  hasNextPage: boolean;
  endCursor: string | null;
}

export interface Paging {
  /** The `after` argument of the page being shown. */
  after: string | null;
  previous: () => void;
  next: (pageInfo: PageInfo) => void;
}

/** Walks a list by its cursors, and starts again when one of `filters` changes. */
export function usePaging(...filters: unknown[]): Paging {
  const key = JSON.stringify(filters);
  const [walk, setWalk] = useState({ key, cursors: [] as (string | null)[] });
  if (walk.key !== key) setWalk({ key, cursors: [] });
  const after = walk.cursors.at(-1) ?? null;
  return {
    after,
    previous: () => setWalk({ key, cursors: walk.cursors.slice(0, -1) }),
    next: ({ endCursor }) => {
      if (endCursor !== after) setWalk({ key, cursors: [...walk.cursors, endCursor] });
    },
  };
}
