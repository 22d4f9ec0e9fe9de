import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { Command, Option } from 'commander';
import { StartError } from '../platform/start-error.ts';

const TIMEOUT_MS = 30_000;

const MUTATION = `mutation ($input: CustomEventPublishInput!) {
  customEventPublish(input: $input) { event { id } userErrors { message } }
}`;

interface Options {
  project: string;
  url: string;
  key: string;
  file?: string;
  idempotencyKey?: string;
  severity?: string;
  component?: string;
}

interface GraphqlReply {
  data?: { customEventPublish: { event: { id: string } | null; userErrors: { message: string }[] } };
  errors?: { message: string }[];
}

export const sendCommand = new Command('send')
  .description("Publish one of a project's own events to a running Belfry, and print the event's id.")
  .argument('<type>', 'a type that the project has declared')
  .argument('[json]', 'the data, as a JSON object, or - to read it from standard input')
  .addOption(new Option('-p, --project <slug>', 'the project').env('BELFRY_PROJECT').makeOptionMandatory())
  .addOption(new Option('--url <url>', "Belfry's address").env('BELFRY_URL').default('http://127.0.0.1:4000'))
  .addOption(
    new Option('--key <key>', 'an API key with the responder role')
      .env('BELFRY_API_KEY')
      .makeOptionMandatory(),
  )
  .option('-f, --file <path>', 'read the data from a file')
  .option('-i, --idempotency-key <key>', 'sending again with the same key tells nobody again')
  .addOption(
    new Option('--severity <severity>', 'for routes to match').choices([
      'critical',
      'major',
      'minor',
      'info',
    ]),
  )
  .option('--component <key>', 'for routes to match')
  .action(async (type: string, json: string | undefined, options: Options) => {
    const { project, idempotencyKey, component, severity, file } = options;
    const data = await readData(json, file);
    const input = { project, type, data, idempotencyKey, component, severity: severity?.toUpperCase() };
    const { data: answer, errors = [] } = await ask(options, input);
    const { event, userErrors = [] } = answer?.customEventPublish ?? {};
    if (!event) fail([...errors, ...userErrors].map(({ message }) => message).join(' '));
    console.log(event.id);
  });

function fail(message: string): never {
  throw new StartError(message.replace(/\s+/g, ' '));
}

async function readData(json: string | undefined, file: string | undefined): Promise<unknown> {
  if (json !== undefined && file !== undefined)
    fail('Give the data as an argument or with --file, not both.');
  const source = file ?? json;
  if (source === undefined) return {};
  const bytes =
    source === '-'
      ? await buffer(process.stdin)
      : file === undefined
        ? Buffer.from(source)
        : await readFile(file);
  try {
    // JSON would carry an overflowing number as null.
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes), (_name, value: unknown) =>
      value === Infinity || value === -Infinity ? fail('a number is too large') : value,
    );
  } catch (error) {
    fail(`The data is not JSON in UTF-8: ${(error as Error).message}`);
  }
}

async function ask({ url, key }: Options, input: object): Promise<GraphqlReply> {
  if (!/^https?:\/\/[^@]*$/.test(url) || !URL.canParse(url))
    fail('--url must be like https://status.example.com.');
  // Checked here, since fetch would repeat a malformed key in its error.
  if (!/^[ -~]+$/.test(key.trim())) fail('--key is not an API key.');
  const endpoint = `${url.replace(/(\/graphql)?\/*$/, '')}/graphql`;
  const response = await fetch(endpoint, {
    method: 'POST',
    headers: { authorization: `Bearer ${key.trim()}`, 'content-type': 'application/json' },
    body: JSON.stringify({ query: MUTATION, variables: { input } }),
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((error: Error) =>
    fail(`${endpoint} did not answer: ${((error.cause as Error | undefined) ?? error).message}`),
  );

  const answer = (await response.json().catch(() => null)) as GraphqlReply | null;
  if (answer?.data || Array.isArray(answer?.errors)) return answer;
  fail(`${endpoint} answered with status ${response.status}, and not as Belfry's API does.`);
}
