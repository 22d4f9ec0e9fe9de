import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTable } from '../../src/lists/import/table.ts';
import { timeOf } from '../../src/lists/import/times.ts';
import { testApi } from '../support/api.ts';
import { newList } from './support.ts';

const both = ['a@example.com Ann', 'b@example.com Doe, Bo'];

const spellings = {
  'a BOM and CRLF': '\uFEFFemail,name\r\na@example.com,Ann\r\nb@example.com,"Doe, Bo"\r\n',
  'semicolons and other headers': 'Full Name;E-Mail Address\nAnn;A@Example.com\nDoe, Bo;b@example.com',
  'tabs and an empty column': 'NAME\t\tEMAIL\nAnn\t\ta@example.com\nDoe, Bo\t\tb@example.com',
  'a code block': '```csv\nemail,name\na@example.com,Ann\nb@example.com,"Doe, Bo"\n```',
  'JSON in a code block, with a comment and a comma too many':
    '```json\n// readers\n[{"email": "a@example.com", "name": "Ann"},\n{"email": "b@example.com", "name": "Doe, Bo"},\n]\n```',
  bars: 'name|email\nAnn|a@example.com\nDoe, Bo|b@example.com',
  'bars without a header': 'Ann|a@example.com\nDoe, Bo|b@example.com',
  "Excel's sep line": 'sep=;\nemail;name\na@example.com;Ann\nb@example.com;Doe, Bo',
  'a title and blank rows':
    'Email\n2026-01-02,\n,\n\nemail,name\n\na@example.com,Ann\n,\nb@example.com,"Doe, Bo"\n\n',
  'spaces and bare CRs': 'email , name\r a@example.com , Ann \rb@example.com, "Doe, Bo"',
  "a terminal's colours":
    'email,name\na@example.com,\x1b[32mAnn\x1b[0m\nb@example.com,"Doe, \x1b[1;31mBo\x1b[m"',
  'a repeated header': 'email,name\na@example.com,Ann\nemail,name\nb@example.com,"Doe, Bo"',
  'first and last names': 'first name,last name,email\nAnn,,a@example.com\n"Doe,",Bo,b@example.com',
  'a sep line without a header': 'sep=;\na@example.com;Ann\nb@example.com;Doe, Bo',
  'no header': 'a@example.com,Ann\nb@example.com,"Doe, Bo"',
  'mailboxes in a column': 'id,Recipient\n1,Ann <a@example.com>\n2,"""Doe, Bo"" <b@example.com>"',
  'a pasted line': 'Ann <a@example.com>, "Doe, Bo" <b@example.com>',
  'a line from a mail program': 'Ann <a@example.com>; Doe, Bo <b@example.com>;',
  'one column': 'email\nAnn <a@example.com>\n"Doe, Bo <b@example.com>"',
  "a contact's other details":
    'type,name,email,phone,address,url\nlead,Ann,a@example.com,+12025550100,1 Road,https://example.com\nlead,"Doe, Bo",b@example.com,,,',
};

test('every usual spelling of a list gives the same people', async () => {
  const api = await testApi();
  for (const [spelling, csv] of Object.entries(spellings)) {
    const list = await newList(api);
    const result = await list.import(csv);
    const people = (await list.people('email name')).map(({ email, name }) => `${email} ${name}`).sort();
    expect(people, spelling).toEqual(both);
    expect(result.added, spelling).toBe(2);
    expect(result.refusedRows, spelling).toEqual([]);
  }
});

