/** Lets one loop sleep until something happens. A signal raised while it is awake ends its next wait at once. */
export class Signal {
  private raised = false;
  private wake?: () => void;

  readonly raise = (): void => {
    this.raised = true;
    this.wake?.();
  };

  async wait(atMostMs: number): Promise<void> {
    if (!this.raised) {
      const timer = setTimeout(this.raise, atMostMs);
      await new Promise<void>((resolve) => (this.wake = resolve));
      clearTimeout(timer);
    }
    this.raised = false;
  }
}
