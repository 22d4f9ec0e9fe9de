import type { FastifyInstance } from 'fastify';
import { firstAdminLink } from '../access/first-admin.ts';
import { loadConfig } from '../config/load.ts';
import { checkTemplateFolder } from '../messages/template-folder.ts';
import { keepListening } from '../monitoring/monitors/listening.ts';
import { editionsOf } from '../page/editions/editions.ts';
import { keepReporting } from '../page/editions/roll-call.ts';
import { Shelf } from '../page/editions/shelf.ts';
import { systemClock } from '../platform/clock.ts';
import { createLog } from '../platform/log.ts';
import { knownSecretKey } from '../platform/secret-key.ts';
import type { Services } from '../platform/services.ts';
import { listeningUrl, type Settings } from '../platform/settings.ts';
import { StartError } from '../platform/start-error.ts';
import { Lifetime } from './lifetime.ts';
import { Preparation } from './preparation.ts';
import type { Role } from './roles.ts';
import { closeServices, createServices } from './services.ts';
import { startWorker } from './worker.ts';

/** `belfry start`. It returns when a signal has stopped everything again. */
export async function start(settings: Settings, role: Role): Promise<void> {
  const config = await loadConfig(settings, process.env);
  checkTemplateFolder(settings.templateDir);
  const log = createLog(settings.logLevel);
  const lifetime = new Lifetime(log);
  const preparation = new Preparation(settings, config, log);
  try {
    // Editions show that these settings have worked. The process then outlasts the absence of its database.
    const hasEditions = (await Shelf.all(settings)).length > 0;
    const secretKey = await preparation.begin(hasEditions ? await knownSecretKey(settings) : null);
    if (lifetime.stopping) return;

    const { databaseUrl, isPrepared } = preparation;
    const services = createServices(settings, {
      databaseUrl,
      secretKey,
      clock: systemClock,
      log,
      isPrepared,
    });
    lifetime.onStop(() => closeServices(services));
    if (role !== 'worker') {
      // Loaded only here, which keeps a worker small.
      const { createApp } = await import('../web/app.ts');
      const app = await createApp(services, role);
      lifetime.onStop(() => app.close());
      await listen(app, settings);
    }
    void preparation.failed.then((cause) => console.log(greetingWithoutDatabase(cause, role)));
    await Promise.race([preparation.done, lifetime.stopRequested]);

    if (isPrepared()) {
      const editions = editionsOf(services).keepCurrent();
      lifetime.onStop(() => editions.stop());
      if (role !== 'worker') {
        const listening = keepListening(services, role);
        lifetime.onStop(() => listening.stop());
        const reporting = keepReporting(services);
        lifetime.onStop(() => reporting.stop());
      }
      if (role === 'all' || role === 'worker') {
        const worker = await startWorker(services);
        lifetime.onStop(() => worker.stop());
      }
      console.log(await greeting(services, role));
    }
    await lifetime.stopRequested;
    console.log('\nStopping…');
  } finally {
    // While the database still runs, so that the worker can record what it has sent.
    await lifetime.stop();
    await preparation.end();
  }
}

async function listen(app: FastifyInstance, { host, port }: Settings): Promise<void> {
  await app.ready();
  await app.listen({ host, port }).catch((error: NodeJS.ErrnoException) => {
    throw new StartError(
      error.code === 'EADDRINUSE'
        ? `Port ${port} on ${host} is already in use. Stop what uses it, or set BELFRY_PORT.`
        : `Cannot listen on ${host}, port ${port} (${error.message}). Check BELFRY_HOST and BELFRY_PORT.`,
    );
  });
}

async function greeting(services: Services, role: Role): Promise<string> {
  const { host, port, publicUrl, dataDir } = services.settings;
  const hasConsole = role === 'all' || role === 'api';
  const address = listeningUrl(host, port);
  const link = hasConsole ? await firstAdminLink(services) : null;
  const lines = [
    role === 'all' ? 'Belfry is running.' : `Belfry is running, in the ${role} role.`,
    hasConsole && `  Console      ${publicUrl}/admin`,
    role !== 'worker' && !(hasConsole && address === publicUrl) && `  Listening    ${host}, port ${port}`,
    `  Data folder  ${dataDir}`,
    link && `\nCreate the first admin with this one-time link:\n  ${link}`,
  ];
  return `\n${lines.filter(Boolean).join('\n')}\n`;
}

function greetingWithoutDatabase(cause: string, role: Role): string {
  const meanwhile = role === 'worker' ? 'sends nothing yet' : 'serves the last status pages';
  return `\nBelfry is running without its database. ${cause}\nIt ${meanwhile}, and keeps trying.\n`;
}
