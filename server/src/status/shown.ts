/** The incidents and updates that the public may see. */
export const shown = { internal: false, retractedAt: null } as const;
