import { defaultPreferences, type Preferences } from '../../audience/inbox/preferences.ts';
import { ask } from '../../graphql/ask.ts';
import type { Context } from '../../graphql/context.ts';
import { requireMe } from '../../graphql/inbox/me.ts';
import { perform, performTogether } from '../../graphql/perform.ts';

// A member's mail preferences as one flat object, for REST and for MCP.

interface OwnPreferences extends Preferences {
  /** What unsubscribe links have turned off, by the project's slug. */
  optOuts: { project: string; kinds: string[] }[];
}

interface Answer {
  me: { mailPreferences: Preferences; mailOptOuts: { project: { slug: string }; kinds: string[] }[] };
}

const query = `{
  me { mailPreferences { ${Object.keys(defaultPreferences).join(' ')} } mailOptOuts { project { slug } kinds } }
}`;

export async function readOwnPreferences(context: Context): Promise<OwnPreferences> {
  requireMe(context);
  const { me } = await ask<Answer>(context, query);
  const optOuts = me.mailOptOuts.map(({ project, kinds }) => ({ project: project.slug, kinds }));
  return { ...me.mailPreferences, optOuts };
}

export async function changeOwnPreferences(
  context: Context,
  { clearOptOuts = [], ...changes }: { clearOptOuts?: string[] },
): Promise<OwnPreferences> {
  await performTogether(context, async (together) => {
    await perform(together, 'mailPreferencesUpdate', changes);
    for (const project of new Set(clearOptOuts)) await perform(together, 'mailOptOutClear', { project });
  });
  return readOwnPreferences(context);
}
