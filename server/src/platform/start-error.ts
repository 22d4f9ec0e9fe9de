/** Something that the operator must put right. The command prints its message as one line, with no stack. */
export class StartError extends Error {}