test('however a file says that someone is not to be told, they are not', async () => {
  const api = await testApi();
  const files = [
    ['email,status', 'Subscribed', 'Opted out', 'UNSUBSCRIBED'],
    ['email,status', '', 'pending', 'UNCONFIRMED'],
    ['email,state', 'active', 'quarantined', 'SUPPRESSED'],
    ['email,unsubscribed_at', 'NULL', '2026-01-02', 'UNSUBSCRIBED'],
    ['email,Subscribed?', 'TRUE', 'FALSE', 'UNSUBSCRIBED'],
    ['email,confirmed', 'x', '', 'UNCONFIRMED'],
    ['email,confirmed_at', '2026-01-02', '', 'UNCONFIRMED'],
    ['email,Zustand', 'aktiv', 'abgemeldet', 'UNSUBSCRIBED'],
    ['', 'active', 'unsubscribed', 'UNSUBSCRIBED'],
  ];
  for (const [header, yes, no, state] of files) {
    const list = await newList(api);
    const result = await list.import(`${header}\na@example.com,${yes}\nb@example.com,${no}`);
    expect(result, header).toMatchObject({ added: 2, inactive: 1 });
    const other = state === 'UNSUBSCRIBED' ? 'null' : 'b@example.com';
    expect(await list.states(), header).toEqual(['a@example.com ACTIVE', `${other} ${state}`]);
  }
});

test('a bad row is refused with its line and cause, and the others go in', async () => {
  const list = await newList(await testApi());
  const csv = [
    'email,name,status,components',
    'a@example.com,"Two\nlines",,Public API',
    'no address,,,',
    ',Nobody,,',
    'c@example.com,,maybe,',
    'd@example.com,,,"api, x9"',
    `e@example.com,${'x'.repeat(201)},,`,
    'f@example.com,Doe, Fay,unsubscribed,api',
    'g@example.com,"Open,,\nh@example.com,"Hal",,',
    'left@example.com,,unsubscribed,x9',
  ].join('\n');
  const result = await list.import(csv);

  expect(result).toMatchObject({ added: 2, refused: 7, unknownComponents: ['x9'], userErrors: [] });
  expect(result.refusedRows.map(({ line, cause }) => `${line}: ${cause}`)).toEqual(
    [
      '4: "no address" is not an e-mail',
      '5: This row has no address',
      '6: "maybe" is not a known state',
      '7: There is no component "x9"',
      '8: The name has more than 200',
      '9: This has 5 cells',
      '10: A quotation mark is not closed',
    ].map((start) => expect.stringContaining(start)),
  );
  expect(await list.people('address name components')).toContainEqual({
    address: 'a@example.com',
    name: 'Two lines',
    components: ['api'],
  });
});

test('a file that cannot be read names the cause, and changes nothing', async () => {
  const list = await newList(await testApi());
  const files = [
    [' \n', 'empty'],
    ['email,name\n', 'no rows'],
    ['id,name\n1,Ann', 'No column holds e-mail addresses'],
    ['email\nnope', 'Line 2: "nope" is not an e-mail address'],
    ['email,name\na@example.com,Ann\nb@example.com,"Bo\nc@example.com,Cy', 'line 3 never ends'],
    ['e\0m\0a\0i\0l\0', 'not UTF-8'],
    ['[{"email": "a@example.com"},\n{"email": "b@', 'JSON is broken or cut short at line 2'],
  ];
  for (const [csv, cause] of files) {
    expect((await list.import(csv)).userErrors).toEqual([
      { code: 'INVALID', field: ['csv'], message: expect.stringContaining(cause) },
    ]);
  }
  expect(await list.states()).toEqual([]);
});

test("Statuspage's import form goes by position", async () => {
  const api = await testApi();
  const rows =
    'email,a@example.com,yes,x1\nsms,2025550100,US\nwebhook,https://example.com/hook,ops@example.com';
  for (const header of ['', 'type,email,skip,components\n']) {
    const list = await newList(api);
    await list.import(header + rows, { components: [{ from: 'x1', component: 'api' }] });
    expect(await list.people('channel address contact components minSeverity')).toMatchObject([
      { channel: 'WEBHOOK', address: 'https://example.com/hook', contact: 'ops@example.com' },
      { channel: 'SMS', address: '+12025550100', minSeverity: 'MAJOR' },
      { channel: 'EMAIL', address: 'a@example.com', components: ['api'] },
    ]);
    expect(await list.export()).toContain('ops@example.com,statuspage');
  }
});

