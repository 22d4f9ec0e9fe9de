export const roles = ['all', 'api', 'public', 'worker'] as const;
export type Role = (typeof roles)[number];
