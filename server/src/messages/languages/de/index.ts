import type { Translation } from '../en/index.ts';
import { acknowledgePage } from './acknowledge-page.ts';
import { approvalPage } from './approval-page.ts';
import { letters } from './letters.ts';
import { words } from './messages.ts';
import { proposalTitles } from './proposal-titles.ts';
import { statusPage } from './status-page.ts';
import { subscriberPages } from './subscriber-pages.ts';
import { widget } from './widget.ts';

export const de: Translation = {
  words,
  letters,
  acknowledgePage,
  approvalPage,
  proposalTitles,
  statusPage,
  subscriberPages,
  widget,
};
