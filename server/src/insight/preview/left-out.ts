import { isMailed, mailings } from '../../audience/inbox/decide.ts';
import { leftOutReasons } from '../../audience/subscribers/matching.ts';
import type { Mailing } from '../../generated/prisma/client.ts';
import { groupBy } from '../../platform/group-by.ts';
import type { Group } from './crowd.ts';
import { total } from './reach.ts';

export interface LeftOut {
  audience: 'SUBSCRIBER' | 'MEMBER';
  rule: string;
  /** In the words in which it would be explained afterwards. */
  why: string;
  count: number;
}

/** How many each rule leaves out, the most first. */
export function leftOutRules(groups: Group[], members: { mailing: Mailing; count: number }[]): LeftOut[] {
  const ofSubscribers = [...groupBy(groups, ({ rule }) => rule)].flatMap(([rule, alike]): LeftOut[] =>
    rule ? [{ audience: 'SUBSCRIBER', rule, why: leftOutReasons[rule], count: total(alike) }] : [],
  );
  const ofMembers = members
    .filter(({ mailing }) => !isMailed(mailing))
    .map(({ mailing: rule, count }): LeftOut => ({ audience: 'MEMBER', rule, why: mailings[rule], count }));
  return [...ofSubscribers, ...ofMembers].sort((one, other) => other.count - one.count);
}
