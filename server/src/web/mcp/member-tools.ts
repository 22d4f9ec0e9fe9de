import { z } from 'zod';
import { changeOwnPreferences, readOwnPreferences } from '../me/mail-preferences.ts';
import { fieldsOf } from './arguments.ts';
import type { Tool } from './tool.ts';

const PACES =
  'Each kind of notification is mailed at once (IMMEDIATE), in the daily digest (DIGEST), or never (OFF).';

const getPreferences: Tool = {
  name: 'get_mail_preferences',
  title: 'Get your mail preferences',
  description: `How the member who owns this key wants their mail, from every project. ${PACES} \`optOuts\` lists what they have also turned off in one project, by an unsubscribe link.`,
  input: z.strictObject({}),
  for: 'members',
  run: readOwnPreferences,
};

const updatePreferences: Tool = {
  name: 'update_mail_preferences',
  title: 'Change your mail preferences',
  description: `Changes how the member who owns this key gets their mail, from every project. ${PACES} What is left out stays as it is.`,
  input: z.strictObject({
    ...fieldsOf('MailPreferencesUpdateInput'),
    clearOptOuts: z
      .array(z.string())
      .optional()
      .describe('The slugs of projects in `optOuts` whose mail to turn back on.'),
  }),
  for: 'members',
  changes: 'own things',
  run: changeOwnPreferences,
};

export const memberTools = [getPreferences, updatePreferences];
