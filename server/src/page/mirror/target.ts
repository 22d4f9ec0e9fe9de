/** A static host's files. Paths are relative, with slashes. */
export interface Target {
  /** Null if there is no such file. */
  read(path: string): Promise<string | null>;
  write(path: string, type: string, body: string | Buffer): Promise<void>;
  /** It is no mistake if there is no such file. */
  remove(path: string): Promise<void>;
}

/** Its message is for the project's admins, and holds no secret. */
export class MirrorError extends Error {}
