import { Worker } from 'node:worker_threads';

/** The `credentials` of a push message: the `keys` of the browser's subscription. */
export interface PushKeys {
  p256dh: string;
  auth: string;
}

// Given as text, so that it is the same from the source and from the build.
const threadProgram = `
  const { parentPort, workerData: webPush } = require('node:worker_threads');
  import(webPush).then(({ encrypt }) =>
    parentPort.on('message', ([p256dh, auth, payload]) => {
      try {
        parentPort.postMessage(encrypt(p256dh, auth, payload, 'aes128gcm').cipherText.toString('latin1'));
      } catch (error) {
        parentPort.postMessage(error);
      }
    }),
  );`;

/** Runs web-push's encryption on a thread of its own: its key exchange costs twice as much as the rest of a send. */
export class Encrypter {
  private thread?: Worker;
  /** The thread answers in the order in which it was asked. */
  private readonly waiting: ((answer: string | Error) => void)[] = [];

  encrypt({ p256dh, auth }: PushKeys, payload: string): Promise<Buffer> {
    return new Promise((resolve, reject) => {
      (this.thread ??= this.start()).postMessage([p256dh, auth, payload]);
      this.waiting.push((answer) =>
        typeof answer === 'string' ? resolve(Buffer.from(answer, 'latin1')) : reject(answer),
      );
    });
  }

  close(): void {
    void this.thread?.terminate();
  }

  private start(): Worker {
    const thread = new Worker(threadProgram, {
      eval: true,
      workerData: import.meta.resolve('web-push'),
      resourceLimits: { maxYoungGenerationSizeMb: 4 },
    });
    thread.on('message', (answer: string | Error) => this.waiting.shift()?.(answer));
    // An error ends the thread, and its exit answers whoever waits.
    thread.on('error', () => undefined);
    thread.once('exit', () => {
      this.thread = undefined;
      for (const answer of this.waiting.splice(0)) answer(new ThreadEnded());
    });
    thread.unref();
    return thread;
  }
}

/** Says nothing about the message or its keys, so it is worth another try. */
export class ThreadEnded extends Error {}
