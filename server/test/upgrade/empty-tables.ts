/** The tables that `populatedWorld` may leave empty, and why. A new table belongs in `populate/`, or else here. */
const mayBeEmpty: Record<string, string> = {
  FloodWindow: 'It lasts a minute.',
  ImportSighting: 'It lasts for one pass over an upload.',
  JournalFolder: 'It describes a machine, and stays out of backups and fixtures.',
  JournalPosition: "It describes a machine's journal of opt-outs.",
  ModelTrouble: 'The next good answer removes it.',
  PingListener: 'It describes a running process.',
  PingOutage: 'It takes an outage, and matters only until the next ping.',
  TemplateFault: 'It is a warning, which comes back with the next failure.',
  SmsCodeCount: 'It counts one day.',
  DroppedRequests: 'It takes a flood, and only feeds a warning.',
  ViewerLink: 'It lasts until it is used, and less than an hour.',
  Worker: 'It describes a running process.',
};

/** The empty tables that have no reason to be. */
export function forgottenTables(contents: Record<string, unknown[]>): string[] {
  return Object.keys(contents).filter((table) => contents[table].length === 0 && !(table in mayBeEmpty));
}
