import { setTimeout as pause } from 'node:timers/promises';
import { quoteString } from 'nodemailer/lib/mime-funcs';
import { fill } from '../../messages/passage.ts';
import type { ChannelTools, Message, Outcome, Transport } from '../channel.ts';
import { neverThrowing } from '../http-exchange.ts';
import { messageHeaders } from './headers.ts';
import type { Mailbox } from './mailbox.ts';
import { mailOf } from './mime.ts';
import { ResendApi, type ResendMail } from './resend-api.ts';
import type { ResendSettings } from './settings.ts';

const BATCH_SIZE = 100;
/** Long enough for the sends that are starting together to share a request. */
const GATHER_MS = 25;

interface Waiting extends ResendMail {
  resolve(outcome: Outcome): void;
  reject(error: unknown): void;
}

/** Resend allows only a few requests a second, so sends are gathered into batches, one request at a time. */
export class ResendTransport implements Transport {
  readonly concurrency = BATCH_SIZE;
  /** Such a mail needs a request of its own. With one under way and one waiting, nothing queues behind many. */
  readonly attachmentWeight = BATCH_SIZE / 2;
  private readonly api: ResendApi;
  private waiting: Waiting[] = [];
  private isDraining = false;

  constructor(
    settings: ResendSettings,
    private readonly sender: Mailbox,
    tools: ChannelTools,
  ) {
    this.api = new ResendApi(settings, tools);
  }

  readonly send = neverThrowing(
    (message) =>
      new Promise((resolve, reject) => {
        this.waiting.push({ message, fields: this.fieldsOf(message), resolve, reject });
        if (!this.isDraining) void this.drain();
      }),
  );

  private async drain(): Promise<void> {
    this.isDraining = true;
    await pause(GATHER_MS);
    while (this.waiting.length > 0) {
      const batch = this.takeBatch();
      await this.api.send(batch).then(
        (outcomes) => batch.forEach((mail, index) => mail.resolve(outcomes[index]!)),
        (error: unknown) => batch.forEach((mail) => mail.reject(error)),
      );
      await pause(Math.max(GATHER_MS, this.api.pauseMs));
    }
    this.isDraining = false;
  }

  /** Sorted, so that the same mails always make the same request. The batch endpoint takes no attachments. */
  private takeBatch(): [Waiting, ...Waiting[]] {
    const goesAlone = ({ fields }: Waiting): boolean => 'attachments' in fields;
    const first = this.waiting[0]!;
    const batch = goesAlone(first)
      ? [first]
      : this.waiting.filter((mail) => !goesAlone(mail)).slice(0, BATCH_SIZE);
    this.waiting = this.waiting.filter((mail) => !batch.includes(mail));
    return batch.sort((a, b) => (a.message.id < b.message.id ? -1 : 1)) as [Waiting, ...Waiting[]];
  }

  private fieldsOf(message: Message): object {
    const { name, address, domain } = this.sender;
    const { text, html, attachments = [] } = mailOf(message.content);
    return {
      from: name ? `${quoteString(name)} <${address}>` : address,
      to: [message.address],
      subject: message.content.title,
      text: fill(text, message.personal, 'text'),
      html: fill(html, message.personal, 'html'),
      headers: messageHeaders(message, domain),
      ...(attachments.length > 0 && {
        attachments: attachments.map(({ filename, contentType, content }) => ({
          filename,
          content_type: contentType,
          content: Buffer.from(content).toString('base64'),
        })),
      }),
    };
  }
}
