import { evaluate } from "@mdx-js/mdx";
import { createElement } from "react";
import * as runtime from "react/jsx-runtime";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, it } from "vitest";
import { staticHtml } from "@/lib/content/mdx/static-html";

async function render(text: string) {
  const { default: Text } = await evaluate(text, { ...runtime, rehypePlugins: [staticHtml] });
  return renderToStaticMarkup(createElement(Text, { components: { Sandbox: () => createElement("hr") } }));
}

it("styles a block with plain HTML in it as prose", async () => {
  expect(await render("<details>\n\nHidden\n\n</details>")).toMatch(/^<div class="prose"><details>/);
  expect(await render("Press <kbd>Enter</kbd>.")).toMatch(/^<div class="prose"><p>Press <kbd>/);
});

it("leaves a component outside the prose", async () => {
  expect(await render("<Sandbox />")).toBe("<hr/>");
});
