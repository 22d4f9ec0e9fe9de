import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkModel } from '../../src/cli/doctor/model.ts';
import { markdownToHtml, markdownToText } from '../../src/messages/markdown.ts';
import { harmless } from '../../src/model/harmless.ts';
import { ask, greeting } from '../../src/model/write.ts';
import { readVariables } from '../../src/platform/settings.ts';
import type { HttpReceiver, Reply } from '../support/http-receiver.ts';
import { completion, MODEL_KEY, modelEnv, modelError, modelStandIn } from '../support/model.ts';
import { ANSWER, startModel } from './world.ts';

const settingsFor = (model: HttpReceiver, env = {}) =>
  readVariables({ ...modelEnv(model.url('/v1/')), ...env });

const askOf = (model: HttpReceiver, timeoutMs = 60_000) =>
  ask(settingsFor(model).model!, greeting, { facts: {}, language: 'en' }, { timeoutMs });

test('a reasoning model is asked again in the way that it accepts, and its thoughts are left out', async () => {
  const model = await startModel(modelStandIn(ANSWER, { reasoning: true }));
  expect(await askOf(model)).toBe(ANSWER);
  expect(model.requests.map(({ status }) => status)).toEqual([400, 400, 200]);
  expect(Object.keys(model.accepted[0]!.json)).toEqual([
    'model',
    'messages',
    'max_completion_tokens',
    'stream',
  ]);

  for (const content of [
    `<think>\nHm.\n</think>\n\n${ANSWER}`,
    `Hm.</think>${ANSWER}`,
    [
      { type: 'thinking', thinking: [] },
      { type: 'text', text: ANSWER },
    ],
  ]) {
    model.replyNext(completion(content));
    expect(await askOf(model)).toBe(ANSWER);
  }
});

test('each failure says what went wrong, and whether to try again', async () => {
  const model = await startModel();
  const slowDown = {
    ...modelError(429, 'rate_limit_exceeded', 'Rate limit reached.'),
    headers: { 'retry-after': '20' },
  };
  const cases: [Reply, RegExp, number | null][] = [
    [slowDown, /^HTTP 429: Rate limit reached/, 20_000],
    [modelError(429, 'insufficient_quota', 'You exceeded your current quota.'), /quota/, null],
    [modelError(403, null, `${MODEL_KEY} is blocked.`), /^HTTP 403: \[hidden\] is blocked/, null],
    [{ status: 502, body: '<html>Bad Gateway</html>' }, /^HTTP 502\.$/, 0],
    [{ status: 307, headers: { location: '/elsewhere' } }, /Check BELFRY_MODEL_URL/, null],
    [{ body: { error: { code: 502, message: 'Provider returned error' } } }, /Provider returned error/, 0],
    [{ hangUp: true }, /closed before an answer/, 0],
    [{ body: '<html>Welcome</html>' }, /not a chat completion/, null],
    [completion('x'.repeat(300_000)), /too long/, null],
    [completion('Payments ti', 'length'), /not finished/, null],
    [completion(null, 'content_filter'), /declined/, null],
    [completion(null, 'stop', { refusal: 'No.' }), /declined/, null],
    [completion(null, 'tool_calls', { tool_calls: [] }), /empty/, null],
    [completion('', 'stop', { reasoning: 'Hm.' }), /empty/, null],
    [completion('<think>Hm, and'), /empty/, null],
  ];
  for (const [reply, message, retryInMs] of cases) {
    model.replyNext(reply);
    await expect(askOf(model)).rejects.toMatchObject({ message: expect.stringMatching(message), retryInMs });
  }
  model.hold();
  await expect(askOf(model, 50)).rejects.toMatchObject({ message: 'No answer within 0.05 s.', retryInMs: 0 });
});

test('the doctor asks the model, and half a setting is refused', async () => {
  const model = await startModel();
  const diagnose = async (env = {}) =>
    (await checkModel(settingsFor(model, env))).map(({ verdict, text }) => `${verdict} ${text}`).join();
  expect(await diagnose()).toMatch(/^ok small-model answers/);
  expect(await diagnose({ BELFRY_MODEL_KEY: 'sk-wrong-key' })).toMatch(
    /^FAIL(?!.*sk-).*Check BELFRY_MODEL_KEY/,
  );
  expect(await diagnose({ BELFRY_MODEL: 'large' })).toMatch(/^FAIL.*`large` does not exist/);
  await model.close();
  expect(await diagnose()).toMatch(/^FAIL.*refused/);
  expect(await checkModel(readVariables({}))).toEqual([]);

  expect(() => settingsFor(model, { BELFRY_MODEL: '' })).toThrow('needs both');
  expect(() => settingsFor(model, { BELFRY_MODEL_URL: 'ollama' })).toThrow('BELFRY_MODEL_URL must be a URL');
  expect(() => settingsFor(model, { BELFRY_MODEL_URL: model.url('/v1/chat/completions') })).toThrow(
    'base URL',
  );
});

test('an answer keeps its words, headings and lists, and nothing in it comes alive', () => {
  const answer =
    '## Cause\n\n\n- **Disk** full, 99.5% on db1.example.com\n- @channel see [this](https://evil.example/a)';
  expect(harmless(answer, 500)).toBe(
    '## Cause\n\n- Disk full, 99.5% on db1(.)example(.)com\n- (at)channel see this (evil(.)example/a)',
  );
  expect(harmless('word '.repeat(1000), 100).length).toBeLessThanOrEqual(100);

  const pieces = [
    'https:',
    '//',
    '/',
    'evil',
    '.',
    '\\.',
    '&#46;',
    '&amp;#46;',
    'com',
    'www',
    '10.0.0.1',
    '@',
    '&#64;',
    'here',
  ].concat([
    '![a](',
    '[a](',
    '[a]: ',
    ')',
    '(',
    '<',
    '>',
    '<img src=',
    '`',
    '*',
    '_',
    '\u200b',
    '\n',
    ' ',
    '- ',
    'mailto:',
    'tel:1',
  ]);
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { size: 'medium' }), (parts) => {
      const markdown = harmless(parts.join(''), 500);
      expect(markdownToHtml(markdown)).not.toMatch(/<(a|img)\b/);
      expect(markdownToText(markdown)).not.toMatch(/:\/\/|@\w|\w\.com/);
    }),
    { seed: 1, numRuns: 500 },
  );
});
