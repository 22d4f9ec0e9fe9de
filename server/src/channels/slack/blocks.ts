import type { Content, LabelledText } from '../../messages/content.ts';
import { cut } from '../../platform/cut.ts';
import { aroundUrls, escapeEntities, holdsUrl } from '../markup.ts';

const limits = {
  header: 150,
  section: 3000,
  field: 2000,
  fields: 10,
  sections: 10,
  label: 100,
  linkLabel: 40,
};

/** The fields that an incoming webhook, `chat.postMessage` and `chat.update` share. */
export function slackMessage(content: Content): object {
  const { title, text, url, color, facts, sections, linkLabel, acknowledge } = content;
  const notification = cut(title, limits.section, { escape: escapeEntities });
  const blocks = [
    ...(facts.length > 0 ? [{ type: 'section', fields: facts.slice(0, limits.fields).map(field) }] : []),
    ...passage(text),
    ...sections.slice(0, limits.sections).flatMap(labelledPassage),
    // Slack reports each press of a button to the app, and shows a warning if the app takes no such reports.
    ...(acknowledge
      ? [{ type: 'section', text: markup(`*${link(acknowledge.url, acknowledge.label)}*`) }]
      : []),
    { type: 'context', elements: [markup(link(url, linkLabel))] },
  ];
  return {
    text: notification,
    blocks: [{ type: 'header', text: plain(title, limits.header) }],
    // Only an attachment can have a coloured bar.
    attachments: [{ color, fallback: notification, blocks }],
    unfurl_links: false,
    unfurl_media: false,
  };
}

function link(url: string, words: string): string {
  return `<${escapeEntities(url).replaceAll('|', '%7C')}|${label(words)}>`;
}

function field(fact: LabelledText): object {
  const heading = `*${label(fact.label)}*\n`;
  return markup(heading + cut(fact.value, limits.field - heading.length, { escape: withShortLinks }));
}

function labelledPassage(section: LabelledText): object[] {
  return [{ type: 'context', elements: [markup(`*${label(section.label)}*`)] }, ...passage(section.value)];
}

/** Slack has no escape for `*` and `_`, so text is plain unless it holds a link, which only markup can show. */
function passage(text: string): object[] {
  if (!text) return [];
  const shown = holdsUrl(text)
    ? markup(cut(text, limits.section, { escape: withShortLinks }))
    : plain(text, limits.section);
  return [{ type: 'section', text: shown }];
}

function plain(text: string, limit: number): object {
  return { type: 'plain_text', text: cut(text, limit, { escape: escapeEntities }), emoji: false };
}

/** Without `verbatim`, a bare @channel would ping. */
function markup(text: string): object {
  return { type: 'mrkdwn', text, verbatim: true };
}

function label(text: string, limit = limits.label): string {
  return cut(text, limit, { escape: escapeEntities });
}

function withShortLinks(text: string): string {
  return aroundUrls(
    text,
    escapeEntities,
    (url) => `<${escapeEntities(url)}|${label(url.replace(/^https?:\/\//, ''), limits.linkLabel)}>`,
  );
}
