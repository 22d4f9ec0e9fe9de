export interface Choice {
  recipientId: number;
  grounds: Grounds;
  /** It waits for a digest, a batch or a bundle instead of being sent. */
  deferred?: boolean;
}

/** What the planner decided for a recipient, stored with the delivery. Each audience adds what it needs at sending. */
export interface Grounds {
  /** Why they were chosen, in words that stay true when routes and settings change. */
  why: string;
  /** It came in a flood, and so was left for a bundle. */
  flood?: true;
  /** An e-mail list's own, in place of those of the mail lane that it shares. */
  timeoutSeconds?: number | null;
  retrySchedule?: number[] | null;
}
