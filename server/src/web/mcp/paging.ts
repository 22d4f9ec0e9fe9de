import { z } from 'zod';

export const pageArguments = {
  limit: z.int().min(1).max(50).default(20).describe('How many to return.'),
  cursor: z.string().optional().describe('The `nextCursor` of the page before.'),
};

export const PAGE_PARAMETERS = '$limit: Int! $cursor: String';
export const PAGE = 'first: $limit, after: $cursor';
export const PAGE_INFO = 'pageInfo { hasNextPage endCursor }';

export interface Connection {
  nodes: object[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

/** Turns `{ incidents: CONNECTION }` into `{ incidents: [...], nextCursor }`. */
export function asPage(fields: Record<string, Connection>): object {
  const [name, { nodes, pageInfo }] = Object.entries(fields)[0]!;
  return { [name]: nodes, nextCursor: pageInfo.hasNextPage ? pageInfo.endCursor : null };
}
