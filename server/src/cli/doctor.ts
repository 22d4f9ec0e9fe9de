import { Command } from 'commander';
import { StartError } from '../platform/start-error.ts';
import { readSettings } from './settings.ts';

export const doctorCommand = new Command('doctor')
  .description(
    'Check the database, worker, mail, public URL, sign-on and model, with the settings of `belfry start`.',
  )
  .action(async () => {
    const { checkDatabase } = await import('./doctor/database.ts');
    const { checkDefaultMail } = await import('./doctor/mail.ts');
    const { checkModel } = await import('./doctor/model.ts');
    const { checkSignOn } = await import('./doctor/sign-on.ts');
    const { checkUrls } = await import('./doctor/urls.ts');
    const settings = readSettings(process.env);
    const checks = [checkDatabase, checkDefaultMail, checkUrls, checkSignOn, checkModel].map((check) =>
      check(settings),
    );
    const diagnoses = (await Promise.all(checks)).flat();

    const width = Math.max(...diagnoses.map(({ subject }) => subject.length));
    for (const { verdict, subject, text } of diagnoses) {
      console.log(`${verdict.padEnd(4)}  ${subject.padEnd(width)}  ${text.replace(/\s+/g, ' ')}`);
    }
    const failed = diagnoses.filter(({ verdict }) => verdict === 'FAIL').length;
    if (failed > 0) throw new StartError(`${failed} of ${diagnoses.length} checks failed.`);
  });
