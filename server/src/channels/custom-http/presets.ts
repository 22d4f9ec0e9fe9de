import type { CustomHttpSettings } from './custom-http.ts';

const ACKNOWLEDGE = '{% if acknowledge %}\\n{{ acknowledge.label }}: {{ acknowledge.url }}{% endif %}';

/** One JSON string with the whole message, of at most 4,096 characters unless the link is very long. */
function wholeMessage(filter: 'chat_text' | 'chat_markdown'): string {
  const rows = (list: string, limit: number): string =>
    `{% for row in ${list} limit: 3 %}\\n{{ row.label | ${filter}: 30 }}: {{ row.value | ${filter}: ${limit} }}{% endfor %}`;
  const title = `{{ title | ${filter}: 300 }}`;
  const heading = filter === 'chat_markdown' ? `#### ${title}` : title;
  return `"${heading}${rows('facts', 120)}\\n\\n{{ text | ${filter}: 1800 }}\\n${rows('sections', 300)}\\n{{ url }}${ACKNOWLEDGE}"`;
}

/** Starting points for the form. Words in capitals are for the user to replace. */
export const presets: { name: string; settings: Partial<CustomHttpSettings> }[] = [
  {
    name: 'Mattermost',
    settings: {
      url: 'https://mattermost.example.com/hooks/HOOK_ID',
      method: 'POST',
      contentType: 'application/json',
      body: `{\n  "text": ${wholeMessage('chat_markdown')}\n}`,
    },
  },
  {
    name: 'Telegram',
    settings: {
      url: 'https://api.telegram.org/botBOT_TOKEN/sendMessage',
      method: 'POST',
      contentType: 'application/json',
      body: `{\n  "chat_id": "CHAT_ID",\n  "text": ${wholeMessage('chat_text')}\n}`,
      perSecond: 1,
    },
  },
  {
    name: 'Matrix',
    settings: {
      url: 'https://matrix.example.com/_matrix/client/v3/rooms/ROOM_ID/send/m.room.message/{{ id }}',
      method: 'PUT',
      headers: 'Authorization: Bearer ACCESS_TOKEN',
      contentType: 'application/json',
      body: `{\n  "msgtype": "m.text",\n  "m.mentions": {},\n  "body": ${wholeMessage('chat_text')}\n}`,
    },
  },
];
