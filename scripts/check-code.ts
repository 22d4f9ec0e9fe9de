// The type checker and ESLint in one process. Apart, each would work out every type for itself.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { ESLint } from 'eslint';
import ts from 'typescript';
import { fail, root } from './shell.js';

const formatting: ts.FormatDiagnosticsHost = {
  getCanonicalFileName: (name) => name,
  getCurrentDirectory: () => root,
  getNewLine: () => '\n',
};

function filesLike(...patterns: string[]): string[] {
  const names = execFileSync('git', ['ls-files', ...patterns], { cwd: root, encoding: 'utf8' });
  return names
    .trim()
    .split('\n')
    .map((name) => join(root, name));
}

function objectTo(findings: string): void {
  if (!findings) return;
  console.log(findings);
  process.exitCode = 1;
}

function checkTypes(configFile: string): ts.Program {
  const { fileNames, options, errors } = ts.getParsedCommandLineOfConfigFile(
    configFile,
    { incremental: false },
    {
      ...ts.sys,
      onUnRecoverableConfigFileDiagnostic: (error) => fail(ts.formatDiagnostic(error, formatting)),
    },
  )!;
  const program = ts.createProgram({ rootNames: fileNames, options, configFileParsingDiagnostics: errors });
  objectTo(ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), formatting));
  return program;
}

async function lint(files: string[], parserOptions = {}): Promise<void> {
  const overrideConfig = { languageOptions: { parserOptions } };
  const eslint = new ESLint({ cwd: root, warnIgnored: false, overrideConfig });
  const formatter = await eslint.loadFormatter();
  objectTo(await formatter.format(await eslint.lintFiles(files)));
}

const unlinted = new Set(filesLike('*.js', '*.[cm]js', '*.ts', '*.tsx'));
// One at a time, since together they would not fit a small machine's memory.
for (const configFile of filesLike('*tsconfig.json')) {
  console.log(configFile);
  const program = checkTypes(configFile);
  const files = [...program.getRootFileNames()];
  await lint(files, { projectService: false, programs: [program] });
  for (const file of files) unlinted.delete(file);
}
await lint([...unlinted]);
