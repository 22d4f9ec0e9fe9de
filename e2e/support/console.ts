import type { Page } from '@playwright/test';
import { axeOn } from './axe.ts';
import { type Belfry, expect, test as base } from './belfry.ts';

export { expect };

export const ADMIN = { name: 'Admin', email: 'admin@example.com', password: 'a password for tests' };

/** The steps that a person takes in the console. */
export class AdminConsole {
  constructor(
    readonly page: Page,
    private readonly belfry: Belfry,
  ) {}

  get dialog() {
    return this.page.getByRole('dialog');
  }

  /** Follows the one-time link, and ends on the page for a new project. */
  async createAdmin() {
    await this.page.goto(this.belfry.firstAdminLink);
    await this.fill({ Name: ADMIN.name, 'E-mail': ADMIN.email, Password: ADMIN.password });
    await this.press('Create admin');
    await this.expectPage('New project');
  }

  /** On the sign-in page, to which any other leads. */
  async signIn({ email, password }: { email: string; password: string } = ADMIN) {
    await this.fill({ 'E-mail': email, Password: password });
    await this.press('Sign in');
  }

  /** From an empty installation to the overview of the project "Acme", whose slug is `acme`. */
  async setUp() {
    const token = this.belfry.firstAdminLink.split('#token=')[1];
    await this.mutate('firstAdminCreate', 'FirstAdminCreateInput', { ...ADMIN, token });
    const timeZone = await this.page.evaluate(() => Intl.DateTimeFormat().resolvedOptions().timeZone);
    await this.mutate('projectCreate', 'ProjectCreateInput', { slug: 'acme', name: 'Acme', timeZone });
    await this.visit('acme');
    await this.expectPage('Overview');
  }

  /** Asks the API with the browser's cookies. */
  private async mutate(name: string, inputType: string, input: object) {
    const query = `mutation ($input: ${inputType}!) { ${name}(input: $input) { userErrors { message } } }`;
    const response = await this.page.request.post(`${this.belfry.url}/graphql`, {
      headers: { origin: new URL(this.belfry.url).origin },
      data: { query, variables: { input } },
    });
    expect(await response.json()).toEqual({ data: { [name]: { userErrors: [] } } });
  }

  /** As `setUp`, but through the console's forms. */
  async setUpByHand() {
    await this.createAdmin();
    await this.fill({ Name: 'Acme' });
    await this.press('Create project');
    await this.expectPage('Overview');
  }

  /** Loads an address below /admin/, such as `acme/incidents`. */
  async visit(path: string) {
    await this.page.goto(`${this.belfry.url}/admin/${path}`);
  }

  private navigationLinks(name?: string) {
    return this.page
      .getByRole('navigation', { name: 'Pages', includeHidden: true })
      .getByRole('link', { name, exact: true, includeHidden: true });
  }

  /** The names of the pages in the navigation, folded away or not. */
  pages() {
    return this.navigationLinks().allTextContents();
  }

  /** Follows a link of the navigation, which a phone keeps behind a button, unfolding its group first. */
  async open(label: string) {
    const link = this.navigationLinks(label);
    await expect(link).toBeAttached();
    const burger = this.page.getByRole('button', { name: 'Navigation' });
    if (await burger.isVisible()) await burger.click();
    const folded = this.page.locator('nav details:not([open])', {
      has: this.page.getByText(label, { exact: true }),
    });
    if ((await folded.count()) > 0) await folded.locator('summary').click();
    await link.click();
    await this.expectPage(label);
  }

  async expectPage(title: string) {
    await expect(this.page.getByRole('heading', { level: 1, name: title, exact: true })).toBeVisible();
  }

  field(label: string) {
    return this.page.getByLabel(label, { exact: true }).and(this.page.locator('input, textarea, select'));
  }

  /** Types into, or chooses in, the fields with these labels. */
  async fill(values: Record<string, string>) {
    for (const [label, value] of Object.entries(values)) {
      const field = this.field(label);
      if (await field.evaluate((element) => element.tagName === 'SELECT')) await field.selectOption(value);
      else await field.fill(value);
    }
  }

  /** Chooses in a list that can be searched. */
  async choose(label: string, option: string) {
    await this.field(label).fill(option);
    await this.page.getByRole('option', { name: option, exact: true }).click();
  }

  async press(name: string) {
    await this.page.getByRole('button', { name, exact: true }).click();
  }

  /** Fills in the open dialog, submits it, and waits until it has closed. */
  async submitDialog(button: string, values: Record<string, string> = {}) {
    await this.fill(values);
    await this.dialog.getByRole('button', { name: button, exact: true }).click();
    await expect(this.dialog).toBeHidden();
  }

  row(text: string) {
    return this.page.locator('tbody tr').filter({ hasText: text });
  }

  async rowAction(name: string, action: string) {
    await this.press(`Actions for ${name}`);
    await this.page.getByRole('menuitem', { name: action }).click();
  }

  /** Reads a secret that is shown once, and closes its dialog. */
  async takeSecret() {
    const secret = await this.page.getByTestId('secret').innerText();
    await this.press('Done');
    return secret;
  }

  /** The server makes the next change, but the browser never hears of it. */
  async loseNextAnswer() {
    let isLost = false;
    await this.page.route('**/graphql', async (route) => {
      const { query, variables } = route.request().postDataJSON();
      if (isLost || !query.startsWith('mutation') || variables.input?.dryRun) return route.fallback();
      isLost = true;
      await route.fetch();
      await route.abort();
    });
  }

  /** axe finds nothing serious, and nothing sticks out sideways. */
  async expectAccessible() {
    await expect(this.page.getByRole('status', { name: 'Loading' })).toHaveCount(0);
    // A sandboxed frame runs no script, so axe cannot look inside it.
    const axe = await axeOn(this.page, { iframes: false });
    const faults = (await axe.exclude('iframe[sandbox]').analyze()).violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
      );
    expect.soft(faults, this.page.url()).toEqual([]);
    const overflow = await this.page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    expect.soft(overflow, this.page.url()).toBeLessThanOrEqual(0);
  }
}

/** Adds `admin` to the `belfry` fixture. An uncaught error or a breach of the CSP fails the test. */
export const test = base.extend<{ admin: AdminConsole }>({
  admin: async ({ page, belfry }, use) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) errors.push(message.text());
    });
    await use(new AdminConsole(page, belfry));
    expect(errors).toEqual([]);
  },
});
