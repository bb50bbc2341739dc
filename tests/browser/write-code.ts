import type { Locator } from "@playwright/test";

/** Replaces an editor's text. `fill` selects behind CodeMirror's back, and on a busy machine can lose the selection. */
export async function writeCode(editor: Locator, code: string): Promise<void> {
  await editor.press("ControlOrMeta+a");
  await editor.page().keyboard.insertText(code);
}