test("pages of Statuspage's API keep modes, quarantine and components", async () => {
  const list = await newList(await testApi());
  const pages = [
    [
      { mode: 'email', email: 'a@example.com', components: ['x1'], created_at: '2020-01-02T03:04:05Z' },
      { mode: 'email', email: 'b@example.com', components: '["x1"]', quarantined_at: '2021-01-01T00:00:00Z' },
    ],
    [
      { mode: 'email', email: 'c@example.com', components: ['x2'] },
      { mode: 'sms', phone_number: '07400 123456', phone_country: 'GB', components: [] },
      { mode: 'webhook', endpoint: 'https://example.com/{"}', email: 'ops@example.com' },
      { mode: 'slack', workspace_name: 'Shop' },
    ],
  ];
  const json = pages.map((page) => JSON.stringify(page, null, 2)).join('\n');
  const result = await list.import(json, { components: [{ from: 'x1', component: 'api' }] });

  expect(result).toMatchObject({ added: 4, refused: 2, unknownComponents: ['x2'] });
  expect((await list.people()).reverse()).toMatchObject([
    { address: 'a@example.com', state: 'ACTIVE', components: ['api'], createdAt: '2020-01-02T03:04:05.000Z' },
    { address: 'b@example.com', state: 'SUPPRESSED', components: ['api'] },
    { address: '+447400123456' },
    { channel: 'WEBHOOK', contact: 'ops@example.com' },
  ]);

  await list.import(JSON.stringify([pages[0][0]]), { state: 'UNSUBSCRIBED' });
  expect(await list.states()).toContain('null UNSUBSCRIBED');
});

test("listmonk's export keeps its states and times, and says what it cannot show", async () => {
  const list = await newList(await testApi());
  const row = (name: string, status: string) =>
    `1,${name}@example.com,${name},"{""city"": ""Oslo""}",${status},2026-01-02 15:04:05.123 +0100 CET,`;
  const rows = [row('a', 'enabled'), row('b', 'disabled'), row('c', 'blocklisted')];
  const { notes } = await list.import(
    ['uuid,email,name,attributes,status,created_at,updated_at', ...rows].join('\n'),
  );

  expect(notes).toEqual([expect.stringContaining('listmonk')]);
  expect(await list.states()).toEqual([
    'a@example.com ACTIVE',
    'b@example.com UNCONFIRMED',
    'null UNSUBSCRIBED',
  ]);
  expect((await list.people())[0].createdAt).toBe('2026-01-02T14:04:05.123Z');
});

test.each([
  ['2026/01/02 03:04', '2026-01-02T03:04:00.000Z'],
  ['02.01.2026', '2026-01-02T00:00:00.000Z'],
  ['2026-01-02 03:04:05+01', '2026-01-02T02:04:05.000Z'],
  ['01/02/2026', undefined],
  ['14.03.2025 10:00', '2025-03-14T10:00:00.000Z'],
  ['4.3.25, 9:05:30', '2025-03-04T09:05:30.000Z'],
  ['3/14/2025', '2025-03-14T00:00:00.000Z'],
  ['3/14/25 12:30 AM', '2025-03-14T00:30:00.000Z'],
  ['14/03/2025 1:30\u202fpm', '2025-03-14T13:30:00.000Z'],
  ['14 Mar 2025', '2025-03-14T00:00:00.000Z'],
  ['14-Mar-25', '2025-03-14T00:00:00.000Z'],
  ['14. März 2025', '2025-03-14T00:00:00.000Z'],
  ['Friday, March 14, 2025', '2025-03-14T00:00:00.000Z'],
  ['Fri, 14 Mar 2025 10:00:00 +0100', '2025-03-14T09:00:00.000Z'],
  ['45730', '2025-03-14T00:00:00.000Z'],
  ['45730,4166666667', '2025-03-14T10:00:00.000Z'],
  ['20250314', '2025-03-14T00:00:00.000Z'],
  ['1741946400', '2025-03-14T10:00:00.000Z'],
  ['31.02.2025', undefined],
  ['2025-03-14 10:00 PST', undefined],
  ['2025', undefined],
])('the time %s is %s', (cell, time) => expect(timeOf(cell)?.toISOString()).toBe(time));

