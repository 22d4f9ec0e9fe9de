const causes: Record<string, string> = {
  ENOTFOUND: 'The host name does not resolve',
  EAI_AGAIN: 'The host name could not be resolved just now',
  ECONNREFUSED: 'The connection was refused',
  ECONNRESET: 'The connection closed before an answer',
  UND_ERR_SOCKET: 'The connection closed before an answer',
  UND_ERR_CONNECT_TIMEOUT: 'No connection could be made in time',
};

/** A request that got no reply. URLs are often credentials, so its message holds no part of one. */
export class HttpError extends Error {
  constructor(
    /** `forbidden` and `unreachable` requests never left; an `unanswered` one may have arrived. */
    readonly reason: 'forbidden' | 'unreachable' | 'unanswered',
    message: string,
  ) {
    super(message);
  }

  /** Keeps only the code of Node's and undici's errors, since their messages name the host. */
  static from(error: NodeJS.ErrnoException, connected: boolean): HttpError {
    if (error instanceof HttpError) return error;
    const code = error.code ?? error.name;
    if (code === 'UND_ERR_INVALID_ARG')
      return new HttpError('forbidden', 'A header cannot be sent as it is.');
    const cause = causes[code] ?? (/CERT|TLS|SSL/.test(code) ? 'TLS failed' : 'The request failed');
    return new HttpError(connected ? 'unanswered' : 'unreachable', `${cause} (${code}).`);
  }
}
