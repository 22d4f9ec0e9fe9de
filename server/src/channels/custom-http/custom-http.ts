import { z } from 'zod';
import { required, text } from '../../platform/input.ts';
import type { Channel } from '../channel.ts';
import { byStatus, exchange, type HttpProtocol, neverThrowing, rateLimit } from '../http-exchange.ts';
import { redacted } from '../reply-detail.ts';
import { setting, webhookUrl } from '../settings.ts';
import { BodyError, bodyRenderer, contentTypes, templateProblem } from './body-template.ts';

const HEADER_LINE = /^([\w!#$%&'*+.^`|~-]+):([ -~]*)$/;
const RESERVED_HEADERS =
  /^(host|content-(length|type)|transfer-encoding|connection|keep-alive|upgrade|expect)$/i;
const ID_IN_URL = /\{\{ *id *\}\}/g;

const headerLines = text(8000).superRefine((lines, context) => {
  for (const [index, line] of lines.split('\n').entries()) {
    const name = HEADER_LINE.exec(line)?.[1];
    if (line && !name) context.addIssue(`Line ${index + 1} must read "Name: value", in ASCII.`);
    if (name && RESERVED_HEADERS.test(name)) context.addIssue(`Belfry sets the ${name} header itself.`);
  }
});

const bodyTemplate = required(text(20_000)).superRefine((source, context) => {
  const problem = templateProblem(source);
  if (problem) context.addIssue(problem);
});

const settings = z.object({
  url: webhookUrl({
    help: "{{ id }} in the path or query stands for the message's id, the same on every try.",
  }),
  method: setting(z.enum(['POST', 'PUT', 'PATCH']).default('POST'), { label: 'Method' }),
  headers: setting(headerLines.optional(), {
    label: 'Headers',
    help: 'One a line. Tokens belong here or in the URL, since the body can be read back.',
    placeholder: 'Authorization: Bearer …',
    secret: true,
    multiline: true,
  }),
  contentType: setting(z.enum(contentTypes).default('application/json'), { label: 'Content type' }),
  body: setting(bodyTemplate, {
    label: 'Body',
    help: 'A Liquid template. Values are escaped for the content type.',
    placeholder: '{ "text": "{{ title }} {{ url }}" }',
    multiline: true,
  }),
  perSecond: setting(z.number().min(0.1).max(1000).optional(), { label: 'Most requests a second' }),
});
export type CustomHttpSettings = z.infer<typeof settings>;

const judge: HttpProtocol['judge'] = ({ status }) =>
  byStatus(status, { 401: 'refused', 403: 'refused', 404: 'refused', 410: 'refused', 501: 'setup' });

export const customHttp: Channel<CustomHttpSettings> = {
  kind: 'customHttp',
  label: 'Custom HTTP',
  description: 'Sends a request of your own design: for Mattermost, Telegram, Matrix or any other service.',
  medium: 'chat',
  reachesPeople: false,
  settings,
  open({ url, method, headers: lines = '', contentType, body, perSecond }, tools) {
    const given = parseHeaders(lines);
    const headers = { ...given, 'content-type': contentType };
    const secrets = Object.values(given).flatMap((value) => [value, ...value.split(/[ ;=]/)]);
    const render = bodyRenderer(body, contentType);
    return {
      concurrency: 4,
      rateLimit: perSecond ? rateLimit(url, perSecond) : undefined,
      send: neverThrowing(async (message) => {
        try {
          const request = { url: url.replace(ID_IN_URL, message.id), method, headers, body: render(message) };
          return await exchange(tools, { judge, secrets }, message, request);
        } catch (error) {
          if (error instanceof BodyError)
            return { kind: 'refused', detail: redacted(error.message, secrets) };
          throw error;
        }
      }),
    };
  },
};

function parseHeaders(lines: string): Record<string, string> {
  const headers = new Headers();
  for (const line of lines.split('\n')) {
    const [, name, value = ''] = HEADER_LINE.exec(line) ?? [];
    if (name) headers.append(name, value);
  }
  return Object.fromEntries(headers);
}
