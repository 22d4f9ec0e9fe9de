/** Something that the operator must put right. The command prints its message as one line, with no stack. */
export class StartError extends Error {}

/** The database does not answer, or cannot work just now. Unlike other failures to start, this one may pass. */
export class PassingStartError extends StartError {}
