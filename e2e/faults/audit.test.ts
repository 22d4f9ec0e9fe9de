import { expect, test } from '@playwright/test';
import { audit } from './audit.ts';
import { type Arrival, type Channel, channels } from './receivers.ts';
import type { Entry, Records, Round } from './records.ts';
import { CUSTOMER, mark, MENDED, MISTAKE, read, RESTRICTED } from './words.ts';

const CUSTOMERS_READER = `reader@${CUSTOMER}`;
const [PLAIN, CORRECTED, RETRACTED] = [0, 1, 2];

/** The records of a faultless run, to be doctored. Each channel has one subscriber, named after it. */
class Doctored implements Records {
  rounds: Round[] = [];
  arrivals: Arrival[] = [];
  pageReads: Records['pageReads'] = [{ answer: 200, isWhole: true, isRestricted: false }];
  isMiscounted = false;
  longestStallMs = 29_000;
  stopped?: string;

  constructor() {
    this.tell(PLAIN, mark(PLAIN, 1));
    this.tell(CORRECTED, `${mark(CORRECTED, 0)} ${MISTAKE} ${MENDED}`, 'correction');
    this.tell(RETRACTED, mark(RETRACTED, 1), 'retraction');
  }

  arrive(address: string, text: string) {
    const channel = (address === CUSTOMERS_READER ? 'resend' : address) as Channel;
    this.arrivals.push({ channel, address, ...read(text) });
  }

  entry(story: number, step: number, address: string) {
    return this.rounds[story].ledger.find((each) => each.step === step && each.address === address)!;
  }

  arrival(story: number, step: number, address: string) {
    return this.arrivals.find(
      (each) => each.story === story && each.step === step && each.address === address,
    )!;
  }

  /** The message never arrived, and the ledger says this of it. */
  lose(story: number, step: number, address: string, entry: Partial<Entry> = {}) {
    this.arrivals.splice(this.arrivals.indexOf(this.arrival(story, step, address)), 1);
    Object.assign(this.entry(story, step, address), entry);
  }

  repeat(address: string, times: number) {
    this.arrivals.push(...Array<Arrival>(times).fill(this.arrival(PLAIN, 0, address)));
  }

  private tell(number: number, secondStep: string, kind?: 'correction' | 'retraction') {
    const addresses = [...channels, CUSTOMERS_READER];
    const ledger = [`${mark(number, 0)} ${MISTAKE}`, secondStep].flatMap((text, step) =>
      addresses.map((address) => {
        this.arrive(address, address === CUSTOMERS_READER ? `${text} ${RESTRICTED}` : text);
        const channel = address === 'smtp' ? 'email' : address;
        return { address, channel, step, state: 'SENT', cause: null, timeouts: 0 };
      }),
    );
    const amendment = kind && { kind, underWay: new Set(addresses) };
    const fault = { name: 'it strikes', allows: number === PLAIN ? { smtp: 2 } : { smtp: 100, chat: 100 } };
    this.rounds.push({
      story: { number, steps: [[], []], amendment, takeoverMs: 4900 },
      fault,
      tookMs: 0,
      ledger,
    });
  }
}

type Doctor = (records: Doctored) => unknown;

function complaintsAfter(doctor: Doctor, judgesTimes = true) {
  const records = new Doctored();
  doctor(records);
  return audit(records, { judgesTimes }).breaches;
}

const replaced = { state: 'SKIPPED', cause: 'SUPERSEDED' };
const stopped = { state: 'SKIPPED', cause: 'RETRACTED' };

