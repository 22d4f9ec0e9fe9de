import type { TypeOf } from '../../../events/catalogue.ts';
import { acknowledgePage } from './acknowledge-page.ts';
import { approvalPage } from './approval-page.ts';
import { words } from './messages.ts';
import { proposalTitles } from './proposal-titles.ts';
import { statusPage } from './status-page.ts';
import { subscriberPages } from './subscriber-pages.ts';
import { widget } from './widget.ts';

export const en = {
  words,
  acknowledgePage,
  approvalPage,
  proposalTitles,
  statusPage,
  subscriberPages,
  widget,
};

/** English is the model: a language that lacks one of its phrases does not compile. */
export type Language = typeof en;

/**
 * The templates that are written in sentences, each as the text of a template file.
 * The English ones are `server/templates/TYPE/mail.liquid`, for operators to copy.
 */
export type Letters = Record<TypeOf<{ isLetter: true }>, string>;

export type Translation = Language & { letters: Letters };