test('a column settles the order of day and month, or the doubt is named', async () => {
  const api = await testApi();
  async function read(dates: string[], options = {}) {
    const list = await newList(api);
    const rows = dates.map((date, index) => `reader${index}@example.com,${date}`);
    const { notes } = await list.import(['email,created_at', ...rows].join('\n'), options);
    return { notes, first: (await list.people('createdAt')).at(-1).createdAt.slice(0, 10) };
  }
  expect(await read(['1/2/2025', '3/14/2025'])).toEqual({ first: '2025-01-02', notes: [] });
  expect(await read(['1/2/2025', '14/3/2025'])).toEqual({ first: '2025-02-01', notes: [] });
  expect(await read(['1/2/2025'], { dateOrder: 'MONTH_FIRST' })).toEqual({ first: '2025-01-02', notes: [] });
  expect((await read(['1/2/2025', '3/4/2025', 'last week'])).notes).toEqual([
    expect.stringContaining('Line 2: "1/2/2025" may have the day or the month first'),
    expect.stringContaining('Line 4: The time of subscribing cannot be read'),
  ]);
});

test('what is not read is named, and refuses a row only if it could belong in a column', async () => {
  const list = await newList(await testApi());
  const read = (csv: string) => list.import(csv, { dryRun: true });
  expect((await read('email,Newsletter,City\na@example.com,yes,Oslo\nb@example.com,no,Bern')).notes).toEqual([
    expect.stringContaining('"Newsletter" holds yes and no'),
  ]);
  expect(
    await read('email,name\na@example.com,Ann,call back\nb@example.com,Bo\n,,,checked in May'),
  ).toMatchObject({
    added: 2,
    refused: 0,
    notes: [expect.stringContaining('as on line 2')],
  });
  const shifted = 'email,name,city,unsubscribed\na@example.com,Doe, Ann,,yes\nb@example.com,Bo,,,call back';
  expect(await read(shifted)).toMatchObject({ added: 1, refusedRows: [{ line: 2 }] });
});

test('filters are read as spreadsheets and scripts write them', async () => {
  const list = await newList(await testApi());
  await list.import(
    'email,digest_hour,min_severity,components\na@example.com,17.0,NULL,ａｐｉ\nb@example.com,NaN,major,',
  );
  expect((await list.people('digestHour minSeverity components')).reverse()).toEqual([
    { digestHour: 17, minSeverity: 'INFO', components: ['api'] },
    { digestHour: null, minSeverity: 'MAJOR', components: [] },
  ]);
});

test('JSON may be pages or lines, and a break in it is named by its line', async () => {
  const list = await newList(await testApi());
  const [a, b] = ['a', 'b'].map((name) =>
    JSON.stringify({ email: `${name}@example.com`, extra: { deep: [1] } }),
  );
  for (const json of [`${a}\n${b}`, `${a},\n${b},\n`, `[${a}],[],[${b}]`])
    expect(await list.import(json, { dryRun: true }), json).toMatchObject({ added: 2, refused: 0 });
  for (const rest of [b, `${b} x]`, '7]', '{"email": b}]', `{"name": "${'x'.repeat(1_100_000)}"}]`])
    expect((await list.import(`[${a},\n${rest}`)).userErrors[0].message).toContain('at line 2');
});

test('where an upload is cut into pieces makes no difference', async () => {
  const read = async (pieces: Buffer[]) => {
    const rows = [];
    for await (const row of (await readTable(pieces)).rows) rows.push(row);
    return rows.slice(-2);
  };
  // Past the start, which is read in one piece.
  const gap = ' '.repeat(140_000);
  const files = [
    [`email,name\r\na@example.com,A${gap}\r\n`, 'b@example.com,"Zoë\r\n😀"\r\nc@example.com,C'],
    [`a@example.com${gap}\r\n`, 'Zoë <b@example.com>\r\n\r\nc@example.com\r'],
    [`[{"email":"a@example.com"},${gap}`, '{"email":"\\"}ë"},\n{"email":"c@example.com"}]'],
  ].map((parts) => parts.map((part) => Buffer.from(part)));
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...files), fc.nat(45), async ([start, end], cut) => {
      expect(await read([start, end.subarray(0, cut), end.subarray(cut)])).toEqual(await read([start, end]));
    }),
    { seed: 1, numRuns: 20 },
  );
});
