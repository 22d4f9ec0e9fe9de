import { Worker } from 'node:worker_threads';

/** The `credentials` of a push message: the `keys` of the browser's subscription. */
export interface PushKeys {
  p256dh: string;
  auth: string;
}

/** Handing over costs as much for a few as for one. With more, each thread would wait for the other. */
const AT_ONCE = 8;

type Task = [p256dh: string, auth: string, payload: string];
type Answer = string | Error;

// Given as text, so that it is the same from the source and from the build.
const threadProgram = `
  const { parentPort, workerData: webPush } = require('node:worker_threads');
  import(webPush).then(({ encrypt }) => {
    function answer([p256dh, auth, payload]) {
      try {
        return encrypt(p256dh, auth, payload, 'aes128gcm').cipherText.toString('latin1');
      } catch (error) {
        return error;
      }
    }
    parentPort.on('message', (tasks) => parentPort.postMessage(tasks.map(answer)));
  });`;

/** Runs web-push's encryption on a thread of its own: its key exchange costs more than the rest of a send. */
export class Encrypter {
  private thread?: Worker;
  private readonly unasked: Task[] = [];
  /** The thread answers in the order in which it was asked. */
  private readonly waiting: ((answer: Answer) => void)[] = [];

  encrypt({ p256dh, auth }: PushKeys, payload: string): Promise<Buffer> {
    return new Promise((resolve, reject) => {
      this.thread ??= this.start();
      if (this.unasked.push([p256dh, auth, payload]) === 1) setImmediate(() => this.ask());
      this.waiting.push((answer) =>
        typeof answer === 'string' ? resolve(Buffer.from(answer, 'latin1')) : reject(answer),
      );
    });
  }

  close(): void {
    void this.thread?.terminate();
  }

  private ask(): void {
    while (this.unasked.length > 0) this.thread!.postMessage(this.unasked.splice(0, AT_ONCE));
  }

  private start(): Worker {
    const thread = new Worker(threadProgram, {
      eval: true,
      workerData: import.meta.resolve('web-push'),
      resourceLimits: { maxYoungGenerationSizeMb: 4 },
    });
    thread.on('message', (answers: Answer[]) => answers.forEach((answer) => this.waiting.shift()?.(answer)));
    // An error ends the thread, and its exit answers whoever waits.
    thread.on('error', () => undefined);
    thread.once('exit', () => {
      this.thread = undefined;
      this.unasked.length = 0;
      for (const answer of this.waiting.splice(0)) answer(new ThreadEnded());
    });
    thread.unref();
    return thread;
  }
}

/** Says nothing about the message or its keys, so it is worth another try. */
export class ThreadEnded extends Error {}