/** Each complaint, with a change to the records that must bring it and no other. */
const breaches: [complaint: string, Doctor][] = [
  ['step 0 to smtp is recorded as sent, but never arrived', (run) => run.lose(PLAIN, 0, 'smtp')],
  ['step 1 to sms was lost: FAILED', (run) => run.lose(PLAIN, 1, 'sms', { state: 'FAILED' })],
  ['step 1 to push was lost: null', (run) => run.lose(PLAIN, 1, 'push', { state: null })],
  ['step 0 to webhook was lost: SKIPPED SUPERSEDED', (run) => run.lose(PLAIN, 0, 'webhook', replaced)],
  ['step 1 to smtp was lost: SKIPPED SUPERSEDED', (run) => run.lose(PLAIN, 1, 'smtp', replaced)],
  ['the ledger knows nothing of it', (run) => (run.rounds[PLAIN].ledger = [])],
  ['3 repeats by smtp, of 2 allowed', (run) => run.repeat('smtp', 3)],
  ['1 repeats by chat, of 0 allowed', (run) => run.repeat('chat', 1)],
  [
    'step 0 to chat first arrived out of order',
    (run) => {
      run.lose(PLAIN, 0, 'chat');
      run.arrive('chat', mark(PLAIN, 0));
    },
  ],
  ['is a correction that was lost', (run) => run.lose(CORRECTED, 1, 'smtp', { state: null })],
  ['is a retraction that was lost', (run) => run.lose(RETRACTED, 1, 'smtp', { state: 'FAILED' })],
  [
    'is a correction of words that they never got',
    (run) => (run.arrival(CORRECTED, 0, 'sms').hasMistake = false),
  ],
  ['is a retraction of words that they never got', (run) => run.lose(RETRACTED, 0, 'sms', stopped)],
  ['arrived, but is not recorded as sent', (run) => Object.assign(run.entry(RETRACTED, 0, 'sms'), stopped)],
  [
    'step 0 to push has the old words, after their correction',
    (run) => run.rounds[CORRECTED].story.amendment!.underWay.delete('push'),
  ],
  [
    'step 0 to push has the old words, after their retraction',
    (run) => run.rounds[RETRACTED].story.amendment!.underWay.delete('push'),
  ],
  [
    'step 1 to smtp has the old words, after their retraction',
    (run) => run.arrive('smtp', `${mark(RETRACTED, 1)} ${MISTAKE}`),
  ],
  [
    'names the restricted component',
    (run) => run.arrive('smtp', `${mark(PLAIN, 1)} ${RESTRICTED.toLowerCase()}`),
  ],
  ['The customer never read', (run) => run.arrivals.forEach((each) => (each.isRestricted = false))],
  ['A message to smtp belongs to no story', (run) => run.arrive('smtp', 'Hello')],
  [
    'Nothing arrived by push',
    (run) => {
      run.arrivals = run.arrivals.filter(({ channel }) => channel !== 'push');
      for (const round of run.rounds) round.ledger = round.ledger.filter(({ channel }) => channel !== 'push');
    },
  ],
  ['The counts of deliveries differ', (run) => (run.isMiscounted = true)],
  ['The page failed, with the answer 503', (run) => (run.pageReads[0].answer = 503)],
  ['The page failed, with the answer 200', (run) => (run.pageReads[0].isWhole = false)],
  ['The page showed the restricted component', (run) => (run.pageReads[0].isRestricted = true)],
  ['The page was never read', (run) => (run.pageReads = [])],
  ['Story 3 did not end', (run) => (run.stopped = 'Story 3 did not end.')],
];

const delays: typeof breaches = [
  ['the takeover took 5100 ms', (run) => (run.rounds[PLAIN].story.takeoverMs = 5100)],
  ['Sending stood still for 31000 ms', (run) => (run.longestStallMs = 31_000)],
];

test('the audit names each broken promise in doctored records', () => {
  for (const [complaint, doctor] of [...breaches, ...delays])
    expect.soft(complaintsAfter(doctor)).toEqual([expect.stringContaining(complaint)]);
});

test('the audit lets pass what the promises allow, and judges times only when asked', () => {
  const allowed: Doctor[] = [
    () => undefined,
    (run) => run.repeat('smtp', 2),
    (run) => run.lose(PLAIN, 0, 'smtp', replaced),
    (run) => {
      run.entry(PLAIN, 0, 'chat').timeouts = 1;
      run.repeat('chat', 1);
    },
    (run) => [0, 1].forEach((step) => run.lose(RETRACTED, step, 'smtp', stopped)),
  ];
  for (const doctor of allowed) expect.soft(complaintsAfter(doctor)).toEqual([]);
  for (const [, doctor] of delays) expect.soft(complaintsAfter(doctor, false)).toEqual([]);
});
