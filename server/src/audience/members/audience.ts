import type { Audience } from '../audience.ts';

export const members: Audience = { view: 'teamView', why: 'member', admit: () => 'NO_ACCESS' };
