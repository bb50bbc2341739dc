import { expect } from "@playwright/test";
import { By, Key, type WebDriver, type WebElement } from "selenium-webdriver";

const PATIENCE = { intervals: [100], timeout: 60_000 };

/** A part of the page. Like Playwright's locators, it is looked for at each use, and waits until it can be used. */
export class Part {
  constructor(
    private readonly driver: WebDriver,
    private readonly path = "",
  ) {}

  find(path: string): Part {
    return new Part(this.driver, `${this.path}//${path}`);
  }

  /** The first element whose label starts so. */
  labelled(label: string): Part {
    return new Part(this.driver, `(${this.path}//*[starts-with(@aria-label, "${label}")])[1]`);
  }

  field(label: string): Part {
    return this.find(`input[@id = //label[normalize-space() = "${label}"]/@for]`);
  }

  press(name: string): Promise<void> {
    return this.find(`button[normalize-space() = "${name}" or @aria-label = "${name}"]`).click();
  }

  click(): Promise<void> {
    return this.when(async (element) => {
      expect(await element.isEnabled()).toBe(true);
      // WebDriver would scroll it to the window's edge, where the header may cover it.
      await this.driver.executeScript("arguments[0].scrollIntoView({ block: 'center', behavior: 'instant' })", element);
      await element.click();
    });
  }

  /** Replaces the text of a field or an editor, key by key. */
  async type(text: string): Promise<void> {
    await this.selectAll();
    await this.driver.actions().sendKeys(text).perform();
  }

  /** The same in one piece, for long code: WebKit paints the window after each key. */
  async insert(text: string): Promise<void> {
    await this.selectAll();
    await this.driver.executeScript("document.execCommand('insertText', false, arguments[0])", text);
  }

  shows(text: string): Promise<void> {
    return this.when(async (element) =>
      expect(await this.driver.executeScript("return arguments[0].innerText.replace(/\\s+/g, ' ')", element)).toContain(
        text,
      ),
    );
  }

  private async selectAll(): Promise<void> {
    await this.click();
    await this.driver.actions().keyDown(Key.CONTROL).sendKeys("a").keyUp(Key.CONTROL).perform();
  }

  private when(act: (element: WebElement) => Promise<void>): Promise<void> {
    return expect(async () => act(await this.driver.findElement(By.xpath(this.path))), this.path).toPass(PATIENCE);
  }
}
